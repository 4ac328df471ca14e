"""What a record holds, on floors drawn by hand."""
import unittest

import numpy as np

import dungeon_explorer as dx
from support import allowed, commands_of, drawn, layer, play, refusal, row, states

POTION = {"name": "potion", "glyph": "!", "carried": True, "gives": {"heal": 5}}


def begin(rules, **flags):
    batch = dx.Batch(1, rules, seed=1, **flags)
    return batch, batch.reset()


def text(cells):
    return ["".join(map(chr, line)) for line in cells]


class Observations(unittest.TestCase):
    def test_the_window_is_centred_and_shows_what_is_seen_in_layers(self):
        batch, obs = begin(drawn(["#####..", "#@!d+d>", "#####.."], legend=[{"glyph": "!", "item": "potion"}],
                                 pack={"size": 2}, items={"potion": POTION},
                                 tiles={"door": {"name": "door", "glyph": "+", "opens_to": "ground",
                                                 "is": ["blocks_step", "blocks_sight"]}}), window=5)
        self.assertEqual(text(layer(batch, obs, "tile")), ["     ", " ####", " #...", " ####", "     "])
        self.assertEqual(layer(batch, obs, "visible").sum(), 12)
        self.assertEqual(np.argwhere(layer(batch, obs, "item")).tolist(), [[2, 3]])
        self.assertEqual(batch.vocabulary["enemies"][layer(batch, obs, "monster")[2, 4]], "dummy")
        self.assertEqual(allowed(batch, obs), ["move east", "wait"])
        play(batch, "move east")
        obs = play(batch, "move east")[0]
        self.assertEqual([layer(batch, obs, name)[2, 3] for name in ("health", "side")], [50, 1])
        self.assertLessEqual({"dx": 1, "dy": 0, "hp": 3, "max_hp": 6}.items(), row(batch, obs, "monsters", 0).items())
        self.assertFalse(obs["monsters"][0, 1:].any())
        self.assertLessEqual({"hp": 20, "x": 2, "y": 1, "turn": 2, "enemy_count": 2}.items(),
                             row(batch, obs, "player").items())
        self.assertEqual((batch.vocabulary["items"][obs["pack"][0, 0, 0]], obs["pack"][0, 0, 1]), ("potion", 1))
        self.assertEqual(allowed(batch, obs), ["move west", "move east", "wait", "throw 1", "drop 1"])
        self.assertEqual(batch.render(), "floor 1  turn 2  HP 20/20  MP 0/0  gold 0\n\n#####\n#.@d+\n#####\n\n"
                                         "monsters: dummy 3/6\npack: 1 potion\n")

    def test_the_nearest_eight_monsters_are_listed_even_outside_the_window(self):
        batch, obs = begin(drawn(["ddddd.@..ddddd>"]), window=3)
        self.assertEqual(obs["monsters"][0, :, 1].tolist(), [-2, -3, 3, -4, 4, -5, 5, -6])
        self.assertFalse(layer(batch, obs, "monster").any())

    def test_an_announced_move_marks_its_tiles(self):
        batch, obs = begin(drawn(["@..z.>"], legend=[{"glyph": "z", "enemy": "zapper"}],
                                 moves={"zap": {"name": "zap", "area": {"line": 3}, "windup": 2, "do": {"damage": 1}}},
                                 enemies={"zapper": {"name": "zapper", "glyph": "z", "notice": 9, "patience": 9,
                                                     "behavior": [{"cast": "zap"}]}}), window=7)
        for turns in (2, 1):
            obs = play(batch, "wait")[0]
            self.assertEqual(np.argwhere(layer(batch, obs, "threat")).tolist(), [[3, 3], [3, 4], [3, 5]])
            monster = row(batch, obs, "monsters", 0)
            self.assertEqual((batch.vocabulary["moves"][monster["move"]], monster["turns"]), ("zap", turns))

    def test_offers_are_the_wares_here_or_the_skills_to_choose(self):
        batch, obs = begin(drawn(["@S>"], ["@>"], start={"gold": 5},
                                 wares={name: {"name": name, "place": "shop", "number": number, "price": price,
                                               "gives": {"attack": 1}}
                                        for name, number, price in (("cheap", 1, 4), ("dear", 2, 9))},
                                 skills={"tough": {"name": "tough", "traits": {"defense": 1}}},
                                 learning={"offers": 3, "passive": 1, "every_floor": True}))
        obs = play(batch, "move east")[0]
        self.assertEqual(obs["offers"][0].tolist(), [[1, 4, 0, 0], [2, 9, 0, 0]])
        self.assertEqual([command for command in allowed(batch, obs) if "buy" in command], ["buy cheap"])
        play(batch, "move east")
        obs = play(batch, "descend")[0]
        self.assertEqual((obs["offers"][0, 0].tolist(), allowed(batch, obs)), ([0, 0, 1, 1], ["choose 1"]))
        self.assertEqual(play(batch, "choose 1")[0]["levels"][0].tolist(), [0, 1])

    def test_the_reward_is_the_change_in_score_by_its_parts(self):
        batch, _ = begin(drawn(["@d>"], ["@>"], growth={"xp_base": 2, "kill_xp": 2}))
        seen = []
        for command in ["move east"] * 4 + ["descend", "move east", "leave"]:
            _, reward, terminated, truncated = play(batch, command)
            seen.append((reward[0], *batch.info["reward_parts"][0], terminated[0], truncated[0]))
        nothing = (0, 0, 0, 0, 0, False, False)
        self.assertEqual(batch.names["reward_parts"], ["floor", "level", "kill", "victory"])
        self.assertEqual(seen, [nothing, (12, 0, 7, 5, 0, False, False), nothing, nothing,
                                (100, 100, 0, 0, 0, False, False), nothing, (60, 0, 0, 0, 60, True, False)])
        self.assertEqual((batch.info["won"][0], batch.info["score"][0]), (True, 279))

    def test_games_that_differ_only_in_hidden_things_look_the_same(self):
        legend = [{"glyph": "!", "item": "potion"}]
        twins = [begin(drawn(["#########", f"#@..#{hidden}#", "#.###.###", "#.......#", "#########"], legend=legend,
                             name=f"{number}.json", pack={"size": 1}, items={"potion": POTION}))[0]
                 for number, hidden in enumerate(("d.>", ">!d"))]
        self.assertNotEqual(twins[0].hashes(), twins[1].hashes())
        # The fifth step brings the closet into sight, along a diagonal.
        for step, command in enumerate(["move south"] * 2 + ["move east"] * 4):
            one, other = (play(batch, command)[0] for batch in twins)
            self.assertEqual(all(np.array_equal(one[name], other[name]) for name in one), step < 4, step)

    def test_an_illegal_action_is_refused_and_changes_nothing(self):
        batch, before = begin(drawn(["@.>"]))
        hashes = batch.hashes()
        for command, code in (("move west", "blocked"), ("descend", "no_stairs"), ("fire", "no_ammunition")):
            after, reward, terminated, _ = play(batch, command)
            self.assertEqual((refusal(batch), batch.hashes(), reward[0], terminated[0]), (code, hashes, 0, False))
            self.assertTrue(all(np.array_equal(before[name], after[name]) for name in before))
        play(batch, "wait")
        self.assertEqual((refusal(batch), commands_of(batch)), ("", ["wait"]))


