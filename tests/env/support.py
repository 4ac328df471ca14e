"""What the tests of dx-env share."""
import json
import pathlib
import struct
import subprocess

import numpy as np

import dungeon_explorer as dx

# Figures of their own, and no chance: a blow takes its attack off the HP.
BASE = {
    "extends": str(pathlib.Path(__file__).parents[2] / "lib/rules/mods/task/common.json"),
    "id": "mine", "start": {"hp": 20, "attack": 3},
    "score": {"floor": 100, "level": 7, "kill": 5, "victory": 30},
    "enemies": {"dummy": {"name": "dummy", "glyph": "d", "hp": 6, "notice": 0, "patience": 0, "flags": ["rooted", "disarmed"]}},
}


def merged(base, more):
    if not (isinstance(base, dict) and isinstance(more, dict)):
        return more
    return {**base, **{key: merged(base.get(key), value) for key, value in more.items()}}


def drawn(*floors, legend=(), name="rules.json", **fields):
    """Writes a campaign of these floors, in which d is a dummy, and returns its path."""
    campaign = {"legend": [{"glyph": "d", "enemy": "dummy"}, *legend], "floors": [{"rows": rows} for rows in floors]}
    pathlib.Path(name).write_text(json.dumps(merged(BASE, {**fields, "campaign": campaign})))
    return name


def play(batch, command, target=None):
    """One step of a batch of one game."""
    return batch.step([batch.actions.index(command)], None if target is None else [target])


def row(batch, obs, table, *place):
    return dict(zip(batch.names[table], obs[table][(0, *place)].tolist()))


def layer(batch, obs, name):
    return obs["map"][0, batch.names["map"].index(name)]


def allowed(batch, obs, game=0):
    return [batch.actions[action] for action in np.flatnonzero(obs["mask"][game])]


def refusal(batch, game=0):
    return batch.vocabulary["refusals"][batch.info["refusal"][game]]


def output(*command, given=b""):
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def commands_of(batch, game=0, last=False):
    batch.save_run(game, "run.jsonl", last=last)
    return output("dx-replay", "--commands", "run.jsonl").decode().splitlines()


def states(commands, *flags):
    lines = output("dx-engine", *flags, given="".join(f"{command}\n" for command in commands).encode()).splitlines()
    return [json.loads(line) for line in lines]


def request(kind, payload=b"", version=1):
    return struct.pack("=2sBcI", b"DX", version, kind, len(payload)) + payload


def numbers(values):
    return np.asarray(values, np.int32).tobytes()


def random_step(batch, obs, generator):
    """Half of the games aim at random. Returns what was given too."""
    actions = dx.random_actions(obs["mask"], generator)
    targets = np.where(generator.random(len(batch)) < 0.5, -1, generator.integers(batch.target_count, size=len(batch)))
    return (actions, targets), *batch.step(actions, targets)
