from catalogs import RELICS
from story import ARCHER, ATTACK, BITE, COLLISION, HP, effect, move, play, share, skill

CATALOG, ENTRIES = "items", RELICS
SHOVED = 1 + skill("shove")["push"]
IDLE = {"state": "idle"}
HURT = {"hp": 40}


def _descend(play_it, **scene):
    """The arrival on floor 2."""
    return play_it("@M", "east, descend, choose 1", me=HURT, **scene)[3]


def _lengthens_pushes(it):
    assert it.play("@e.........", "shove east").pushes("e") == [(SHOVED + it["push"], 0)]


def millstone(it):
    _lengthens_pushes(it)


def glass_heart(it):
    s = it.play("@e", "east")
    assert s.hits("e") == [ATTACK + it["attack"]] and s.player["max_hp"] == HP + it["max_hp"]


def leech_tooth(it):
    assert it.play("@k", "east", me=HURT).lost("@") == -it["heal"]
    assert not it.play("@k", "fire east", me=HURT, pack=ARCHER).lost("@")


def phoenix_feather(it):
    s = it.play("@e", "2*wait", e={"attack": HP})
    assert s[1].player["hp"] == share(it["heal"], HP) and not s[1].count(it.id) and s.last["mode"] == "dead"


def thorn_crown(it):
    assert it.play("@e", "wait").hits("e") == [it["damage"]]


def turtle_shell(it):
    assert _descend(it.play).has("@")["shell"]["amount"] == it["amount"]


def hourglass(it):
    scene = "@e#", "shove east"
    assert play(*scene).cooldown("shove") - it.play(*scene).cooldown("shove") == it["refresh"]


def hourglass__makes_no_endless_turn(it):
    s = play("@..e", "dash east, switch at 3 0", skills="dash switch", pack=[{"kind": it.id, "enchant": 2}])
    assert s.cooldown("dash") > 0


def storm_jar(it):
    s = it.play("f.@e...", "shove east")
    assert s.hits("f") == [it["damage"]] and not s.hits("e")


def storm_jar__spares_barrels(it):
    assert it.play("b@e...", "shove east", b="barrel").hits("e") == [it["damage"]]


def lantern(it):
    assert it.play("@......e", "fire east", pack=ARCHER).hits("e")
    assert not play("@.......e", "fire east", pack=ARCHER).hits("e")
    assert it.play("@......e", "wait", e=IDLE).told("notice") and not play("@......e", "wait", e=IDLE).told("notice")


def felt_slippers(it):
    assert play("@....e", "wait", e=IDLE).told("notice") and not it.play("@....e", "wait", e=IDLE).told("notice")


def gold_tooth(it):
    assert it.play("@k", "east").player["gold"] == play("@k", "east").player["gold"] + it["gold"]


def misers_scales(it):
    assert it.play("@e", "east", me={"gold": it["gold"]}).hits("e") == [ATTACK + it["attack"]]
    assert it.play("@e", "east", me={"gold": it["gold"] - 1}).hits("e") == [ATTACK]


def live_coal(it):
    assert it.play("@e", "wait").got("e") == {"burning"}


def rain_bell(it):
    s = it.play("@e#", "shove east, 3*wait")
    assert "wet" in s.got("e") and len(s.hits("@")) < 4


def rain_bell__locks_nobody(it):
    s = play("@e", "east, west, east, west, east, west", pack=["staff", {"kind": it.id, "enchant": 2}])
    assert len(s.hits("@")) >= 3


def wolf_mask(it):
    assert it.play("@e", "east", me=HURT).hits("e") == [ATTACK + it["attack"]]
    assert it.play("@e", "east").hits("e") == [ATTACK]


def white_glove(it):
    assert it.play("@e", "east").hits("e") == [ATTACK + it["attack"]]
    assert it.play("@e", "east", me=HURT).hits("e") == [ATTACK]


def quicksilver(it):
    assert "hasted" in it.play("@.", "use 2", pack=["healing"], me=HURT).has("@")


def war_drum(it):
    s = it.play("e@k", "east, west")
    assert s.hits("e") == [ATTACK + effect("fury")["attack"]]
    assert s[1].has("@")["fury"]["turns"] > effect("fury")["turns"]


def mirror_shard(it):
    assert it.play("@.m", "2*wait", m="pikeman").hits("m") == [share(it["damage"], move("thrust")["damage"])]
    assert not it.play("@e", "wait").hits("e")


def surveyors_lens(it):
    found = [{"kind": "haste", "x": 1, "y": 0}]
    assert _descend(it.play, items=found).count("haste") and not _descend(play, items=found).count("haste")
    assert it.play("@.....e", "fire east", pack=ARCHER).hits("e")


def troll_liver(it):
    s = it.play("@.", "drop 1, pickup, drop 1, pickup", me=HURT)
    assert s.player["max_hp"] == HP + it["max_hp"] and s.lost("@") >= 0


def little_anvil(it):
    assert it.play("@e", "wait").hits("@") == [BITE - it["armor"]]
    _lengthens_pushes(it)


def adder_stone(it):
    assert it.play("@e#", "shove east").got("e") == it.play("@e", "whirl", skills="whirl").got("e") == {"poisoned"}
    assert "poisoned" in it.play("@.e", "frost at 2 0", skills="frost").got("e")
    assert not it.play("@e", "east").got("e")


def dog_whistle(it):
    s = it.play("... .@e ...", "wait", me={"hp": 51})
    assert sum(hound.get("side") == "ally" for hound in s.all("clay_hound")) == it["count"]


def potters_seal(it):
    def hound(*pack):
        return play("@...", "shape_hound at 2 0", skills="shape_hound", pack=pack).all("clay_hound")[0]
    plain = hound()
    for enchant in (0, 2):
        sealed = hound({"kind": it.id, "enchant": enchant})
        assert (sealed["attack"] - plain["attack"], sealed["hp"] - plain["hp"]) == (1 + 2 * enchant, 1 + 3 * enchant)


def pilgrims_gourd(it):
    assert [heal["amount"] for heal in _descend(it.play).told("heal")][-1] == it["heal"]
    assert _descend(play).lost("@") > _descend(it.play).lost("@")


def tusk(it):
    assert it.play("@e...", "shove east").hits("e") == [it["damage"]]


def lily_crown(it):
    s = it.play("@ke", "2*east")
    assert s.tile(1) == "water" and s.hits("e") == [ATTACK + it["attack"]]


def blasting_cap(it):
    s = it.play("@e# .f#", "shove east")
    assert s.hits("e") == [COLLISION, it["damage"]] and s.hits("f") == [it["damage"]] and set(s.hits("@")) == {BITE}


def frozen_tear(it):
    s = it.play("@e", "6*wait")
    assert "frozen" in s[1].got("e") and not s[2].hits("@") and len(s.hits("@")) > 1
    assert not it.play("@m", "3*wait", m="reed_mother").got("m")


def smiths_hammer(it):
    assert it.play("@e", "east").hits("e") == [ATTACK + it["attack"]]


def linchpin(it):
    _lengthens_pushes(it)
