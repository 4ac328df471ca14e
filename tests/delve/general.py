"""What must hold of every entry, worked out from the rules."""

import itertools
import json
import tempfile

from catalogs import BOSSES, FREED, OFFERED, RELICS, SPAWNING, SUMMONED, THINGS, WANDS, WEAPONS
from story import ATTACK, BITE, FLANKING, GAME, RULES, WAYS, Scene, listed, more, play, run, values

CATALOG, ENTRIES = None, []
STEPS = dict(zip(WAYS, ((0, -1), (0, 1), (-1, 0), (1, 0))))
FIELD = "........... " * 3 + "....@...m.. " + "........... " * 3
SIDE, MIDDLE, SIGHT = 25, 12, RULES["floors"]["sight"]


def _casts(kind):
    return [tactic for tactic in listed(RULES["enemies"][kind].get("behavior", [])) if "cast" in tactic]


def _windup(tactic):
    return RULES["moves"][tactic["cast"]].get("windup", 0)


def _spawns(entry, floor):
    return any(band.get("from", 1) <= floor <= band.get("to", floor) for band in entry.get("spawn", []))


def there_is_enough_of_everything():
    assert len(SPAWNING) >= 45
    assert 2 * sum(any(map(_windup, _casts(kind))) for kind in SPAWNING) >= len(SPAWNING)
    assert len(OFFERED) >= 60 and len(WEAPONS) >= 10 and len(RULES["affixes"]) >= 12
    assert len(WANDS) >= 10 and len([name for name in RELICS if name in RULES["pools"]["relics"]["items"]]) >= 25


def a_monster_acts_again_when_its_move_has_landed():
    s = play("@.m ...", "wait, south", m="pikeman")
    assert s[2].moves() == ["thrust"] and s.at("m") != (2, 0)


def the_first_stairs_heal_a_third_of_the_wounds_as_well():
    healed = [play("@", "wait", me={"hp": 40}, floor=floor).player["hp"] - 40 for floor in (1, 2, 3, 4, 5)]
    assert healed == [0, 24, 24, 4, 4]


def a_monster_that_notices_wakes_its_friends():
    s = play("@.m.n.....o", "wait", m={"state": "idle"}, n={"state": "sleep"}, o={"state": "sleep"})
    assert s.actor("n")["state"] != "sleep" and (s.actor("o") or {"state": "sleep"})["state"] == "sleep"


def a_crowd_wakes_within_the_limit_of_a_chain():
    sleepers = {glyph: {"state": "sleep"} for glyph in "nopqrstu"}
    s = play("@.mnopqr ...stu..", "wait", m={"state": "idle"}, **sleepers)
    assert not s.told("cut_short") and all(s.actor(glyph)["state"] != "sleep" for glyph in sleepers)


def an_ally_leaves_a_foe_that_it_cannot_reach():
    s = play("########## #nba...o@# ##########", "4*wait", b="statue")
    assert s.lost("o") and not s.lost("n")


def a_silent_kill_wakes_only_friends_that_are_close():
    sleepers = {glyph: {"state": "sleep", "hp": 1} for glyph in "mn"}
    assert play("@m..n", "east", skills="backstab", **sleepers).actor("n")["state"] != "sleep"
    assert play("@m...n", "east", skills="backstab", **sleepers).actor("n")["state"] == "sleep"


def a_shove_at_a_thing_is_free_only_out_of_a_fight():
    assert play("@m...", "shove east", m="statue", skills="shove").cooldown("shove") == 0
    assert play("@m...n", "shove east", m="statue", skills="shove").cooldown("shove") > 0


def the_harm_of_staying_counts_a_foe_that_will_arrive():
    s = play("m.@n", "wait")
    assert [harm["damage"] for harm in s.states[0]["incoming"]] == s.hits("@") == [more(FLANKING, BITE)]


def fire_that_will_spread_to_the_player_is_foretold():
    s = play("@m", "firebolt at 1 0", skills="firebolt", on=",", m={"on": ","})
    assert ("skill 1 at 1 0", "hazard") in [(risk["command"], risk["by"]) for risk in s.states[0]["risks"]]
    assert "burning" in s.has("@")
    s = play("@,,.", "use 1 at 3 0, wait", pack=["fire_wand"], on=",")
    assert [harm["damage"] for harm in s.states[1]["incoming"]] == [s[2].lost("@")] != [0]


def travel_goes_round_a_thing_that_was_out_of_sight():
    s = play("@................ ..m..............", "travel 8 1, travel 16 1, travel 0 1", m="statue")
    assert s.at("@") == (0, 1)


