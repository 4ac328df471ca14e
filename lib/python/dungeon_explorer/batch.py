"""Games in lock-step, as numpy arrays."""
import json
import mmap
import operator
import os
import pathlib
import struct
import tempfile
from typing import IO, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .process import EnvError, Process
from .render import render

Arrays = dict[str, NDArray[Any]]

PASS = -1
RESTART = -2
NO_TARGET = -1


def random_actions(mask: NDArray[np.bool_], generator: np.random.Generator) -> NDArray[np.int64]:
    """For each row of a batch's mask, one of the actions that it allows, each as likely as the next."""
    games, actions = mask.shape
    allowed = np.flatnonzero(mask)
    starts = np.arange(0, (games + 1) * actions, actions)
    bounds = allowed.searchsorted(starts)
    counts = bounds[1:] - bounds[:-1]
    if not counts.all():
        raise ValueError(f"row {counts.argmin()} of the mask allows no action")
    chosen: NDArray[np.int64] = allowed[bounds[:-1] + (generator.random(games) * counts).astype(np.int64)] - starts[:-1]
    return chosen


def _file_in_memory() -> IO[bytes]:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("dx-env"), "r+b")
    return tempfile.TemporaryFile()


def _whole_number(name: str, value: int, least: int, most: int) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} is a whole number here, not {value!r}")
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name} {value} is not from {least} to {most}")
    return operator.index(value)


class Batch:
    """`envs` games under one set of rules. Game i plays seed + i, and then each seed that is `envs` further on.

    The other arguments are dx-env's flags. With copy=False the arrays are read-only views of dx-env's own memory, which
    the next reset() or step() writes over.
    """

    def __init__(self, envs: int, rules: "str | os.PathLike[str] | None" = None, seed: int | str | None = None, *,
                 jobs: int = 1, kit: str | None = None, revision: int | None = None, max_steps: int | None = None,
                 window: int | None = None, copy: bool = True, program: str = "dx-env") -> None:
        if seed is not None and not isinstance(seed, str):
            seed = _whole_number("seed", seed, 0, 2**64 - 1)
        flags = {"envs": envs, "rules": rules and os.fspath(rules), "seed": seed, "jobs": jobs, "kit": kit,
                 "revision": revision, "max-steps": max_steps, "window": window}
        arguments = [f"--{flag}={value}" for flag, value in flags.items() if value is not None]
        with _file_in_memory() as file:
            self._process = Process(program, arguments, file.fileno())
            self.description: dict[str, Any] = json.loads(self._process.ask(b"d"))
            memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._process.pass_on_warnings()
        self.envs: int = self.description["envs"]
        self.pid = self._process.pid
        self.actions: list[str] = self.description["actions"]
        self.target_count: int = self.description["targets"]["count"]
        self.vocabulary: dict[str, list[str | None]] = self.description["vocabulary"]
        fields = self.description["fields"]
        self.names: dict[str, list[str]] = {field["name"]: field["names"] for field in fields if "names" in field}
        records = np.frombuffer(memory, np.dtype({
            "names": [field["name"] for field in fields],
            "formats": [(field["dtype"], tuple(field["shape"])) for field in fields],
            "offsets": [field["offset"] for field in fields],
            "itemsize": self.description["record_size"]}))
        now, final = records[:self.envs], records[self.envs:]
        self._observed: Arrays = {field["name"]: now[field["name"]] for field in fields if field["observed"]}
        self._results: Arrays = {field["name"]: now[field["name"]] for field in fields if not field["observed"]}
        self._final: Arrays = {name: final[name] for name in self._observed}
        self._copy = copy
        self._begun = False

    def __len__(self) -> int:
        return self.envs

    def __enter__(self) -> "Batch":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends dx-env. So does losing the last reference to the batch, or the end of Python."""
        self._process.close()

    def reset(self, seed: int | None = None) -> Arrays:
        """Starts every game on its next seed, or game i on seed + i."""
        payload = b"" if seed is None else struct.pack("=Q", _whole_number("seed", seed, 0, 2**64 - 1))
        self._process.ask(b"r", payload)
        self._begun = True
        return self._hand_over(self._observed)

    def step(self, actions: ArrayLike, targets: ArrayLike | None = None
             ) -> tuple[Arrays, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        """Returns the observations, rewards, terminated and truncated. A game that ends shows its next episode."""
        self._check_begun()
        payload = self._numbers("action", actions, RESTART, len(self.actions) - 1)
        if targets is not None:
            payload += self._numbers("target", targets, NO_TARGET, self.target_count - 1)
        self._process.ask(b"s", payload)
        results = self._results
        return (self._hand_over(self._observed), results["reward"].astype(np.float64), results["terminated"].copy(),
                results["truncated"].copy())

    @property
    def info(self) -> Arrays:
        """Of the last step, and the episode that it was taken in: seed, score, reward_parts, refusal, won and more."""
        return self._hand_over(self._results)

    def final(self) -> tuple[NDArray[np.intp], Arrays]:
        """The games that the last step ended, and the last observation of each."""
        games = np.flatnonzero(self._results["terminated"] | self._results["truncated"])
        return games, {name: array[games] for name, array in self._final.items()}

    def hashes(self) -> list[str]:
        """Each game's, as a state of dx-engine gives it."""
        self._check_begun()
        return [f"{number:016x}" for number in struct.unpack(f"={self.envs}Q", self._process.ask(b"h"))]

    def save_run(self, game: int, path: "str | os.PathLike[str]", *, last: bool = False) -> None:
        """Writes the episode in play, or the last one before it, for dx-play --replay."""
        self._check_begun()
        journal = self._process.ask(b"j", struct.pack("=ii", _whole_number("game", game, 0, self.envs - 1), bool(last)))
        if not journal:
            raise ValueError(f"game {game} is in its first episode")
        pathlib.Path(path).write_bytes(journal)

    def render(self, game: int = 0) -> str:
        """What the agent of this game observes, as text."""
        self._check_begun()
        _whole_number("game", game, 0, self.envs - 1)
        return render({name: array[game] for name, array in self._observed.items()}, self.description)

    def _check_begun(self) -> None:
        if not self._begun:
            raise EnvError("no game has begun: call reset() first")

    def _hand_over(self, arrays: Arrays) -> Arrays:
        return {name: array.copy() for name, array in arrays.items()} if self._copy else dict(arrays)

    def _numbers(self, name: str, given: ArrayLike, least: int, most: int) -> bytes:
        numbers = np.asarray(given)
        if numbers.shape != (self.envs,):
            raise ValueError(f"expected {self.envs} {name}s, one for each game, and not the shape {numbers.shape}")
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"{name}s are whole numbers, not {numbers.dtype}")
        if int(numbers.min()) < least or int(numbers.max()) > most:
            game = next(game for game, number in enumerate(numbers.tolist()) if not least <= number <= most)
            raise ValueError(f"game {game}: {name} {numbers[game]} is not from {least} to {most}")
        return numbers.astype(np.int32).tobytes()