class Aim(unittest.TestCase):
    FLOOR = ["d......", ".......", "...@..d", ".......", ".d....>"]
    SHOTS = {"combat": {"shot_range": 6}, "pack": {"size": 3, "throw_range": 2}, "start": {"kit": "own"},
             "learning": {"active": 1},
             "skills": {"spark": {"name": "spark", "area": {"blast": 0}, "range": 5, "do": {"damage": 1}}},
             "kits": {"own": {"name": "own", "skills": ["spark"],
                              "pack": [{"kind": "rune", "count": 9}, {"kind": "ring"}, {"kind": "sword", "worn": True}]}},
             "items": {"rune": {"name": "rune", "glyph": "?", "carried": True, "use": {"do": {"enchant": 1}}},
                       **{name: {"name": name, "glyph": ")", "carried": True, "slot": slot,
                                 "per_enchant": {"traits": {"attack": 1}}}
                          for name, slot in (("ring", "ring"), ("sword", "weapon"))}}}

    def aimed(self, at_tiles, *orders):
        batch, _ = begin(drawn(self.FLOOR, **self.SHOTS, shots={"ammunition": False, "at_tiles": at_tiles}), window=5)
        for order in orders:
            play(batch, *order)
            self.assertEqual(refusal(batch), "", order)
        return commands_of(batch)

    def test_a_target_is_a_cell_a_direction_or_a_place_and_none_is_the_nearest_enemy(self):
        self.assertEqual(
            self.aimed(True, ("fire",), ("fire", 1), ("fire", 25 + 2), ("fire north", 1), ("throw 1",), ("throw 1", 17),
                       ("skill 1",), ("skill 1", 20), ("use 1",), ("use 1", 29 + 1), ("fire", 29)),
            ["fire at 6 2", "fire at 2 0", "fire west", "fire north", "throw 1 east", "throw 1 at 3 3",
             "skill 1", "skill 1 at 1 4", "use 1 on 3", "use 1 on 2", "fire at 6 2"])

    def test_without_aim_at_tiles_a_cell_is_a_direction(self):
        self.assertEqual(self.aimed(False, ("fire",), ("fire", 1), ("throw 1", 10), ("fire", 12)),
                         ["fire east", "fire north", "throw 1 west", "fire"])


class Crowds(unittest.TestCase):
    def assert_as_the_engine(self, rules, commands, enemies):
        batch, _ = begin(rules)
        expected = states(commands, "--rules", rules, "--seed", "1", "--fields", "hash,enemy_count")
        for command, state in zip(commands, expected[1:]):
            obs = play(batch, command)[0]
            self.assertEqual(batch.hashes(), [state["hash"]])
        self.assertGreater(row(batch, obs, "player")["enemy_count"], enemies)

    def test_a_floor_may_have_more_enemies_than_a_game_first_has_room_for(self):
        self.assert_as_the_engine(drawn(["@>"], ["@" + "d" * 29, *["d" * 30] * 9, ">" * 30]),
                                  ["move east", "descend", "wait"], 256)

    def test_so_may_summons_make(self):
        caller = {"name": "caller", "glyph": "c", "on": {"turn": {"summon": "rat", "most": 100}}}
        rules = drawn(["@" + "." * 29, *["." * 30, "..c" * 10, "." * 30] * 3, ">" * 30],
                      legend=[{"glyph": "c", "enemy": "caller"}], enemies={"caller": caller}, start={"hp": 900})
        self.assert_as_the_engine(rules, ["wait", "move west", *["wait"] * 4], 128)
