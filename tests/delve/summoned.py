"""The monsters that come only when something calls, wakes or frees them."""

from catalogs import SUMMONED
from story import ARCHER, ATTACK, COLLISION, DUMMY_HP, effect, more, move, play

CATALOG, ENTRIES = "enemies", SUMMONED


def hornet(it):
    s = it.play("@m", "wait")
    assert s.hits("@") == [it["attack"]] and "poisoned" in s.has("@") and not s.actor("m")


def turret(it):
    s = it.play("@....m", "2*wait")
    assert s.hits("@") == [move("beam")["damage"]] and s.at("m") == (5, 0)
    s = it.play("@#m ...", "3*wait")
    assert not s.told("enemy_move")


def cog(it):
    s = play("@c.w", "shove east", c=it.id, w="wheel")
    assert not s.actor("c") and s.actor("w")["hp"] < DUMMY_HP


def shade(it):
    assert it.play("@:m", "wait").at("m") == (1, 0)


def clay_hound(it):
    assert play("@.ae", "wait", a=it.id).hits("e") == [it["attack"]]


def clay_hound__stands_up_to_a_boss(it):
    s = play("@.am", "3*wait", a={"attack": 10}, m="widow")
    assert s.hits("m")[0] == more(it["damage"], 10)
    assert more(it["vulnerability"], move("icicle_lance")["damage"]) in s.hits("a")


def sentinel(it):
    s = it.play(".@me.", "2*wait")
    assert s.hits("@") == s.hits("e") == [move("halberd")["damage"]] and s.at("@") == (0, 0)
    assert it.play("@m#", "shove east").hits("m") == [more(-it["blunt"], COLLISION)]


def champion(it):
    assert it.play("@..m", "2*wait").hits("@") == [move("great_cleave")["damage"]]
    assert it.play("@m...", "shove east").at("@") == (it["pull"], 0)


def mimic(it):
    assert "caught" in it.play("@m", "wait").has("@")


def squire(it):
    assert play("@ae...", "3*wait", a=it.id).pushes("e") == [(2 + it["push"], 0)]


def poacher(it):
    assert play("@a...e", "wait", a=it.id).hits("e") == [it["attack"]]


def mastiff(it):
    assert "caught" in play("@ae", "wait", a=it.id).got("e")


def witch(it):
    assert play("a..@e", "wait, east", a=it.id).hits("e") == [more(effect("exposed")["vulnerability"], ATTACK)]


def automaton(it):
    assert play("@..ae", "wait", a=it.id, e="ram").at("a") == (3, 0)
    assert not it.play("@.bm", "firebolt east", skills="firebolt", b="barrel").lost("m")


def lit_keg(it):
    s = it.play("@m", f"{move('fuse')['windup'] + 1}*wait")
    assert not s[2].hits("@") and s.hits("@") == [it["damage"]]
    assert it.play("@..me", "fire east", pack=ARCHER, m={"hp": 1}).hits("e") == [it["damage"]]
