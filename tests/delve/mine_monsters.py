from catalogs import MINE
from story import ATTACK, COLLISION, effect, more, move

CATALOG, ENTRIES = "enemies", MINE


def wolf(it):
    assert it.play("m@k", "east").hits("@") == [it["attack"] + effect("rallied")["attack"]]


def wolf__runs_until_it_is_close(it):
    s = it.play("@.....m", "3*wait")
    assert [s[turn].at("m") for turn in (1, 2, 3)] == [(4, 0), (2, 0), (1, 0)]


def sapper(it):
    s = it.play(".@..m .e...", "3*wait", e={"attack": 0})
    assert not s[2].hits("e") and move("blasting_charge")["damage"] in s[3].hits("e")
    assert move("blasting_charge")["damage"] in s[3].hits("@")


def arbalest(it):
    s = it.play(".@...m ......", "wait, south, wait")
    assert "aiming" in s[1].has("m") and s.hits("@") == [move("quarrel")["damage"]] and s.at("@") == (0, 1)


def ram(it):
    assert it.play("...@m", "wait").at("@") == (3 - it["push"], 0)


def rimeling(it):
    s = it.play("@..m", "2*wait")
    assert s.hits("@") == [move("rime_breath")["damage"]] and "chilled" in s.got("@") and s.tile(1) == "ice"
    assert "chilled" in it.play("@m", "east").got("@")


def rimeling__can_be_struck_and_dodged(it):
    assert move("rime_breath")["damage"] not in it.play("@m ..", "east, south").hits("@")


def mole(it):
    assert it.play("..@...m", "2*wait").hits("@") == [move("erupt")["damage"]]
    s = it.play("...@...m", "wait, west")
    assert s.told("enemy_move")[0]["x"] == 3 and s.at("@") == (2, 0) and not s.lost("@")


def bat(it):
    s = it.play("@m...", "east")
    assert s.hits("@") == [it["attack"]] and s.lost("m") == ATTACK - it["attack"] and s.at("m")[0] > 1
    assert it.play("@.m", "wait").hits("@") == [it["attack"]]


def dead_miner(it):
    s = it.play("@m", f"east, {effect('knitting')['turns'] + 1}*wait", m={"hp": 8})
    assert "knitting" in s[1].has("m") and not s[2].hits("@") and s.actor("m")["hp"] == 8 and s.hits("@")
    assert not it.play("@m", "2*east", m={"hp": 8}).actor("m")
    assert not it.play("@m#", "shove east", m={"hp": 1}).actor("m")


def overseer(it):
    s = it.play("@e.m", "2*wait")
    assert "hasted" in s.got("e") and len(s[2].hits("@")) == 2


def quartz_golem(it):
    assert it.play("@m", "east").hits("m") == [ATTACK - it["armor"]]
    assert it.play("@m#", "shove east").hits("m") == [more(it["vulnerability"], COLLISION)]
    assert it.play("..@m", "2*wait").hits("@") == [move("ground_pound")["damage"]]


def lodestone_beetle(it):
    s = it.play("@^..m", "4*wait")
    assert "humming" in s.got("m") and s.pushes("@")[0] == (1, 0) and s.told("trap")


def yeti(it):
    s = it.play("@m.......", "4*wait")
    assert "caught" in s[1].has("@") and move("overhead_throw")["damage"] in s.hits("@") and s.at("@")[0] > 2
    assert it.play("@m ..", "3*wait, south").hits("@") == [it["attack"]]


def wisp(it):
    s = it.play("@..m", "2*wait")
    assert s.hits("@") == [move("beckon")["damage"]] and s.at("@") == (3, 0)
    assert it.play("@..m", "firebolt east", skills="firebolt").at("@") == (3, 0)


def trapper(it):
    s = it.play("..... .@..m .....", "2*wait")
    assert s.tile(1, 1) == "trap" and s.lost("@")


def ice_singer(it):
    assert it.play("@e.m", "wait, east").lost("e") == ATTACK - move("ice_sheath")["amount"]


def knocker(it):
    assert it.play("@..m", "2*wait").hits("@") == [move("rockfall")["damage"]]
    s = it.play("@m#.... ..#.... ..#....", "east")
    assert s.at("m")[0] > 2 and s.actor("m")["counters"]["tricks"] == 1


def arbalest__aims_past_an_ally_who_is_no_cover(it):
    assert it.play(".@....m ....a..", "2*wait", a="lit_keg").hits("@") == [move("quarrel")["damage"]]
    assert not it.play("@..a.m", "2*wait", a="lit_keg").lost("@")
