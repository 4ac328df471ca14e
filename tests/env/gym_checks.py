"""The Gymnasium layer. Debian has no Gymnasium, so tests/env.bats runs this only with a Python that has."""
import subprocess
import tempfile
import unittest
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from dungeon_explorer.gym import ENVIRONMENTS

IDS = [f"DungeonExplorer/{name}-v0" for name in ENVIRONMENTS]


class Gym(unittest.TestCase):
    def test_check_env_passes_on_every_environment_without_a_warning(self):
        for name in IDS:
            for aim in (False, True):
                with self.subTest(name=name, aim=aim), warnings.catch_warnings():
                    warnings.simplefilter("error")
                    with gymnasium.make(name, aim=aim, render_mode="ansi") as env:
                        check_env(env.unwrapped)

    def test_the_seed_given_to_make_is_that_of_the_first_episode(self):
        with gymnasium.make(IDS[0], seed=7) as made, gymnasium.make(IDS[0]) as other:
            self.assertEqual(made.reset()[1]["seed"], 7)
            other.reset(seed=7)
            self.assertEqual(made.reset()[1]["seed"], other.reset()[1]["seed"])

    def test_a_vector_plays_its_first_episodes_as_gymnasiums_own_vector_of_single_games_does(self):
        for mode in (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP):
            ours = gymnasium.make_vec(IDS[-1], 6, autoreset_mode=mode, max_steps=25)
            theirs = gymnasium.make_vec(IDS[-1], 6, "sync", {"autoreset_mode": mode}, max_steps=25)
            self.assertEqual((ours.observation_space, ours.action_space), (theirs.observation_space, theirs.action_space))
            self.assertTrue(data_equivalence(dict(sorted(ours.reset(seed=5)[0].items())), theirs.reset(seed=5)[0]))
            ours.action_space.seed(1)
            first, ended_before = np.ones(6, bool), np.zeros(6, bool)
            for _ in range(26):
                actions = ours.action_space.sample()
                a, b = ours.step(actions), theirs.step(actions)
                self.assertIn(a[0], ours.observation_space)
                ended = a[2] | a[3]
                for part in (1, 2, 3):
                    self.assertEqual(a[part][first].tolist(), b[part][first].tolist())
                for game in np.flatnonzero(first):
                    if mode == AutoresetMode.SAME_STEP and ended[game]:
                        self.assertTrue(data_equivalence(a[4]["final_obs"][game], b[4]["final_obs"][game]))
                    else:
                        self.assertTrue(all((a[0][key][game] == b[0][key][game]).all() for key in a[0]))
                if mode == AutoresetMode.NEXT_STEP:
                    turns = a[0]["player"][:, ours.batch.names["player"].index("turn")]
                    self.assertFalse(turns[ended_before].any() or a[1][ended_before].any() or ended[ended_before].any())
                first, ended_before = first & ~ended, ended
            self.assertFalse(first.any())
            ours.close()
            theirs.close()

    def test_masks_render_and_a_finished_episodes_run(self):
        with gymnasium.make(IDS[3], render_mode="ansi", max_steps=3) as env, tempfile.NamedTemporaryFile() as run:
            observation, info = env.reset(seed=9)
            game = env.unwrapped
            self.assertEqual([game.batch.actions[i] for i in np.flatnonzero(game.action_masks())],
                             ["move east", "wait", "explore"])
            self.assertIn(env.action_space.sample(observation["mask"]), (3, 4, 7))
            self.assertIn("#@O", env.render())
            self.assertEqual([env.step(4)[3] for _ in range(3)], [False, False, True])
            self.assertRaises(gymnasium.error.ResetNeeded, env.step, 4)
            game.save_run(run.name)
            self.assertEqual(subprocess.check_output(["dx-replay", "--commands", run.name]), b"wait\n" * 3)

    def test_a_number_outside_the_space_is_an_error(self):
        with gymnasium.make(IDS[3]) as env:
            env.reset()
            for action in (-1, env.action_space.n, [1, 2]):
                self.assertRaises(ValueError, env.unwrapped.step, action)
