"""Each tile that does something, traps among them. Those of the set pieces are in delve_places.bats."""

from catalogs import having, written_in
from story import ARCHER, COLLISION, HP, effect, more, play, share, skill, under

CATALOG = "tiles"
ENTRIES = set(having("tiles", lambda fields: "on" in fields or "is" in fields)) & set(written_in("tiles", "tiles"))
SHOVED = 1 + skill("shove")["push"]
MAGE = {"skills": "firebolt frost cloudburst"}


def door(it):
    s = play("@D.e", "fire east, east, fire east", pack=ARCHER, e={"state": "sleep"})
    assert not s[1].hits("e") and s.tile(1) == "open_door" and s[3].hits("e")


def locked_gate(it):
    assert play("@G", "east", may_refuse=True).tile(1) == it.id
    assert play("@G", "east", pack=["key"]).tile(1) == "open_door"
    assert play("@G.e", "4*wait").tile(1) == it.id


def pedestal(it):
    treasures = [{"kind": kind, "x": x, "y": 0} for kind, x in (("rune", 1), ("rune", 3), ("key", 4))]
    s = play("@-.-.", "east", items=treasures)
    assert s.count("rune") == 1 and [lying["kind"] for lying in s.last["items"]] == ["key"] and s.tile(3) == "ground"


def grass(it):
    assert not play('@".e', "wait", e={"state": "idle"}).told("notice")
    assert play('@".', "2*east").tile(1) == "ground"
    assert play('@."""', "firebolt at 2 0, 2*wait", **MAGE).tile(4) == "ground"


def web(it):
    s = play("@e%..", "shove east")
    assert s.at("e") == (2, 0) and "caught" in s.has("e") and s.tile(2) == "ground"


def web__holds_the_player_only_with_a_foe_in_sight(it):
    assert "caught" in play("@%....e", "east").has("@")
    assert play("@%.", "2*east").at("@") == (2, 0)


def water(it):
    s = play("@~", "east", me=under("burning"))
    assert set(s.has("@")) == {"wet"} and not s.lost("@")
    assert play("@e.~", "shove east", skills="kindling").got("e") == {"wet"}
    assert play("@.~~~e", "cloudburst at 2 0", e={"on": "~"}, **MAGE).hits("e")[0] >= it["damage"]
    assert play("@.~", "frost at 2 0", **MAGE).tile(2) == "ice"


def deep_water(it):
    assert play("@e=.", "shove east").hits("e") == it.figures("damage")[:2]
    assert not play("@m=.", "shove east", m="toad").hits("m")
    assert play("@=e", "2*east", e={"state": "sleep"}, may_refuse=True).lost("e") == 0
    assert play("@.=", "frost at 2 0, 20*wait", **MAGE).tile(2) == "ice"


def _is_slippery(glyph):
    assert play("@e......", "shove east", e={"on": glyph}).pushes("e") == [(SHOVED + 2, 0)]
    assert play("......@m", "wait", on=glyph, m="ram").at("@") == (2, 0)


def ice(it):
    _is_slippery("_")
    assert play("@._", "firebolt east", **MAGE).tile(2) == "water"


def chasm(it):
    s = play("@e:", "shove east")
    assert not s.actor("e") and s.player["gold"]
    s = play("@:", "east")
    assert s.last["floor"] == 2 and s.last["mode"] == "play" and s.hits("@") == [share(it["damage"], HP)]


def oil(it):
    _is_slippery(",")
    plain = share(skill("firebolt")["strike"])
    assert play("@.,e", "wait, firebolt east", **MAGE).hits("e")[0] == more(-effect("oiled")["fire"], plain)


def lava(it):
    s = play("@e&.", "shove east")
    assert s.hits("e") == it.figures("damage") and "burning" in s.has("e")
    assert play("@.&", "frost at 2 0, 20*wait", **MAGE).tile(2) == "ground"


def trap(it):
    assert play("@e^.", "shove east").hits("e") == [it["damage"]]
    assert play("@^", "east").lost("@") == HP // 4
    assert not play("@^e ...", "4*wait").lost("e")


def trap__holds_a_corridor_against_one_monster_only(it):
    s = play("@.^ke", "5*wait")
    assert not s.actor("k") and not s.lost("e") and s.tile(2) == "ground"


def fire_trap(it):
    s = play("@e.1f", "shove east")
    assert s.hits("e") == s.hits("f") == [it["damage"]] and s.hazard(3) == "fire" and s.tile(3) == "ground"


def snare(it):
    s = play("@e2.", "shove east, wait")
    assert s.at("e") == (2, 0) and set(s.has("e")) == {"caught", "exposed"}


def spore_trap(it):
    s = play("@e.3..", "shove east")
    assert s.has("e")["poisoned"]["amount"] >= it["amount"] and s.hazard(5) == "spores"


def spring_trap(it):
    assert play("@4........", "east").at("@") == (1 + it["push"], 0)
    assert play("@e4..#", "shove east").hits("e") == [COLLISION, it["damage"]]


def shock_trap(it):
    s = play("@e.5.f", "shove east")
    assert s.hits("e") == s.hits("f") == s.hits("@") == [it["damage"]]
