from catalogs import FOUNDRY
from story import ARCHER, ATTACK, BITE, effect, more, move, share, skill

CATALOG, ENTRIES = "enemies", FOUNDRY


def stoker(it):
    burst = move("boil_over")["damage"]
    s = it.play("@m", "east, 2*wait", m={"hp": 1})
    assert s.hits("@") == [burst] and not s.actor("m")
    assert not it.play("..@m", "east, 2*west", m={"hp": 1}).lost("@")
    s = it.play("@m..:e", "east, shove east, wait", m={"hp": 1})
    assert s.hits("e") == [burst] and not s.lost("@")


def stoker__dies_quietly_of_cold_or_a_collision(it):
    assert not it.play("@m#", "shove east", m={"hp": 1}).actor("m")
    assert not it.play("@.m", "frost at 2 0", skills="frost", m={"hp": 1}).actor("m")


def stoker__runs_at_an_archer(it):
    assert it.play("@...m", "fire east", pack=ARCHER).at("m") == (2, 0)
    assert it.play("@...m", "wait").at("m") == (3, 0)


def imp(it):
    s = it.play("@...m .....", "wait, south")
    assert "aiming" in s[1].has("m") and s.hits("@") == [move("spark_dart")["damage"]]
    s = it.play("...@m", "wait")
    assert s.at("@") == (4, 0) and s.at("m")[0] < 3
    assert it.play("@.m", "east", m={"on": "&"}).at("@") == (1, 0)


def salamander(it):
    assert it.play("@m", "east", m={"on": "&"}).lost("m") == ATTACK - it["heal"]
    assert it.play("@...m", "2*wait").hazard(3) == "fire"
    assert it.play("@.m", "frost at 2 0", skills="frost").hits("m")[0] == 2 * share(skill("frost")["strike"])


def oil_slug(it):
    s = it.play("@..m", "2*wait")
    assert s.hits("@") == [move("oil_gob")["damage"]] and s.tile(0) == "oil"
    s = it.play("@..me", "firebolt east", skills="firebolt")
    assert not s.actor("m") and s.hits("e") == [it["damage"]] and s.player["gold"] > 0
    assert it.play("@..me", "firebolt east", skills="firebolt", m={"hp": 1}).hits("e") == [it["damage"]]
    assert not it.play("@me", "east", m={"hp": 1}).hits("e")


def trip_hammer(it):
    assert not it.play("@m..", "shove east").pushes("m")
    s = it.play("@..m ...e", "2*wait", e={"state": "sleep"})
    assert s.hits("@") == s.hits("e") == [move("hammer_fall")["damage"]]


def chain_warden(it):
    s = it.play("@...m", "2*wait")
    assert s.hits("@") == [move("hook")["damage"], it["attack"]] and s.at("@") == (3, 0) and "caught" in s.has("@")
    s = it.play("..@m", "wait, west")
    assert s[2].moves() == ["short_chain"] and s[2].hits("@") == [move("short_chain")["damage"]]


def bellows(it):
    s = it.play("......@m", "3*wait")
    assert s.hits("@") == [move("blast_of_air")["damage"]] and s.at("@") == (6 - move("blast_of_air")["push"], 0)


def fencer(it):
    assert it.play("@m", "east").hits("@") == [share(it["strike"], it["attack"]), it["attack"]]
    assert it.play("@m", "east", m={"facing": "east"}).hits("@") == [it["attack"]]
    s = it.play("@.m", "wait")
    assert s.at("m") == (1, 0) and s.hits("@") == [move("lunge")["damage"]]


def fencer__cannot_answer_when_frozen(it):
    s = it.play("@m", "wait, frost at 1 0, east", skills="frost", m={"on": "~"})
    assert "frozen" in s.got("m") and s[3].hits("m") and not s[3].hits("@")


def mirror_knight(it):
    assert it.play("@..m", "fire east", pack=ARCHER).hits("@") == [share(it["damage"])]
    assert not it.play("@..m", "fire east", pack=ARCHER, m={"facing": "east"}).hits("@")
    s = it.play("@..m", "2*wait")
    assert s.hits("@") == [move("glare")["damage"]] and "exposed" in s.has("@")


def tinker(it):
    s = it.play("@m.", "wait, east", m={"hp": 1})
    assert len(s[1].all("turret")) == 1 and not s.all("turret")


def cinder(it):
    s = it.play("@me", "east", m={"hp": 1})
    assert s.hits("@") == s.hits("e") == [it["damage"]]


def brander(it):
    assert it.play("m..@e", "wait").hits("@") == [more(effect("exposed")["vulnerability"], BITE)]
    s = it.play("m..@e", "2*wait, shove east", may_refuse=True)
    assert "sealed" in s.has("@") and s.last["error"]


def brander__exposes_to_those_who_act_before_it(it):
    assert it.play("e@..m", "wait, wait", m={"attack": 0})[2].hits("@")[0] > BITE


def slag_heap(it):
    s = it.play("@..m", "4*wait")
    assert s.tile(0) == "lava" and s.lost("@")
    assert "frozen" in it.play("@.m", "frost at 2 0", skills="frost").got("m")
    assert "frozen" in it.play("@m.~.", "shove east, wait").got("m")


def ash_eater(it):
    assert it.play("m@k", "east").hits("@") == [it["attack"] + it["add"]]


def storm_coil(it):
    s = it.play("..@...m", "3*wait")
    assert not s[2].hits("@") and s[3].hits("@") == [move("forked_bolt")["damage"]]
    assert not it.play("..@...m .......", "wait, south, west").hits("@")


def bodyguard(it):
    s = it.play("@e.m", "east")
    assert s.at("m") == (1, 0) and "shielded" in s.has("e")
    assert not it.play("@e.m", "wait").moves()
    assert not it.play("@e.m", "east", e={"kind": "salamander", "on": "&"}).lost("m")
