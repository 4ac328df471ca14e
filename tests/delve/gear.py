"""Weapons, bows and armour."""

from catalogs import GEAR
from story import ATTACK, BITE, HP, more, play, share

CATALOG, ENTRIES = "items", GEAR
ARROWS = [{"kind": "arrow", "count": 3}]
IDLE = {"state": "idle"}


def _blow(it):
    return ATTACK + it["attack"]


def dagger(it):
    assert it.play("@e", "east").hits("e") == [_blow(it)]
    assert it.play("@e", "east", e={"facing": "north"}).hits("e") == [more(it["damage"], _blow(it))]


def rapier(it):
    s = it.play("@.e", "2*east")
    assert s[1].at("@") == (1, 0) and s.hits("e") == [share(it.figures("strike")[1], _blow(it)), _blow(it)]


def rapier__over_a_chasm(it):
    assert it.play("@:e", "east", may_refuse=True).last["floor"] == 1


def spear(it):
    s = it.play("@ef", "east")
    assert s.hits("e") == s.hits("f") == [_blow(it)]
    assert it.play("@.e", "east").hits("e") == [_blow(it)]


def axe(it):
    s = it.play("f@e .a.", "east")
    assert s.hits("f")[0] == s.hits("e")[0] == _blow(it) and _blow(it) not in s.hits("a")


def scythe(it):
    s = it.play("..f h@e ..g", "east")
    assert s.hits("e") == s.hits("f") == s.hits("g") == [_blow(it)] and not s.hits("h")


def maul(it):
    s = it.play("@e....", "east, wait, east")
    assert s.hits("e") == [_blow(it)] * 2 and s.pushes("e") == [(1 + it["push"], 0)]


def chain(it):
    s = it.play("@..e", "east")
    assert s.hits("e") == [_blow(it)] and s.pushes("e") == [(1, 0)]
    assert not it.play("@.:e", "east").actor("e")


def staff(it):
    s = it.play("@e", "east")
    assert s.hits("e") == [_blow(it)] and s.at("@") == (1, 0)


def twin_knives(it):
    s = it.play("@e", "east", skills="envenom")
    assert s.hits("e") == [share(it["strike"], _blow(it))] * 2 and s.has("e")["poisoned"]["amount"] == 2


def flail(it):
    s = it.play("@ef .g.", "east")
    assert s.hits("e") == s.hits("f") == s.hits("g") == [_blow(it)] and s.hits("@") == [BITE]


def short_bow(it):
    assert it.play("@..e", "fire east", pack=ARROWS).hits("e") == [ATTACK]
    assert play("@..e", "fire east", pack=ARROWS, may_refuse=True).last["error"]


def arrow(it):
    s = it.play("@..e", "2*fire east", pack=["short_bow"], may_refuse=True)
    assert s.hits("e") == [ATTACK] and s.last["error"]


def arrow__is_kept_to_a_quiverful(it):
    s = play("@e", "drop 1, pickup", pack=[{"kind": "arrow", "count": 15}])
    assert s.count("arrow") == it["carry_limit"] == 15 - s.last["items"][0]["count"]


def longbow(it):
    assert it.play("@...e", "2*fire east", pack=ARROWS).hits("e") == [more(it["damage"]), ATTACK]


def crossbow(it):
    assert it.play("@.e....", "2*fire east", pack=ARROWS).pushes("e") == [(2 + it["push"], 0)]


def crossbow__finds_one_arrow_after_a_fight(it):
    assert it.play("@k", "east").count("arrow") == 1
    assert it.play("@k..e", "east").count("arrow") == 0
    assert it.play("@k", "east", pack=["arrow"]).count("arrow") == 1
    assert it.play("@.k", "fire east", pack=["arrow"]).count("arrow") == 1


def horn_bow(it):
    s = it.play("@.e.f", "fire east", pack=ARROWS)
    assert s.hits("e") == [ATTACK] and s.hits("f") == [share(it["strike"])]


def padded_coat(it):
    s = it.play("@.", "4*equip 1", me={"hp": 50})
    assert s.actor("@", 0)["max_hp"] - s[1].player["max_hp"] == it["max_hp"] and s.lost("@") >= 0
    assert s[1].player["max_hp"] == HP


def reed_cloak(it):
    assert play("@.....e", "wait", e=IDLE).told("notice") and not it.play("@.....e", "wait", e=IDLE).told("notice")


def mail(it):
    assert it.play("@e", "wait").hits("@") == [BITE - it["armor"]]
    assert it.play("@.......e", "wait", e=IDLE).told("notice")


def plate(it):
    s = it.play("@e...", "east, shove east")
    assert s.hits("e") == [_blow(it)] and s[1].hits("@") == [BITE - it["armor"]] and s.pushes("e")[0][0] < 3
