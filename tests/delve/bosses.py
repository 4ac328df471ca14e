"""Each boss: its answer, its second phase, its reward and the way on."""

from catalogs import BOSSES
from story import ARCHER, ATTACK, COLLISION, RULES, effect, kind, more, move, share

CATALOG, ENTRIES = "enemies", BOSSES
TOUGH = {"hp": 999, "max_hp": 999}


def _turns_into(it, second, helper=None):
    """After one blow that takes about three quarters of its HP."""
    taken = 100 + sum(it.figures("vulnerability"))
    s = it.play(".... @m.. ....", "east", m={"hp": None}, me={"attack": it["hp"] * 75 // taken})
    assert s.actor("m")["kind"] == second and (not helper or s.all(helper))
    assert s.has("m")["shielded"]["amount"] == share(move("second_phase")["amount"], it["hp"])
    assert s.actor("m")["attack"] == kind(second)["attack"]


def _dies(it, reward, floor):
    s = it.play("@m.6 e..7", "east", m={"hp": 1}, me={"hp": 50}, floor=floor)
    assert s.count(reward) == 1 and s.player["hp"] == s.player["max_hp"] and s.player["attack"] > ATTACK
    assert not s.last["enemies"] and s[1].told("story")
    if floor < 12:
        assert (s.tile(3, 0), s.tile(3, 1)) == ("hoard_stairs", "armoury_stairs") and s.tile(1) != "stairs"
    else:
        assert it.play("@m", "2*east, leave", m={"hp": 1}, floor=floor).last["mode"] == "won"


def _breaks_on_a_statue(it):
    assert it.play("@m", "east").hits("m") == [ATTACK - it["armor"]]
    s = it.play("s@..m .....", "wait, south, north", s="statue", may_refuse=True)
    assert not s.actor("s") and "stunned" in s.got("m") and s[3].hits("m") == [ATTACK]
    assert s[2].lost("m") == move("great_charge")["damage"]
    assert move("great_charge")["damage"] in it.play("..@..m", "3*wait").hits("@")
    assert "stamp" in it.play("#@m", "6*wait", me=TOUGH).moves()


def old_tusk(it):
    _breaks_on_a_statue(it)
    _turns_into(it, "mad_tusk", "boar")
    _dies(it, "tusk", 4)


def old_tusk__cannot_be_dodged_into_harm_but_for_the_statues(it):
    assert set("".join(RULES["arenas"]["statue_walk"]["rows"])) <= set("#.~@bIS67")


def mad_tusk(it):
    _breaks_on_a_statue(it)
    assert it.play("@... ...m", "2*wait").hits("@") == [move("flying_stones")["damage"]]
    _dies(it, "tusk", 4)


def _mends_in_water(it):
    assert it.play("@m", "east", m={"on": "~"}).lost("m") == ATTACK - it["heal"]
    assert it.play("@m", "east").lost("m") == ATTACK
    s = it.play("@m", "east, 6*wait", m={"on": "~"}, me=TOUGH)
    assert max(len(s[turn].told("heal")) for turn in range(1, 8)) == 1
    s = it.play("@.m", "frost at 2 0", skills="frost", m={"on": "="})
    assert s.tile(2) == "ice" and not s.told("heal")


def reed_mother(it):
    _mends_in_water(it)
    s = it.play("@....m.", "3*wait")
    assert s.all("toad") and "long_tongue" in s.moves()
    _turns_into(it, "leaping_mother")
    _dies(it, "lily_crown", 4)


def leaping_mother(it):
    _mends_in_water(it)
    s = it.play("..@...m", "wait, 2*west")
    assert s.at("m") == (2, 0) and s.tile(2) == "water" and not s.lost("@")
    assert move("belly_flop")["damage"] in it.play("..@...m", "3*wait").hits("@")
    assert "long_tongue" in it.play("@::::m", "6*wait").moves()
    _dies(it, "lily_crown", 4)


def _opens_to_a_keg(it):
    assert it.play("@m", "east").hits("m") == [ATTACK - it["armor"]]
    s = it.play("@b.m", "shove east", b={"kind": "lit_keg", "hp": 1})
    assert "unroofed" in s.has("m") and kind("lit_keg")["damage"] in s.hits("m")
    assert it.play("@...m", "wait").all("lit_keg")


def foreman(it):
    _opens_to_a_keg(it)
    assert move("pick_swing")["damage"] in it.play("#@m", "3*wait").hits("@")
    _turns_into(it, "raging_foreman", "sapper")
    _dies(it, "blasting_cap", 8)


def foreman__calls_his_sapper_however_many_kegs_he_has_thrown(it):
    s = it.play("@::::m. .:::::.", "20*wait, fire east", pack=ARCHER, me={**TOUGH, "attack": 150})
    assert len(s.told("summon")) > 3 and s.all("sapper")


def raging_foreman(it):
    _opens_to_a_keg(it)
    assert "pick_swing" in it.play("#@m", "6*wait", me=TOUGH).moves()
    assert move("cave_in")["damage"] in it.play("@...m", "3*wait").hits("@")
    _dies(it, "blasting_cap", 8)


def widow(it):
    guarded = more(effect("icebound")["vulnerability"])
    assert it.play("@m...c", "wait, east", c="crystal").hits("m") == [guarded]
    assert it.play("@m....c", "wait, east", c="crystal").hits("m") == [ATTACK]
    assert it.play(".@..m", "2*wait").hits("@") == [move("icicle_lance")["damage"]]
    _turns_into(it, "howling_widow", "wolf")
    _dies(it, "frozen_tear", 8)


def howling_widow(it):
    s = it.play("@....m.", "3*wait")
    assert s.all("crystal") and s.hits("@") == [move("blizzard")["damage"]] and s.at("@")[0] > 0
    assert "icicle_lance" in it.play("@....m.", "6*wait").moves()
    _dies(it, "frozen_tear", 8)


def _is_quenched(it):
    s = it.play("@m", "east")
    assert s.hits("m") == [more(it["vulnerability"])] and s.hits("@") == [it["damage"]]
    s = it.play("@m.~.", "shove east, fire east", pack=ARCHER)
    assert s.hits("m") == [ATTACK] and s.tile(3) == "ground"
    assert it.play("@m", "frost at 1 0, east", skills="frost")[2].hits("m") == [ATTACK]


def smith(it):
    _is_quenched(it)
    assert it.play("....@m", "2*wait").hits("@") == [move("forge_swing")["damage"]]
    s = it.play("@...m", "2*wait")
    assert [s.hazard(x) for x in range(4)] == ["fire", None, None, None]
    assert len(it.play("@.....m", "2*wait").all("imp")) == 1
    _turns_into(it, "molten_smith", "cinder")
    _dies(it, "smiths_hammer", 12)


def smith__leaves_a_way_out_on_a_trough(it):
    s = it.play("@m.~.", "shove east, fire east, 14*wait", pack=ARCHER, m={"hp": ATTACK}, floor=12)
    assert not s.actor("m") and s.tile(3) == "stairs"


def molten_smith(it):
    _is_quenched(it)
    assert it.play("@..m", "2*wait").tile(0) == "lava"
    assert {"forge_swing", "hot_rivet"} <= set(it.play("@m", "8*wait", me=TOUGH).moves())
    _dies(it, "smiths_hammer", 12)


def _jams_on_a_cog(it):
    assert it.play("@m", "east").hits("m") == [more(it["vulnerability"])]
    s = it.play("@c.m", "shove east", c="cog")
    assert not s.actor("c") and s.hits("m") == [COLLISION, it["damage"]] and "unroofed" in s.has("m")
    assert it.play("@..m.", "wait").all("cog")


def wheel(it):
    _jams_on_a_cog(it)
    assert move("spokes")["damage"] in it.play("..@..m .....#", "3*wait").hits("@")
    assert move("scalding_jet")["damage"] in it.play("@..... .....m", "3*wait").hits("@")
    _turns_into(it, "rolling_wheel")
    _dies(it, "linchpin", 12)


def rolling_wheel(it):
    _jams_on_a_cog(it)
    s = it.play("....... s@....m .......", "2*wait, north", s="statue")
    assert "roll_over" in s.moves() and "unroofed" in s.has("m") and s.lost("m")
    assert "scalding_jet" in it.play("@..... .....m", "3*wait").moves()
    _dies(it, "linchpin", 12)
