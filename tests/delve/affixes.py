from story import ATTACK, BITE, RULES, effect, item, more, play, under

CATALOG, ENTRIES = "affixes", RULES["affixes"]
BLOW = ATTACK + item("dagger")["attack"]


def flaming(it):
    assert it.play("@e", "east").got("e") == {"burning"}


def frosty(it):
    s = it.play("@e", "6*east")
    assert s.got("e") == {"chilled"} and 0 < len(s.hits("@")) < 6


def venomous(it):
    assert it.play("@e", "east").got("e") == {"poisoned"}


def serrated(it):
    assert it.play("@e...", "east, shove east").hits("e")[:2] == [BLOW, effect("bleeding")["damage"]]


def crackling(it):
    s = it.play("@e.f", "east")
    assert s.hits("f") == [it["damage"]] and s.hits("@") == [BITE]


def crackling__runs_through_water_only_from_the_foe_that_it_leaps_to(it):
    wading = {"on": "~"}
    assert len(it.play("@e~", "east", e=wading).hits("e")) == 1
    assert len(it.play("@e~f", "east", e=wading).hits("e")) == 1
    assert len(it.play("@e~f", "east", e=wading, f=wading).hits("e")) == 2


def reckless(it):
    s = it.play("@e", "east")
    assert s.hits("e") == [BLOW + it["attack"]] and s.hits("@") == [BITE - it["armor"]]


def thirsty(it):
    assert it.play("@k", "east", me={"hp": 50}).lost("@") == -it["heal"]
    assert not it.play("@b", "east", me={"hp": 50}, b={"kind": "statue", "hp": 1}).lost("@")


def eager(it):
    scene = "k@e#", "shove east, west"
    assert play(*scene).cooldown("shove") - it.play(*scene).cooldown("shove") == it["refresh"]


def thorned(it):
    assert it.play("@e", "wait").hits("e") == [it["damage"]]


def anchored(it):
    assert it.play("..@m", "wait", m="ram").at("@") == (2, 0)


def warded(it):
    assert it.play("@e", "wait", me={"hp": 55}).has("@")["shielded"]["amount"] == it["amount"]


def fireproof(it):
    assert it.play("@.", "wait", me=under("burning")).lost("@") == more(-it["fire"], effect("burning")["damage"])
