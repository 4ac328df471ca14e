from catalogs import OFFERED
from story import ARCHER, ATTACK, BITE, COLLISION, DUMMY_HP, FLANKING, effect, more, play, share, under

CATALOG, ENTRIES = "skills", OFFERED
POISED = ATTACK + effect("poised")["attack"]
EXPOSED = effect("exposed")["vulnerability"]


def _saves(it, name, drawing, commands, **scene):
    """The turns that the talent has taken off a cooldown."""
    return play(drawing, commands, **scene).cooldown(name) - it.play(drawing, commands, **scene).cooldown(name)


def _spares_barrels(it, drawing, commands, **scene):
    """What picks its own target must take the foe e, and not the barrel b beside the player."""
    s = it.play(drawing, commands, b="barrel", **scene)
    assert s.actor("b") and s.hits("e")


# Those of one class.

def meteor(it):
    s = it.play("f...@e", "hurl east", skills="hurl")
    assert s.hits("f") == [share(it["strike"])] and share(it["strike"]) not in s.hits("@")


def juggler(it):
    assert _saves(it, "shove", "@e#", "shove east") == it["refresh"]
    assert not _saves(it, "shove", "@e...", "shove east")


def human_shield(it):
    s = it.play("....@ef...", "hurl east, 3*wait", skills="hurl")
    assert s[1].hits("@") == [BITE // 2] and s[1].pushes("f") and set(s[4].hits("@")) == {more(FLANKING, BITE)}


def bull_rush(it):
    s = it.play("@..e...", "bull_rush east")
    assert s.at("@") == (2, 0) and s.hits("e") == [share(it["strike"])] and s.pushes("e") == [(3 + it["push"], 0)]


def haymaker(it):
    s = it.play("@e#", "shove east, 2*east", skills="bonebreaker")
    assert s[2].told("collide") and not s[3].told("collide")
    assert not it.play("@e...", "east").pushes("e")


def off_the_ropes(it):
    assert _saves(it, "hurl", "...s@. ....m.", "hurl west, wait", skills="hurl", s="statue", m="ram")
    assert it.play("#@m", "wait", m="ram").lost("@") == play("#@m", "wait", m="ram").lost("@") - COLLISION


def pinning_shot(it):
    assert it.play("@..e", "fire east", pack=ARCHER).at("e") == (3, 0)
    assert it.play("@.e", "fire east", pack=ARCHER).at("e") == (1, 0)


def bodkin(it):
    s = it.play("@.efg", "fire east", pack=ARCHER)
    assert s.hits("e") and s.hits("f") and not s.hits("g")


def point_blank(it):
    assert it.play("@e....", "fire east", pack=ARCHER).pushes("e") == [(1 + it["push"], 0)]
    assert not it.play("@.e....", "fire east", pack=ARCHER).pushes("e")


def barbed_arrows(it):
    s = it.play("@..e", "fire east", pack=ARCHER)
    assert s.got("e") == {"poisoned", "bleeding"} and len(s.hits("e")) == 2


def parting_shot(it):
    s = it.play("...@ef", "tumble west", skills="tumble")
    assert s.hits("e")[0] == share(it["strike"]) and not s.hits("f")


def parting_shot__spares_barrels(it):
    _spares_barrels(it, "b...@.e", "tumble west", skills="tumble")


def volley(it):
    s = it.play("@...efg", "volley at 4 0", pack=ARCHER)
    assert s.hits("e") == s.hits("f") == [share(it["strike"])] and not s.hits("g") and s.count("arrow") == 1


def wildfire(it):
    assert "burning" in it.play("@.ef", "firebolt east", skills="firebolt").got("f")


def quench(it):
    assert "frozen" in it.play("@...e", "firebolt east, frost at 3 0", skills="firebolt frost").got("e")
    assert "frozen" not in it.play("@..e", "frost at 3 0", skills="frost").got("e")


def seesaw(it):
    both = {"skills": "firebolt frost"}
    assert _saves(it, "frost", "@...e", "frost at 4 0, firebolt east", **both) == it["refresh"]
    assert _saves(it, "firebolt", "@...e", "firebolt east, frost at 3 0", **both) == it["refresh"]


def backdraft(it):
    assert it.play("@.e...", "firebolt east", skills="firebolt").pushes("e") == [(2 + it["push"], 0)]


def black_ice(it):
    s = it.play("@..e.", "frost at 3 0", skills="frost")
    assert [s.tile(x) for x in (2, 3, 4)] == ["ground", "ice", "ground"]


def ember_step(it):
    s = it.play("e@....f", "ember_step at 4 0")
    assert s.at("@") == (4, 0) and s.got("e") == {"burning"} and not s.got("f") and not s.got("@")


def death_mark(it):
    assert it.play("@k..e", "slip east, west", skills="slip").cooldown("slip") == 0


def sap(it):
    assert "stunned" in it.play("@e", "east", e={"facing": "east"}).got("e")
    assert not it.play("@e", "east").got("e")


def vanishing_act(it):
    s = it.play("@k..e", "east")
    assert "hidden" in s.has("@") and s.actor("e")["state"] == "search"
    assert it.play("e@k", "east").hits("@") == [BITE]
    assert "hidden" not in it.play("@.k", "fire east", pack=ARCHER).got("@")


def vanishing_act__is_undone_by_a_blast(it):
    assert "hidden" not in it.play("@..bk", "fire east", b="barrel", pack=ARCHER).has("@")


def vanishing_act__after_a_skill(it):
    assert "hidden" in it.play("@k#", "shove east").has("@")


def scapegoat(it):
    assert "frenzied" in it.play("@.e.", "slip east", skills="slip").got("e")
    assert not it.play("@e...", "shove east").got("e")


def cutpurse(it):
    facing = it.play("@k", "east").player["gold"]
    assert it.play("@k", "east", k={"facing": "east"}).player["gold"] == facing + it["gold"]


def sleep_dart(it):
    s = it.play("@e", "sleep_dart east, wait, east")
    assert not s[1].lost("@") and not s[2].lost("@") and s.hits("e") == [2 * ATTACK] and "dozing" not in s.has("e")
    assert it.play("@..m", "sleep_dart east", m="widow", may_refuse=True).last["error"]


def kiln(it):
    assert "burning" in it.play("@.aef", "wait", a={"hp": 1}).got("f")


def wet_clay(it):
    assert _saves(it, "shove", "b@.ae", "shove west", a={"hp": 1}, b="statue") == it["refresh"]


def pack_tactics(it):
    assert it.play("@ea", "east").hits("e")[0] == more(it["damage"])
    assert it.play("@e", "east").hits("e") == [ATTACK]


def heel(it):
    s = it.play("a@e", "east")
    assert s.hits("e") == [ATTACK, share(it["strike"])] and s.hits("@") == [BITE - it["armor"]]
    assert it.play("@e", "east").hits("e") == [ATTACK]


def litter(it):
    s = it.play("@....", f"shape_hound at 3 0, {it['turns']}*wait", skills="shape_hound")
    assert len(s[1].all("clay_hound")) == 2 and len(s.all("clay_hound")) == 1


def lockjaw(it):
    s = it.play("@...e", "shape_hound at 3 0, wait", skills="shape_hound", e={"attack": 1})
    assert s.got("e") >= {"caught", "exposed"}
    bites = it.play("@...e", "shape_hound at 3 0, 5*wait", skills="shape_hound", e={"attack": 1})
    steady = [bites[n] for n in range(1, 7) if "steady" in bites[n].has("e") and bites[n].hits("e")]
    assert steady and not any("exposed" in bite.got("e") for bite in steady)


def crack(it):
    s = it.play("@.ae..", "crack at 2 0", skills="last_gift")
    assert not s.actor("a") and s.hits("e") == [ATTACK]
    recalled = it.play("@......e", "shape_hound at 2 0, crack at 3 0", skills="shape_hound")
    assert recalled.cooldown("shape_hound") == recalled[1].cooldown("shape_hound") - 1 - it["refresh"]
    assert it.play("@.a", "crack at 2 0", a="squire", may_refuse=True).last["error"]


# Pushes.

def kindling(it):
    assert "burning" in it.play("@e...", "shove east").got("e")


def cold_shoulder(it):
    assert "chilled" in it.play("@e...", "shove east").got("e")


def greased_palms(it):
    s = it.play("@e#", "shove east")
    assert s.tile(1) == "oil" and s.tile(0) == "ground"


def follow_through(it):
    assert it.play("@e#", "shove east, east")[2].hits("e") == [more(EXPOSED)]


def rough_hands(it):
    assert it.play("@e...", "shove east, wait").hits("e") == [effect("bleeding")["damage"]] * 2


def rough_hands__earns_the_kill(it):
    s = it.play("@e...", "shove east, wait", e={"hp": effect("bleeding")["damage"] + 1})
    assert not s.actor("e") and s.player["gold"]


def skittles(it):
    s = it.play("@e.f..", "shove east")
    assert s.hits("f") == [COLLISION, share(it["strike"])] and s.pushes("f") == [(3 + it["push"], 0)]
    assert not s.hits("@")


def broad_shove(it):
    assert it.play("...f@e...", "shove east").pushes("f") == [(3 - it["push"], 0)]


def broad_shove__pushes_nobody_twice(it):
    assert it.play("#f@e#", "shove east").hits("e") == [COLLISION]


def momentum(it):
    assert it.play("k@e...", "shove east, west").cooldown("shove") == 0


# Blows.

def opportunist(it):
    assert it.play("@m", "2*east", m="ogre").hits("m") == [ATTACK, more(it["damage"])]


def heckler(it):
    s = it.play("@m", "2*east", m="ogre")
    assert s.moves("interrupt") == ["sweep"] and not s.hits("@") and not s[1].got("m")


def bully(it):
    assert it.play("@e.2", "shove east, fire east", pack=ARCHER).hits("e") == [more(EXPOSED, more(it["damage"]))]
    assert it.play("@e", "east").hits("e") == [ATTACK]


def bully__follows_up_a_stun_of_the_players_own(it):
    assert it.play("@e#", "shove east, east", skills="bonebreaker")[2].hits("e") == [more(it["damage"])]


def first_blood(it):
    s = it.play("@e", "2*east")
    assert s.hits("e") == [more(EXPOSED), ATTACK] and "bleeding" in s.has("e")


def executioner(it):
    assert not it.play("@e", "east", e={"hp": ATTACK + 5}).actor("e")
    assert it.play("@e", "east", e={"hp": 2 * ATTACK}).actor("e")
    assert it.play("@m", "east", m={"kind": "leaping_mother", "hp": ATTACK + 5}).actor("m")


def reaping(it):
    s = it.play("f@ke", "east", e={"hp": DUMMY_HP // 2})
    assert s.hits("e") == [share(it["strike"])] and not s.hits("f")


def reaping__spares_barrels(it):
    _spares_barrels(it, "b@ke", "east")


def bloodrush(it):
    s = it.play("e@k", "east, 3*west")
    assert "hasted" in s.got("@") and len(s.hits("@")) == 3


def terror(it):
    assert it.play("@ke...", "east").at("e") == (3, 0)


def pyre(it):
    s = it.play("@ef", "firebolt east, east", skills="firebolt", e={"hp": ATTACK + 10})
    assert s.hits("f") == [share(it["strike"])] and "burning" in s.has("f")
    assert not it.play("@kf", "east").hits("f")


def shatter(it):
    s = it.play("@e.f", "frost at 1 0, east", skills="frost", e={"hp": ATTACK + 5})
    assert "frozen" in s.got("f") and not s.got("@")


def envenom(it):
    assert it.play("@e", "2*east").has("e")["poisoned"]["amount"] == 2


def contagion(it):
    s = it.play("@ef", "2*east", skills="envenom", e={"hp": 2 * ATTACK})
    assert s.has("f")["poisoned"]["amount"] == it["amount"]


def conductor(it):
    s = it.play("@ef", "wait, east", on="~", e={"on": "~"}, f={"on": "~"})
    assert len(s.hits("e")) > 1 and s.hits("f") and s.lost("@") == 2 * BITE


def firewalker(it):
    s = it.play("@e", "east", me=under("burning"), e={"attack": 0})
    assert s.hits("e") == [ATTACK + it["attack"]]
    assert s.lost("@") < play("@e", "east", me=under("burning"), e={"attack": 0}).lost("@")


def back_to_the_wall(it):
    s = it.play("f@e", "east")
    assert s.hits("e") == [ATTACK + it["attack"]] and s.hits("@") == [more(FLANKING, BITE) - it["armor"]] * 2
    assert it.play("@e", "east").hits("e") == [ATTACK]


def duelist(it):
    assert it.play("@e", "east").hits("e") == [ATTACK + it["attack"]]
    assert it.play("@ef", "east").hits("e") == [ATTACK]


def footwork(it):
    assert it.play("@.e", "3*east").hits("e") == [POISED, ATTACK]


def stand_firm(it):
    s = it.play("@e...", "wait")
    assert s.hits("@") == [BITE // 2] and s.pushes("e") == [(1 + effect("guarding")["push"], 0)]
    assert it.play("@e#", "wait, east")[2].hits("@") == [BITE]


def stand_firm__throws_one_foe_only_now_and_then(it):
    assert len(it.play("@e#", f"{effect('braced')['turns']}*wait").hits("e")) == 1


def battle_rhythm(it):
    assert _saves(it, "shove", "@e#", "shove east, east") == it["refresh"]


def flourish(it):
    s = it.play("...@e#", "shove east, 2*west")
    assert s[2].at("e") == (4, 0) and s.at("e") == (3, 0)


def warding(it):
    assert it.play("@e#", "shove east").lost("@") == max(0, BITE - it["amount"])


def spite(it):
    assert _saves(it, "shove", "@e#", "shove east") == it["refresh"]


def grudge(it):
    assert it.play("@e", "2*east").hits("e") == [ATTACK, more(EXPOSED)]


def second_wind(it):
    s = it.play("...f@e#", "shove east", me={"hp": 51})
    assert s.cooldown("shove") == 0 and s.pushes("f") == [(3 - it["push"], 0)] and "stunned" in s.got("e")


def deep_draught(it):
    s = it.play("b@", "shove west, use 1", pack=["healing"], me={"hp": 10}, b="statue")
    assert s.cooldown("shove") == 0 and s.has("@")["shielded"]["amount"] == it["amount"]


def grave_call(it):
    assert [shade["side"] for shade in it.play("@k.", "east").all("shade")] == ["ally"]
    assert not it.play("@k.", "fire east", pack=ARCHER).all("shade")


def rally(it):
    assert it.play("@.ae", "2*wait")[2].hits("e") == [BITE + effect("rallied")["attack"]]


# Active ones.

def dash(it):
    s = it.play("e@......", "dash east")
    assert s.at("@") == (1 + it["run"], 0) and s.at("e") == (0, 0)


def grapple(it):
    assert it.play("@...e", "grapple east").pushes("e") == [(1, 0)]
    assert not it.play("@.:.e", "grapple east").actor("e")


def whirl(it):
    s = it.play("..f@e..", "whirl")
    assert s.hits("e") == s.hits("f") == [share(it["strike"])] and s.pushes("f") == [(2 - it["push"], 0)]


def crash_down(it):
    s = it.play("@:..e..", "crash_down at 3 0")
    assert s.at("@") == (3, 0) and s.hits("e") == [share(it["strike"])] and s.pushes("e") == [(4 + it["push"], 0)]


def switch(it):
    s = it.play("@...e", "switch at 4 0")
    assert s.at("@") == (4, 0) and s.at("e") == (0, 0)


def gust(it):
    s = it.play("@e..... ..f....", "gust east")
    assert s.pushes("e") == [(1 + it["push"], 0)] and s.pushes("f") == [(2 + it["push"], 1)]


def vortex(it):
    s = it.play("@.e...f", "vortex at 4 0")
    assert s.hits("e") == s.hits("f") == [COLLISION]


def roll_out_a_barrel(it):
    s = it.play("@...e", "roll_out_a_barrel at 3 0, fire east", pack=ARCHER)
    assert s[1].all("barrel") and s.hits("e") and not s.all("barrel")


def set_spikes(it):
    s = it.play("@e..", "set_spikes at 3 0, shove east")
    assert s[1].tile(3) == "trap" and s.hits("e")


def cloudburst(it):
    s = it.play("@..e.", "cloudburst at 3 0")
    assert s.hits("e") == [share(it["strike"])] and s.tile(4) == "water" and "wet" in s.has("e")


def madden(it):
    assert it.play("@..ef", "madden at 4 0").hits("e") == [BITE]
    assert it.play("@..m", "madden at 3 0", m="widow", may_refuse=True).last["error"]


def parry(it):
    s = it.play("@e", "parry, east")
    assert not s[1].lost("@") and s[2].lost("@") == BITE and s.hits("e") == [more(EXPOSED)]


def blood_lance(it):
    s = it.play("@.e.f", "blood_lance east")
    assert s.hits("e") == s.hits("f") == [share(it["strike"])] and s.lost("@") == it["hp"]
