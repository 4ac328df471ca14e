"""The sentries' hall asks for what it is named after."""
import unittest

import dungeon_explorer as dx
from support import allowed, layer, play, row

STAIRS = (16, 4)
STEPS = {"move east": (1, 0), "move north": (0, -1), "move south": (0, 1), "move west": (-1, 0), "wait": (0, 0)}


def wins(seed, dodges):
    with dx.Batch(1, "task_dodge", seed, window=3, max_steps=100) as batch:
        obs, ended = batch.reset(), False
        while not ended:
            player, threats, legal = row(batch, obs, "player"), layer(batch, obs, "threat"), allowed(batch, obs)

            def cost(command):
                x, y = STEPS[command]
                return dodges and threats[1 + y, 1 + x], abs(player["x"] + x - STAIRS[0]) + abs(player["y"] + y - STAIRS[1])

            obs, _, terminated, truncated = play(batch, "leave" if "leave" in legal else
                                                 min((command for command in STEPS if command in legal), key=cost))
            ended = terminated[0] or truncated[0]
        return bool(batch.info["won"][0])


class Dodge(unittest.TestCase):
    def test_keeping_off_the_marked_tiles_wins_and_walking_straight_does_not(self):
        self.assertEqual([(wins(seed, True), wins(seed, False)) for seed in range(12)], [(True, False)] * 12)