def a_monster_that_rounds_a_corner_shows_no_flank():
    s = play("##m @..", "wait, east", skills="backstab", pack=["spear"])
    assert s[1].at("m") == (2, 1) and s.hits("m") == [ATTACK + RULES["items"]["spear"]["traits"]["attack"]]


def a_chase_enrages_but_an_approach_does_not():
    assert "enraged" not in play("@.......m", "7*wait").got("m")
    assert "enraged" not in play("........@......m", "6*wait, hurl east", skills="hurl").got("m")
    s = play("........@.m", "7*west")
    assert "enraged" not in Scene(s.states[:7], s.ids).got("m") and "enraged" in s[7].got("m")


def a_player_who_stands_enrages_nobody():
    s = play("....m .==== ..... ====. @....", "20*wait")
    assert s.hits("@") and "enraged" not in s.got("m")


def turning_to_strike_starts_a_chase_afresh():
    assert "enraged" not in play("............@.m", "6*west, east, 6*west", pack=["spear"]).got("m")


def circling_a_pillar_costs_blows_even_from_one_that_announces():
    for name in ("ogre", "shieldbearer", "quartz_golem"):
        s = play("m.@ .#. ...", ", ".join(["2*south, 2*west, 2*north, 2*east"] * 3), m=name)
        assert len(s.hits("@")) >= 2 and not s.moves(), name


def _sidestep(name, turns):
    """Steps off each marked tile, and otherwise waits."""
    commands = []
    for _ in range(turns):
        state = play(FIELD, ", ".join(commands + ["wait"]), m=name).states[-2]
        x, y = state["player"]["x"], state["player"]["y"]
        marked = {(threat["x"], threat["y"]) for threat in state["threats"]}
        taken = marked | {(enemy["x"], enemy["y"]) for enemy in state["enemies"]}
        ways = [way for way, (across, down) in STEPS.items()
                if (x + across, y + down) not in taken and 0 <= x + across < 11 and 0 <= y + down < 7]
        commands.append(ways[0] if (x, y) in marked and ways else "wait")
    return play(FIELD, ", ".join(commands), m=name)


def a_lone_announcer_cannot_be_sidestepped_for_ever():
    for name in ("pikeman", "toad"):
        s = _sidestep(name, 13)
        assert "enraged" in s.got("m") and [harm["by"] for harm in s.told("hurt")][:1] == ["melee"], name


def moves_that_land_enrage_nobody():
    s = play("@::m", "12*wait", m="storm_coil", me={"hp": 999, "max_hp": 999})
    assert len(s.hits("@")) > 3 and "enraged" not in s.got("m")


def a_slow_monster_is_worth_going_back_for():
    slow = [name for name in SPAWNING if RULES["enemies"][name].get("traits", {}).get("speed", 0) < 0]
    assert {play("@m", "east", m={"kind": name, "hp": 1}).player["gold"] for name in slow} == {5 * 2}


def each_class_has_talents_of_its_own():
    own = [skill["offer_if"]["kit"] for skill in RULES["skills"].values() if skill.get("offered_first")]
    assert all(own.count(kit) >= 6 for kit in RULES["kits"])


def no_draught_is_sold_once_the_last_boss_is_dead():
    def sells(drawing, floor):
        return play(drawing, "east, buy healing", me={"gold": 99}, floor=floor, may_refuse=True).count("healing")
    assert [sells("@S", 8), sells("@S....e", 12), sells("@S", 12)] == [1, 1, 0]


def floor_3_ends_in_a_guard():
    exits = [room for room in RULES["vaults"].values() if room.get("role") == "exit" and _spawns(room, 3)]
    assert len(exits) >= 3 and all(list(values(room, "enemy")) for room in exits)
    assert play(".m. === ... .@.", "2*wait", m="toad").pushes("@") == [(1, 1)]
    assert not play(".m. === .s. .@.", "2*wait", m="toad", s="statue").pushes("@")


def each_staircase_of_the_mine_has_a_guard():
    exits = ["".join(room["rows"]) for room in RULES["vaults"].values()
             if room.get("role") == "exit" and _spawns(room, 5)]
    assert exits and all(glyphs.count("e") == glyphs.count(">") for glyphs in exits)


def each_arena_has_a_boss_a_stall_and_stairs_to_open():
    for name, arena in RULES["arenas"].items():
        glyphs = "".join(arena["rows"])
        assert [glyphs.count(symbol["glyph"]) for symbol in arena["legend"] if symbol.get("enemy") in BOSSES] == [1]
        assert glyphs.index("@") - glyphs.index("S") == len(arena["rows"][0]), name
        if arena["spawn"][0]["from"] < RULES["floors"]["victory_floor"]:
            assert all(RULES["tiles"][tile]["glyph"] in glyphs for tile in ("sealed_hoard", "sealed_armoury")), name


