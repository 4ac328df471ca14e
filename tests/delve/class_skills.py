from catalogs import CLASS_SKILLS
from story import ARCHER, ATTACK, BITE, COLLISION, more, play, share, skill, under

CATALOG, ENTRIES = "skills", CLASS_SKILLS


def shove(it):
    assert it.play("@e....", "shove east").pushes("e") == [(1 + it["push"], 0)]
    s = it.play(".@m... ......", "wait, shove east", m="ogre")
    assert s.moves() == ["sweep"] and not s.hits("@")


def hurl(it):
    s = it.play(".....@e", "hurl east")
    assert s.at("@") == (6, 0) and s.pushes("e")[-1] == (5 - it["push"], 0)


def bonebreaker(it):
    s = it.play("@e#", "shove east")
    assert s.hits("e") == [more(it["damage"], COLLISION)] and "stunned" in s.got("e") and not s.hits("@")
    assert not it.play("@e...", "shove east").got("e")


def tumble(it):
    s = it.play(".....@e", "tumble west")
    assert s.at("@") == (5 - it["run"], 0) and s.lost("e") and "caught" in s.got("e") and not s.lost("@")


def fletcher(it):
    assert it.play("@e", "east", pack=["short_bow"]).count("arrow") == 1
    assert it.play("@k..e", "fire east", pack=["short_bow", "arrow"]).count("arrow") == 0
    assert it.play("@k", "fire east", pack=["short_bow", "arrow"]).count("arrow") == 2
    assert it.play("@k#", "shove east", pack=["short_bow"]).count("arrow") == 2
    assert it.play("@e", "9*east").count("arrow") == it["at_least"]


def fletcher__gets_nothing_from_a_thing(it):
    assert not it.play("@b", "2*east", b="brazier", may_refuse=True).count("arrow")


def fletcher__gives_arrows_that_are_ready_to_shoot(it):
    assert it.play("@e", "fire east, east, fire east", pack=["short_bow", "arrow"]).lost("e") == 3 * ATTACK


def firebolt(it):
    s = it.play("@..e", "firebolt east")
    assert s.hits("e") == [share(it["strike"])] and "burning" in s.has("e")
    assert it.play("@..,", "firebolt east").hazard(3) == "fire"
    assert not it.play("@..b", "firebolt east", b="barrel").actor("b")


def frost(it):
    s = it.play("@..ef ...~.", "frost at 3 0")
    assert s.hits("e") == s.hits("f") == [share(it["strike"])] and "chilled" in s.got("f") and s.tile(3, 1) == "ice"
    assert "frozen" in it.play("@.~e", "wait, frost at 2 0").got("e")


def frost__does_not_slow_a_burn(it):
    s = it.play("@....e", "firebolt east, frost at 4 0, wait", skills="firebolt")
    assert "chilled" in s.has("e") and "burning" not in s.has("e")


def thermal_shock(it):
    fire, cold = (share(skill(name)["strike"]) for name in ("firebolt", "frost"))
    both = {"skills": "firebolt frost"}
    assert it.play("@...e", "frost at 4 0, firebolt east", **both).hits("e") == [cold, more(it["damage"], fire)]
    assert it.play("@...e", "firebolt east, frost at 3 0", **both).hits("e") == [fire, more(it["damage"], cold)]


def slip(it):
    s = it.play("@..e.", "slip east")
    assert s.at("@") == (3, 0) and s.at("e") == (2, 0) and s.actor("e")["facing"] == "west" and not s.hits("@")
    assert it.play("@e.", "slip east, west", skills="backstab").hits("e") == [more(skill("backstab")["damage"])]


def slip__steals_up_on_a_foe_that_has_not_noticed(it):
    s = it.play("....@...e", "east, slip east, east", skills="backstab", e={"state": "idle", "facing": "east"})
    assert not s[1].told("notice") and not s[2].told("notice") and s.hits("e") == [3 * ATTACK]


def slip__is_not_for_things(it):
    assert it.play("@.b", "slip east", b="brazier", may_refuse=True).last["error"]


def backstab(it):
    assert it.play("@e", "east", e={"facing": "north"}).hits("e") == [more(it["damage"])]
    assert it.play("@e", "east").hits("e") == [ATTACK]
    assert it.play("@e", "fire east", pack=ARCHER, e={"facing": "north"}).hits("e") == [ATTACK]
    idle = {"e": {"state": "idle"}}
    assert play("@....e", "wait", **idle).told("notice") and not it.play("@....e", "wait", **idle).told("notice")
    away = {"e": {"state": "idle", "facing": "east"}}
    assert it.play("@.e", "wait", **idle).told("notice") and not it.play("@.e", "east, wait", **away).told("notice")
    assert it.play("@e", "wait", me=under("lit"), **away).told("notice")


def shape_hound(it):
    s = it.play("@...e", "shape_hound at 3 0, wait", e={"attack": 1})
    assert s.lost("e") and not s.lost("@")
    assert not it.play("@...", f"shape_hound at 2 0, {it['turns']}*wait").last["enemies"]


def last_gift(it):
    s = it.play("@.ae..", "wait", a={"hp": BITE, "attack": 0})
    assert share(it["strike"]) in s.hits("e") and s.pushes("e") == [(3 + it["push"], 0)]
    assert not it.play("@ae", "wait", a={"hp": BITE}).hits("@")
