"""Potions, scrolls and the like."""

from catalogs import SUPPLIES
from story import ATTACK, BITE, HP, item, play, share, under

CATALOG, ENTRIES = "items", SUPPLIES
HURT = {"hp": 10}


def gold(it):
    assert play("@.", "east", items=[{"kind": it.id, "x": 1, "y": 0, "count": 7}]).player["gold"] == 7


def key(it):
    s = it.play("@G.G", "4*east", may_refuse=True)
    assert s.at("@") == (2, 0) and s.tile(3) == "locked_gate" and not s.count(it.id)


def healing(it):
    s = it.play("@.", "use 1", me={**HURT, **under("burning", "poisoned", "bleeding")})
    assert s.lost("@") == -it["heal"] and not s.has("@")


def rune(it):
    s = it.play("@e", "use 1 on 2, east", pack=["axe"])
    assert s.hits("e") == [ATTACK + sum(item("axe").figures("attack"))]
    wand = it.play("@.", "use 1 on 2", pack=[{"kind": "fire_wand", "charges": 1}]).player["pack"][0]
    assert (wand["enchant"], wand["charges"]) == (it["enchant"], 1 + it["recharge"])


def vigour(it):
    assert it.play("@.", "use 1").player["hp"] == HP + it["max_hp"]


def haste(it):
    assert len(it.play("@e", "use 1, 4*east").hits("@")) == 3


def shadow(it):
    s = it.play("@..e", "use 1, 3*wait")
    assert s.actor("e")["state"] == "idle" and "hidden" in s.has("@")


def stoneskin(it):
    assert it.play("@e", "use 1").has("@")["shielded"]["amount"] == it["amount"] - BITE


def naphtha(it):
    assert "burning" in it.play("@..e.", "throw 1 east").got("e")
    assert "burning" in it.play("@.", "use 1").got("@")


def blight(it):
    s = it.play("@...e..", "throw 1 east")
    assert "poisoned" in s.got("e") and s.hazard(6) == "spores" and not s.got("@")
    assert "poisoned" in it.play("@.", "use 1").got("@")


def madness(it):
    assert it.play("@..ef", "throw 1 east").hits("f") == [BITE]
    assert it.play("@.", "use 1").lost("@") == share(it["damage"], HP)


def flight(it):
    assert it.play("@.#...... ..#...... ..#...... .........", "use 1").at("@")[0] > 2


def survey(it):
    s = it.play("@.", "east, use 1", items=[{"kind": "haste", "x": 1, "y": 0}])
    assert not s[1].count("haste") and s.count("haste")


def dread(it):
    assert it.play("@e....", "use 1, wait").at("e") == (3, 0)


def thunder(it):
    s = it.play("@e......", "use 1")
    assert s.at("e") == (1 + it["push"], 0) and "stunned" in s.got("e")


def lullaby(it):
    s = it.play("@e", "use 1, 2*wait, east")
    assert s.hits("@") == s[4].hits("@") == [BITE] and s.hits("e")[0] > ATTACK


def alarm(it):
    assert it.play("@#" + "." * 20 + "e", "use 1", e={"state": "sleep"}).actor("e")["state"] == "search"


def haunting(it):
    s = it.play("... .@. ...", "use 1, wait")
    assert len(s[1].all("shade")) == it["count"] and s.lost("@")