def no_boss_notices_a_player_at_its_stall():
    for name, arena in RULES["arenas"].items():
        boss = next(symbol for symbol in arena["legend"] if symbol.get("enemy") in BOSSES)
        rows = ["".join(glyph if glyph in "#@" + boss["glyph"] else "." for glyph in row) for row in arena["rows"]]
        s = play(" ".join(rows), "wait, north", **{boss["glyph"]: {"kind": boss["enemy"], "state": "idle"}})
        assert not s.told("notice"), name


def _met_on(floor):
    """Those placed there, all that they call or turn into, and all that the player can bring or call."""
    places = [arena for arena in RULES["arenas"].values() if _spawns(arena, floor)]
    placed = [] if places else [name for name in SPAWNING if _spawns(RULES["enemies"][name], floor)]
    places = places or [vault for vault in RULES["vaults"].values() if _spawns(vault, floor) or "spawn" not in vault]
    glyphs = "".join(row for place in places for row in place["rows"])
    found = list({*placed, *FREED, *values(places, "enemy"), *values([RULES["skills"], RULES["items"]], "summon"),
                  *values([symbol for symbol in RULES["floors"]["legend"] if symbol["glyph"] in glyphs], "enemy")})
    for name in found:
        entry = [RULES["enemies"][name], [RULES["moves"][tactic["cast"]] for tactic in _casts(name)]]
        found += {*values(entry, "summon"), *values(entry, "transform"), *entry[0].get("escorts", [])} - set(found)
    return found


def no_two_kinds_that_can_meet_share_a_glyph():
    """But for a family, such as the altars, the allies, the kegs or a boss's phases. The screen marks sleep with z."""
    fixtures = [name for name in THINGS if "invulnerable" in RULES["enemies"][name]["flags"]]
    families = [fixtures, ["barrel", "lit_keg"], ["statue", "still_sentinel"], FREED + ["clay_hound"], BOSSES]
    ground = {tile.get("drawn_as", tile["glyph"]) for tile in RULES["tiles"].values()}
    for floor in range(1, RULES["floors"]["victory_floor"] + 1):
        glyphs = {name: RULES["enemies"][name]["glyph"] for name in _met_on(floor)}
        assert not {glyph for name, glyph in glyphs.items() if name not in THINGS} & (ground | {"z"}), floor
        for a, b in itertools.combinations(glyphs, 2):
            assert glyphs[a] != glyphs[b] or any(a in kin and b in kin for kin in families), (floor, a, b)


def no_shut_place_shows_round_a_corner():
    """A swap or a leap reaches whatever is in sight, and could leave the player there."""
    shut = {"#"} | {tile["glyph"] for tile in RULES["tiles"].values()
                    if "blocks_step" in tile.get("is", []) or "key" in tile}
    for name, vault in RULES["vaults"].items():
        glyphs = {symbol["glyph"]: RULES["tiles"][symbol["tile"]]["glyph"]
                  for symbol in listed(vault.get("legend", [])) if "tile" in symbol}
        free = {(x, y) for y, row in enumerate(vault["rows"]) for x, glyph in enumerate(row)
                if glyphs.get(glyph, glyph) not in shut}
        for x, y in free:
            for corner in {(x + 1, y + 1), (x - 1, y + 1)} & free:
                assert corner in _region((x, y), free), f"{name} at {x}, {y}"


def _region(start, free):
    found = [start]
    for x, y in found:
        found += {(x + across, y + down) for across, down in STEPS.values()} & free - set(found)
    return found


def _proving_ground(moves):
    """A floor for each move, with a monster that knows only that, and skills to set the player anywhere."""
    still = {"area": {"floor": True}, "do": {"delay": 100}}
    rules = {
        "extends": GAME, "id": "proof",
        "floors": {"victory_floor": 9999, "boss_every": 9999, "sight": 2 * SIDE},
        "enemies": {f"user_{place}": {"glyph": "x", "hp": 99, "spawn": [{}], "behavior": [{"cast": name}, "wait"]}
                    for place, name in enumerate(moves)},
        "skills": {"place": {"range": 2 * SIDE, "do": "leap"},
                   "roll_dice": {"do": [{"roll": {"roll": 9}, "against": 0, "do": "identify"}, still]},
                   "sink": {"do": {"descend": True, "who": "self"}}},
    }
    floors = [{"tiles": ["." * SIDE] * SIDE, "start": {"x": 0, "y": 0},
               "enemies": [{"kind": kind, "x": MIDDLE, "y": MIDDLE, "state": "chase"}]} for kind in rules["enemies"]]
    return rules, floors, {"hp": 9999, "max_hp": 9999, "skills": [{"id": name} for name in rules["skills"]]}


