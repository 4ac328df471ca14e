"""The things of ordinary rooms. Those of the set pieces are in delve_places.bats."""

from catalogs import THINGS, written_in
from story import ARCHER, ATTACK, effect, more, play, share

CATALOG, ENTRIES = "enemies", [name for name in written_in("enemies", "things", "fittings") if name in THINGS]


def barrel(it):
    s = it.play("@..me..", "fire east", pack=ARCHER)
    assert s.hits("e") == [it["damage"]] and s.pushes("e") == [(5, 0)] and s.hazard(3) == "fire"
    assert not s.player["gold"]


def brazier(it):
    s = it.play("@m....", "shove east")
    assert not s.actor("m") and [s.hazard(x) for x in (2, 3, 4)] == ["fire"] * 3
    assert "lit" in it.play("@.m", "wait").has("@") and not it.play("@......me", "wait", e={"state": "sleep"}).has("@")


def statue(it):
    assert it.play("@m...", "shove east").at("m") == (3, 0)
    assert not it.play("@m..s", "4*wait", s="arbalest").hits("@")


def crystal(it):
    assert it.play("@w.m", "wait, east", w="widow").hits("w") == [more(effect("icebound")["vulnerability"])]
    assert not it.play("@m#", "shove east").actor("m")


def pit_prop(it):
    s = it.play("@..me", "fire east", pack=ARCHER)
    assert s.hits("e") == [it["damage"]] and "stunned" in s.got("e")


def ore_cart(it):
    s = it.play("@m......e", "shove east")
    assert s.at("m") == (7, 0) and s.hits("e") == [it["damage"]]


def crucible(it):
    s = it.play("@m..e", "shove east")
    assert not s.actor("m") and s.tile(3) == "lava" and s.lost("e")
    assert it.play("@m#", "shove east").tile(0) == "ground"


def statue__feeds_no_hook_on_a_kill(it):
    s = play("@m", "east", m=it.id, me={"hp": 50, "attack": share(500, ATTACK)}, skills="fletcher grave_call bloodrush",
             pack=["leech_tooth", "gold_tooth", "war_drum"])
    assert not s.actor("m") and not s.lost("@") and not s.player["gold"]
    assert not s.has("@") and not s.last["enemies"] and not s.count("arrow")
