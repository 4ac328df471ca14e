from catalogs import WANDS
from story import share

CATALOG, ENTRIES = "items", WANDS


def force_wand(it):
    s = it.play("@e.f.......", "use 1 east")
    assert s.pushes("e") == [(1 + it["push"], 0)] and s.pushes("f") == [(3 + it["push"], 0)]
    assert s.player["pack"][0]["charges"] == s.actor("@", 0)["pack"][0]["charges"] - 1


def hook_wand(it):
    s = it.play("@....e", "use 1 at 5 0")
    assert s.at("e") == (1, 0) and "stunned" in s.got("e") and not s.hits("@")


def exchange_wand(it):
    assert it.play("@.:.e", "use 1 at 4 0").at("@") == (4, 0)


def fire_wand(it):
    s = it.play("@..ef", "use 1 at 3 0")
    assert s.hits("e") == s.hits("f") == [share(it["strike"])] and s.hazard(2) == "fire"


def frost_wand(it):
    s = it.play("@e. ..f", "use 1 east")
    assert s.hits("f") == [share(it["strike"])] and "frozen" in s.has("e") and not s.hits("@")


def lightning_wand(it):
    s = it.play("@.e..f", "use 1 east")
    assert s.hits("e") == s.hits("f") == [share(it["strike"])]


def charm_wand(it):
    s = it.play("@.ef", "use 1 at 2 0")
    assert s.hits("f") and s.actor("e")["side"] == "ally"
    assert it.play("@.m", "use 1 at 2 0", m="widow", may_refuse=True).last["error"]


def stone_wand(it):
    s = it.play("@..e..", "use 1 at 2 0")
    assert [(statue["x"], statue["y"]) for statue in s.all("statue")] == [(2, 0)] and s.pushes("e") == [(4, 0)]


def blink_wand(it):
    s = it.play("e@...", "use 1 at 4 0")
    assert s.at("@") == (4, 0) and s.at("e") == (0, 0)


def flood_wand(it):
    s = it.play("@..e.", "use 1 at 3 0")
    assert s.tile(3) == "deep_water" and s.tile(4) == "water" and s.hits("e")
    assert it.play("@..-", "use 1 at 3 0").tile(3) == "pedestal"
