from catalogs import RELICS, WANDS, having
from story import play, share

CATALOG, ENTRIES = "wares", having("wares", lambda ware: ware["place"] == "library")


def _strike(it, drawing="@L", **scene):
    """On the first floor whose shrine offers it. The shrine grants nothing after it."""
    for floor in range(1, 100):
        s = play(drawing, f"east, buy {it.id}, buy mending", floor=floor, me={"hp": 60, "gold": 500},
                 may_refuse=True, **scene)
        if not s[2].last["error"]:
            assert s.last["error"] and not s.player["counters"]["bargains"]
            return s[2]
    raise AssertionError("no shrine offers it")


def _gained(s, *figures):
    return [s.player[figure] - s.actor("@", 0)[figure] for figure in figures]


def mending(it):
    s = _strike(it)
    assert s.player["hp"] == min(s.player["max_hp"], s.actor("@", 0)["hp"] + share(it["heal_percent"], 100))


def blood_for_strength(it):
    attack, max_hp = _gained(_strike(it), "attack", "max_hp")
    assert attack > 0 > max_hp and [attack, max_hp] == it.figures("add")[1:]


def strength_for_blood(it):
    assert _gained(_strike(it), "attack", "hp", "max_hp") == [it.figures("add")[1], it["heal"], it["max_hp"]]


def blind_gift(it):
    s = _strike(it)
    assert sum(map(s.count, RELICS)) == 1 and s.told("raise")[0]["change"] < 0


def carved_in_flesh(it):
    s = _strike(it)
    assert s.count("rune") == it["count"] and s.lost("@") == share(it["damage"], s.actor("@", 0)["hp"])


def bundle_of_sticks(it):
    s = _strike(it)
    assert sum(map(s.count, WANDS)) == 2 and _gained(s, "gold") == [-it["price"]]


def tithe(it):
    s = _strike(it)
    assert s.player["hp"] == s.player["max_hp"] and _gained(s, "max_hp", "gold") == [it["max_hp"], -it["price"]]
