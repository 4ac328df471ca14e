"""Whole games against the engine, seeds, runs, jobs, memory, and errors. ENV_STEPS=2000 plays more."""
import gc
import json
import os
import pathlib
import resource
import signal
import subprocess
import sys
import time
import unittest

import numpy as np

import dungeon_explorer as dx
from support import BASE, commands_of, drawn, numbers, output, random_step, request, states

STEPS = int(os.environ.get("ENV_STEPS", 150))
SANITIZED = os.environ.get("SANITIZED_ENV", "dx-env")


class AgainstTheEngine(unittest.TestCase):
    def test_episodes_have_the_engines_hashes_figures_and_refusals(self):
        for rules, flags in (("classic", {}), ("expedition", {"revision": 1}), ("delve", {"kit": "binder"})):
            with self.subTest(rules), dx.Batch(2, rules, seed=40, program=SANITIZED, **flags) as batch:
                obs, generator = batch.reset(), np.random.default_rng(1)
                seed, commands, seen = 40, [], []
                for step in range(STEPS):
                    # Any action at all now and then, so that some are refused. None of these depends on its target.
                    actions = dx.random_actions(obs["mask"], generator)
                    if step % 5 == 0 or actions[0] in batch.description["aimed"]:
                        actions[0] = generator.choice(np.setdiff1d(range(len(batch.actions)), batch.description["aimed"]))
                    commands.append(batch.actions[actions[0]])
                    was_allowed = obs["mask"][0, actions[0]]
                    obs, _, ended, _ = batch.step(actions)
                    code = batch.vocabulary["refusals"][batch.info["refusal"][0]]
                    self.assertTrue(code or was_allowed)
                    player = (batch.final()[1] if ended[0] else obs)["player"][0]
                    seen.append((None if ended[0] else batch.hashes()[0], code, batch.info["score"][0], player[0]))
                    if ended[0] or step == STEPS - 1:
                        self.compare(seen, commands, "--rules", rules, "--seed", str(seed),
                                     *(f"--{flag}={value}" for flag, value in flags.items()))
                        seed, commands, seen = seed + 2, [], []

    def compare(self, seen, commands, *flags):
        told = states(commands, *flags, "--fields", "hash,error,score,player,mode")[1:]
        self.assertEqual(seen, [(state["hash"] if state["mode"] in ("play", "choose") else None,
                                 (state["error"] or {"code": ""})["code"], state["score"], state["player"]["hp"])
                                for state in told])

    def test_a_run_with_aimed_actions_replays_to_the_games_own_hash(self):
        for rules, kit in (("expedition", None), ("delve", "ranger"), ("delve", "mage")):
            with self.subTest(rules=rules, kit=kit), dx.Batch(24, rules, seed=1, kit=kit, program=SANITIZED) as batch:
                obs, generator = batch.reset(), np.random.default_rng(2)
                for _ in range(STEPS):
                    obs = random_step(batch, obs, generator)[1]
                game = int(obs["player"][:, batch.names["player"].index("turn")].argmax())
                batch.save_run(game, "run.jsonl")
                last = json.loads(output("dx-replay", "--emit", "last", "--fields", "hash,seq", "run.jsonl"))
                self.assertEqual(last["hash"], batch.hashes()[game])
                self.assertGreater(last["seq"], 10)

    def test_a_second_staircase_leads_where_it_does_in_the_engine(self):
        pathlib.Path("forked.json").write_text(json.dumps({
            "extends": BASE["extends"], "id": "forked",
            "tiles": {"hatch": {"name": "hatch", "glyph": "H", "leads_to_arena": "den"}},
            "arenas": {"fork": {"name": "fork", "spawn": [{"to": 1}], "rows": ["@H>"]},
                       "den": {"name": "den", "rows": ["..@>"]}}}))
        with dx.Batch(1, "forked.json", seed=3) as batch:
            batch.reset()
            for command in ("move east", "descend"):
                obs = batch.step([batch.actions.index(command)])[0]
            self.assertEqual(obs["player"][0, batch.names["player"].index("x")], 2)
            self.assertEqual(batch.hashes()[0], states(["move east", "descend"], "--rules=forked.json", "--seed=3")[-1]["hash"])