def _trials(name):
    """Each place in an eighth of the map, which stands for the rest. A rain is tried with other dice too."""
    rolls = range(4 if "rain" in RULES["moves"][name].get("area", {}) else 1)
    return [(MIDDLE + across, MIDDLE + down, roll) for across in range(1, SIGHT + 1) for down in range(across + 1)
            for roll in rolls if across + down <= SIGHT]


def _ways_out(place, marked, turns):
    for walk in itertools.product(WAYS, repeat=turns):
        path = list(itertools.accumulate((STEPS[way] for way in walk), lambda a, b: (a[0] + b[0], a[1] + b[1]),
                                         initial=place))
        if (MIDDLE, MIDDLE) not in path and path[-1] not in marked:
            yield [f"move {way}" for way in walk]


def _play_trials(path, floors, player, plans):
    """The states that each plan's commands give. There is a list of plans for each floor."""
    commands = []
    for plans_here in plans:
        commands += ["keep 0", *(command for plan in plans_here for command in [*plan, "restore 0"]), "skill 3"]
    states = iter(run(floors, player, commands[:-1], "threats,events", path, ["--strict"])[1:])
    for plans_here in plans:
        next(states)
        yield [[next(states) for _ in range(len(plan) + 1)][:-1] for plan in plans_here]
        next(states, None)


def every_announced_move_can_be_walked_out_of():
    moves = sorted({tactic["cast"] for kind in RULES["enemies"] for tactic in _casts(kind) if _windup(tactic)})
    rules, floors, player = _proving_ground(moves)

    def approach(x, y, roll):
        return ["skill 2"] * roll + [f"skill 1 at {x} {y}"]
    with tempfile.NamedTemporaryFile("w") as file:
        print(json.dumps(rules), file=file, flush=True)
        plans = [[approach(*trial) for trial in _trials(name)] for name in moves]
        answers = []
        for name, replies in zip(moves, _play_trials(file.name, floors, player, plans)):
            answers.append([])
            for trial, states in zip(_trials(name), replies):
                marked = {(threat["x"], threat["y"]) for threat in states[-1]["threats"]}
                if trial[:2] in marked:
                    walk = next(_ways_out(trial[:2], marked, RULES["moves"][name]["windup"]), None)
                    assert walk, f"{name} cannot be left from {trial}"
                    answers[-1].append(approach(*trial) + walk)
            assert answers[-1], f"{name} was never announced"
        for name, replies in zip(moves, _play_trials(file.name, floors, player, answers)):
            for states in replies:
                events = [event for state in states for event in state["events"]]
                assert "unleash" in [event["type"] for event in events], f"{name} did not land in time"
                assert not [event for event in events if event["type"] in ("hurt", "trap") or
                            event["type"] == "effect_start" and "enemy" not in event], name


def _was_foretold(harm, before):
    """By an intent or an aim, by a speed that lets it act twice, or by a move that tells where it puts the player."""
    source = next((enemy for enemy in before["enemies"] if enemy["id"] == harm["enemy"]), None)
    if source is None:
        return False
    intent = source.get("intent", {})
    if harm["by"] == "move":
        return intent.get("move") == harm["move"] or "aiming" in [held["id"] for held in source.get("effects", [])]
    if harm["by"] in ("collision", "nature") and intent.get("damage", 0) >= harm["damage"]:
        return True
    is_fast = source.get("speed", 100) > before["player"].get("speed", 100)
    is_moved = any("to_x" in enemy.get("intent", {}) for enemy in before["enemies"])
    return intent.get("do") == "attack" or is_fast or is_moved


def no_monster_hurts_a_waiting_player_without_warning():
    surprises = set()
    for kind in SPAWNING + BOSSES + SUMMONED:
        s = play(FIELD, "14*wait", m=kind, me={"hp": 999, "max_hp": 999})
        for before, after in zip(s.states, s.states[1:]):
            surprises |= {(harm["kind"], harm.get("move", harm["by"])) for harm in after["events"]
                          if harm["type"] == "hurt" and "enemy" in harm and not _was_foretold(harm, before)}
    assert not surprises, surprises


def whatever_harms_without_an_announcement_is_described():
    for name, kind in RULES["enemies"].items():
        sudden = [RULES["moves"][tactic["cast"]] for tactic in _casts(name) if not _windup(tactic)]
        if any(True for key in ("damage", "strike", "push", "pull") for _ in values([kind.get("on"), sudden], key)):
            assert kind.get("description"), name
