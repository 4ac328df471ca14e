from catalogs import GARDEN
from story import ATTACK, FLANKING, effect, more, move, share, skill, tile

CATALOG, ENTRIES = "enemies", GARDEN


def rat(it):
    alone, pack = it.figures("attack")
    assert it.play("@m", "wait").hits("@") == [alone]
    assert it.play("@mn", "wait", n="rat").hits("@") == [alone + pack]
    assert it.play("m@n", "wait", n="rat").hits("@") == [more(FLANKING, alone + pack)] * 2


def rat__darts_behind_a_player_who_walks_at_it(it):
    s = it.play(".@.mn", "wait, east", n="rat")
    assert s[1].moves("announce") == ["dart_past"] and s.at("m")[0] < s.at("@")[0] < s.at("n")[0]
    assert more(FLANKING, sum(it.figures("attack"))) in s.hits("@")
    assert not it.play(".@.mn .....", "wait, south", n="rat").hits("@")
    assert not it.play("@.m", "wait").moves("announce")


def boar(it):
    s = it.play("...@..m", "2*wait")
    assert s.hits("@") == [move("charge")["damage"]] and s.pushes("@") == [(1, 0)] and s.at("m") == (3, 0)
    s = it.play(":.@.m .....", "wait, south")
    assert not s.actor("m") and not s.lost("@")


def pikeman(it):
    s = it.play("@em", "2*wait")
    assert s.hits("e") == [move("thrust")["damage"]] and move("thrust")["damage"] in s.hits("@")


def pikeman__butts_a_neighbour_back_to_its_point(it):
    s = it.play("..@m", "3*wait")
    assert s.moves() == ["pike_butt", "thrust"] and s.pushes("@") == [(1, 0)]


def slinger__backs_off_only_while_it_has_a_friend(it):
    assert it.play("@.m..", "3*wait").at("m") == (2, 0)
    assert it.play("@.m.. ....e", "3*wait").at("m") != (2, 0)


def slinger(it):
    s = it.play("@...m .....", "wait, south")
    assert "aiming" in s[1].has("m") and s.hits("@") == [move("sling")["damage"]]
    assert not it.play("@...m .#### .####", "wait, south").hits("@")
    assert not it.play("@m#", "wait, shove east", m={"state": "idle"}).hits("@")


def shieldbearer(it):
    assert not it.play("@m", "east").lost("m")
    assert it.play("@m", "east", m={"facing": "east"}).lost("m") == ATTACK
    assert it.play("@m#", "shove east, east")[2].lost("m") == ATTACK
    s = it.play("@m ..", "2*wait, east")
    assert move("shield_bash")["damage"] in s.hits("@") and s.lost("m") == ATTACK


def shieldbearer__keeps_its_front_to_the_player(it):
    s = it.play("###m @...", "wait")
    assert s.at("m") == (3, 1) and s.actor("m")["facing"] == "west"


def toad(it):
    s = it.play("@.^.m", "2*wait")
    assert s.hits("@") == [move("tongue")["damage"]] and s.at("@") == (2, 0) and s.told("trap")


def weaver(it):
    s = it.play("..... .@..m .....", "2*wait")
    assert "caught" in s.got("@") and any("%" in row for row in s.last["tiles"])
    caught = {"effects": [{"id": "caught", "turns": 3}]}
    assert it.play("@m", "wait", me=caught).hits("@") == [more(it["damage"], it["attack"])]
    assert not it.play("@%m", "3*wait").got("m")


def puffball(it):
    s = it.play("@m.", "2*wait")
    assert s.hits("@") == [move("burst")["damage"]] and not s.actor("m")
    assert it.play("@m.", "east", m={"hp": 1}).hazard(2) == "spores"


def magpie(it):
    s = it.play("@m.....", "2*wait", pack=["healing"])
    assert not s.count("healing") and s.actor("m")["state"] == "flee" and s.actor("m")["speed"] == 100 + it["speed"]
    s = it.play("@m#", "wait, east, east", pack=["healing"], m={"hp": 1})
    assert s.count("healing") == 1


def ooze(it):
    assert len(it.play("@m.", "east").all("ooze")) == 2
    assert len(it.play("@m# ...", "shove east").all("ooze")) == 1


def gardener(it):
    assert it.play("@e.m", "east").lost("e") == ATTACK - move("mend")["heal"]


def newt(it):
    s = it.play(".@..m", "4*wait")
    assert s[1].tile(1) == "water" and s.moves() == ["splash", "spark"]
    assert more(-effect("wet")["lightning"], tile("water")["damage"]) in s.hits("@") and not s.lost("m")


def newt__is_proof_against_its_own_spark(it):
    assert not it.play("@~m", "4*wait", on="~", m={"on": "~"}).lost("m")


def newt__can_be_outrun(it):
    assert not it.play("......... ...@...m. .........", "wait, 3*west").hits("@")


def bramble__soon_stops_trailing_a_player_out_of_sight(it):
    assert it.play("@#m .#. .#. .#. .#. ...", "7*wait").told("give_up")


def bramble(it):
    assert it.play("@m", "east").hits("@")[0] == it["damage"]
    s = it.play("@..m", "4*wait")
    assert move("creepers")["damage"] in s.hits("@") and "caught" in s.got("@") and s.tile(1) == "grass"
    assert it.play("@m", "firebolt east", skills="firebolt").hits("m")[0] == 2 * share(skill("firebolt")["strike"])


def lynx(it):
    s = it.play("@..m", "wait")
    assert s.at("m") == (1, 0) and s.hits("@") == [move("pounce")["damage"]]
    assert not it.play("@.. ..m", "wait").hits("@")


def ogre(it):
    s = it.play("..e. ..@m ....", "2*wait", e={"attack": 0})
    assert move("sweep")["damage"] in s.hits("@") and s.at("@") == (0, 1) and move("sweep")["damage"] in s.hits("e")


def hive(it):
    s = it.play("@:... .:.m. .:...", "20*wait")
    assert len(s.told("summon")) == move("swarm")["most"]
    assert len(it.play("@:... .:.m. .:...", "4*wait").told("summon")) == 2