class Episodes(unittest.TestCase):
    def test_a_game_that_ends_starts_on_its_next_seed_and_keeps_its_last_observation_and_run(self):
        with dx.Batch(3, drawn(["@>"]), seed=10, max_steps=3) as batch:
            east, wait, leave = (batch.actions.index(command) for command in ("move east", "wait", "leave"))
            turn = batch.names["player"].index("turn")
            batch.reset()
            self.assertEqual(batch.info["seed"].tolist(), [10, 11, 12])
            self.assertRaisesRegex(ValueError, "first episode", batch.save_run, 0, "run.jsonl", last=True)
            batch.step([east, wait, wait])
            obs, _, terminated, truncated = batch.step([leave, wait, dx.PASS])
            self.assertEqual((terminated.tolist(), truncated.any(), obs["player"][:, turn].tolist()),
                             ([True, False, False], False, [0, 2, 1]))
            self.assertEqual(commands_of(batch, 0, last=True), ["move east", "leave"])
            self.assertEqual(json.loads(output("dx-replay", "--emit", "last", "run.jsonl"))["mode"], "won")
            obs, _, terminated, truncated = batch.step([wait, wait, dx.RESTART])
            games, final = batch.final()
            self.assertEqual((truncated.tolist(), games.tolist(), final["player"][:, turn].tolist()),
                             ([False, True, False], [1], [3]))
            self.assertEqual((batch.info["seed"].tolist(), obs["player"][:, turn].tolist()), ([13, 11, 15], [1, 0, 0]))
            batch.reset()
            self.assertEqual(batch.info["seed"].tolist(), [16, 17, 18])
            batch.reset(2**64 - 1)
            self.assertEqual(batch.info["seed"].tolist(), [2**64 - 1, 0, 1])

    def test_observations_outlast_the_next_step_unless_views_are_asked_for(self):
        for copy in (True, False):
            with dx.Batch(1, drawn(["@>"]), copy=copy) as batch:
                first = batch.reset()
                second = batch.step([batch.actions.index("wait")])[0]
            self.assertEqual(np.array_equal(first["player"], second["player"]), not copy)

    def test_random_actions_are_allowed_and_even(self):
        mask = np.tile([[False, True, False, True, True], [True, False, False, False, False]], (3000, 1))
        chosen = dx.random_actions(mask, np.random.default_rng(0))
        self.assertEqual(np.bincount(chosen[1::2]).tolist(), [3000])
        np.testing.assert_allclose(np.bincount(chosen[::2]), [0, 1000, 0, 1000, 1000], rtol=0.1)
        self.assertRaisesRegex(ValueError, "row 1", dx.random_actions, np.array([[True], [False]]), np.random.default_rng())

    def test_the_bytes_are_the_same_with_any_number_of_jobs_and_through_a_pipe(self):
        requests, players = [request(b"r")], []
        with dx.Batch(70, "delve", seed=5, max_steps=30, jobs=2) as batch:
            obs, generator = batch.reset(), np.random.default_rng(3)
            for _ in range(40):
                given, obs, *_ = random_step(batch, obs, generator)
                requests.append(request(b"s", numbers(given)))
                players.append(np.concatenate([obs["player"], batch.final()[1]["player"]]))
            size = batch.description["record_size"]
            offset = next(field["offset"] for field in batch.description["fields"] if field["name"] == "player")
        replies = [output(program, "--envs=70", "--rules=delve", "--seed=5", "--max-steps=30", f"--jobs={jobs}",
                          given=b"".join(requests)) for program, jobs in (("dx-env", 1), ("dx-env", 3), (SANITIZED, 7))]
        self.assertTrue(replies[0] == replies[1] == replies[2])
        rest = memoryview(replies[0])[8 + 70 * size:]
        self.assertGreater(sum(map(len, players)), 41 * 70 - 1)
        for expected in players:
            end = 8 + len(expected) * size
            self.assertEqual(rest[:8], request(b"s", bytes(end - 8))[:8])
            np.testing.assert_array_equal(np.ndarray(expected.shape, np.int32, rest[8:end], offset, (size, 4)), expected)
            rest = rest[end:]
        self.assertEqual(len(rest), 0)

    def test_1024_games_fit_in_300_mb_and_2_gb_of_address_space(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))

        actions = np.random.default_rng(4).integers(8, size=(STEPS // 5, 1024))
        pathlib.Path("requests").write_bytes(request(b"r") + b"".join(request(b"s", numbers(step)) for step in actions))
        for rules in ("expedition", "delve"):
            with open("requests") as requests:
                child = subprocess.Popen(["dx-env", "--envs=1024", f"--rules={rules}", "--jobs=2"], stdin=requests,
                                         stdout=subprocess.DEVNULL, preexec_fn=limit)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = status
            self.assertEqual(status, 0)
            self.assertLess(usage.ru_maxrss * 1024, 300e6)
        too_many = subprocess.run(["dx-env", "--envs=4096"], capture_output=True, input=b"", preexec_fn=limit)
        self.assertEqual((too_many.returncode, too_many.stderr), (1, b"dx-env: there is no memory for so many games\n"))


def is_running(pid):
    return subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout[:1] not in (b"", b"Z")


class Errors(unittest.TestCase):
    def test_wrong_actions_raise_and_leave_the_batch_as_it_was(self):
        with dx.Batch(2, "task_stairs") as batch:
            self.assertRaisesRegex(dx.EnvError, r"call reset\(\) first", batch.step, [0, 0])
            batch.reset()
            hashes = batch.hashes()
            for error, message, *given in (
                    (ValueError, "game 1: action 14 is not from -2 to 13", [0, 14]),
                    (ValueError, "game 0: action -3 is", [-3, 0]),
                    (ValueError, "game 0: action 4294967296 is", [2**32, 0]),
                    (ValueError, "game 1: target 229 is not from -1 to 228", [4, 4], [0, 229]),
                    (ValueError, r"expected 2 actions, one for each game, and not the shape \(1,\)", [4]),
                    (ValueError, "expected 2 targets", [4, 4], 0),
                    (TypeError, "whole numbers, not float64", [4.0, 4.0])):
                self.assertRaisesRegex(error, message, batch.step, *given)
            self.assertRaisesRegex(ValueError, "seed -1 is not from 0", batch.reset, -1)
            self.assertRaisesRegex(TypeError, "seed is a whole number here, not 'cup'", batch.reset, "cup")
            self.assertRaisesRegex(ValueError, "game 2 is not from 0 to 1", batch.save_run, 2, "run.jsonl")
            self.assertEqual(batch.hashes(), hashes)

    def test_a_bad_request_ends_the_program_with_its_place_and_cause(self):
        reset = request(b"r")
        for given, message in (
                (b"move north\n", 'request 1: it does not start with "DX"'),
                (request(b"r", version=2), "request 1: it is of version 2, and this program speaks version 1"),
                (request(b"x"), "request 1: its kind is byte 120"),
                (request(b"s", numbers([4, 4])), "request 1: no game has begun"),
                (reset + request(b"s", numbers([4])), "request 2: a step of this batch holds 8 or 16 bytes, not 4"),
                (reset + request(b"s", numbers([4, 4]))[:-1], "request 2: the input ends after 15 of its 16 bytes"),
                (reset + b"DX", "request 2: the input ends after 2 of its 8 bytes"),
                (reset + request(b"s", numbers([4, 14])), "request 2: game 1: action 14 is not from -2 to 13"),
                (reset + request(b"s", numbers([4, 4, -2, 0])), "request 2: game 0: target -2 is not from -1 to 228"),
                (reset + request(b"j", numbers([2, 0])), "request 2: there is no game 2"),
                (reset + request(b"j", numbers([0, 2])), "request 2: an episode is 0, the one in play, or 1")):
            ended = subprocess.run([SANITIZED, "--envs=2", "--rules=task_stairs"], input=given, capture_output=True)
            self.assertEqual(ended.returncode, 2, message)
            self.assertIn(f"dx-env: {message}", ended.stderr.decode())

    def test_what_cannot_start_or_go_on_says_why(self):
        self.assertRaisesRegex(dx.EnvError, "did you mean.*delve", dx.Batch, 1, "delv")
        self.assertRaisesRegex(dx.EnvError, "--envs: expected a whole number from 1", dx.Batch, 0)
        self.assertRaisesRegex(dx.EnvError, "cannot start dx-none: No such file", dx.Batch, 1, program="dx-none")
        pathlib.Path("cramped.json").write_text('{"extends":"classic","floors":{"tries":1,"items":1000,"traps":1000}}')
        with dx.Batch(40, pathlib.Path("cramped.json"), seed=8, jobs=2) as batch:
            self.assertRaisesRegex(dx.EnvError, r"no floor 1 fits the rules.*\(seed 8\)", batch.reset)

    def test_warnings_about_the_rules_are_passed_on(self):
        with self.assertWarnsRegex(UserWarning, "idle"):
            dx.Batch(1, drawn(["@>"], moves={"idle": {"name": "idle", "area": {"line": 1}, "do": {"damage": 1}}})).close()

    def test_a_dead_process_raises(self):
        batch = dx.Batch(1, "task_stairs")
        batch.reset()
        os.kill(batch.pid, signal.SIGKILL)
        self.assertRaisesRegex(dx.EnvError, "dx-env was ended by signal 9", batch.step, [4])
        self.assertRaisesRegex(dx.EnvError, "closed", batch.step, [4])
        self.assertRaises(ChildProcessError, os.waitpid, batch.pid, os.WNOHANG)

    def test_no_process_outlives_its_batch_or_its_python(self):
        closed, dropped = dx.Batch(1, jobs=2), dx.Batch(1)
        pids = [closed.pid, dropped.pid]
        self.assertTrue(all(map(is_running, pids)))
        closed.close()
        del dropped
        gc.collect()
        self.assertFalse(any(map(is_running, pids)))
        script = "import os, dungeon_explorer as dx; b = dx.Batch(2, jobs=2); print(b.pid, flush=True); os.kill(os.getpid(), 9)"
        orphan = int(subprocess.run([sys.executable, "-c", script], stdout=subprocess.PIPE).stdout)
        deadline = time.monotonic() + 60
        while is_running(orphan) and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertFalse(is_running(orphan))
