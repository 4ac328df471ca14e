"""record.py BIN short|full FOLDER [JOBS]: composes seeded cases in FOLDER, and records what release 1 prints."""
import functools
import gzip
import json
import multiprocessing
import subprocess
import sys
from pathlib import Path
from typing import Callable

import arena
import cases
import fields
import wanderer
from cases import Json
from dice import Dice
from random_rules import Composer, Entry, stretched

GAMES = ("classic", "expedition")


class Recorder:
    """Writes one case. Its name is the seed of all its draws."""

    def __init__(self, programs: Path, folder: Path) -> None:
        self.programs, self.folder = programs, folder
        self.dice = Dice(folder.name)
        self.number = int(folder.name.rpartition("-")[2])
        self.game = GAMES[self.number % 2]
        self.flags: list[str] = []
        folder.mkdir(parents=True)

    def output(self, program: str, *flags: str, given: str = "") -> str:
        done = subprocess.run([self.programs / program, *flags], cwd=self.folder, input=given, capture_output=True,
                              text=True)
        if done.returncode:
            raise RuntimeError(f"{self.folder}: release 1 exited with {done.returncode}: {done.stderr}")
        return done.stdout

    def write(self, name: str, *lines: str) -> None:
        (self.folder / name).write_text("".join(f"{line}\n" for line in lines))

    def give(self, flag: str, *documents: Json) -> None:
        self.write(f"{flag}.json", *map(json.dumps, documents))
        self.flags += [f"--{flag}", f"{flag}.json"]

    def built_in_rules(self, game: str) -> Entry:
        self.flags += ["--rules", game]
        return dict(json.loads(self.output("dx-engine", *self.flags, "--print-rules")))

    def composed_rules(self, stretch: int = 1) -> Entry:
        self.give("rules", stretched(Composer(self.dice).rules(), stretch))
        return dict(json.loads(self.output("dx-engine", *self.flags, "--print-rules")))

    def give_player(self, rules: Entry, depth: int) -> None:
        with_kit = "kits" in rules and self.dice.chance(25)
        if with_kit:
            self.flags += ["--kit", self.dice.choice(sorted(rules["kits"]))]
        self.give("player", arena.player(self.dice, rules, depth, with_pack=not with_kit))

    def play(self, count: int, purpose: int) -> str:
        """Returns a script that plays the game straight through, or else saves it and goes on from the save."""
        mode = self.dice.choice(["--onward", "--onward --reveal", "--snapshots", "--snapshots --reveal"])
        self.flags += ["--seed", str(self.number)]
        commands = wanderer.play(self.dice, self.programs / "dx-engine", self.flags + mode.split(), self.folder,
                                 count, purpose)
        if "--onward" in mode and self.dice.chance(15):
            commands = ["keep 1", *commands, "restore 1", *commands[len(commands) // 2:]]
        self.write("commands", *commands)
        engine = f"dx-engine $REVISION {' '.join(self.flags)}"
        if self.dice.chance(75) or "keep 1" in commands:
            return f"{engine} {mode} <commands"
        half = len(commands) // 2
        return (f"{{ head -n {half} commands; echo snapshot; }} |\n"
                f"    {engine} --onward --emit last --fields snapshot |\n"
                """    sed 's/^{"snapshot"://; s/}$//' >"$DX_HOME/save"\n"""
                f"{engine} {mode} <commands\n"
                f'tail -n +{half + 1} commands | dx-engine --load "$DX_HOME/save" {mode}')

    def fight(self, rules: Entry, depth: int) -> str:
        self.give("floors", *(arena.floor(self.dice, rules, depth + below) for below in range(3)))
        self.give_player(rules, depth)
        return self.play(90, 25)


def composed_arena(recorder: Recorder) -> str:
    return recorder.fight(recorder.composed_rules(), recorder.dice.one(1, 1, 2, 3, 9))


def built_in_arena(recorder: Recorder) -> str:
    game = "expedition" if recorder.number % 4 else "classic"
    return recorder.fight(recorder.built_in_rules(game), recorder.dice.one(1, 2, 5, 9, 10, 20, 30))


def deep_game(recorder: Recorder) -> str:
    """Begins on a generated floor, often a boss's, and goes on down."""
    rules, depth = recorder.built_in_rules(recorder.game), [10, 1, 20, 14, 30, 9, 24, 39, 5][recorder.number // 2 % 9]
    recorder.give("floors", json.loads(recorder.output("dx-gen", *recorder.flags, "--seed", str(recorder.number),
                                                       "--floor", str(depth))))
    recorder.give_player(rules, depth)
    return recorder.play(300, 65)


def crowd(recorder: Recorder) -> str:
    """The player draws a crowd, and goes back to the start room, again and again."""
    dice = recorder.dice
    rules = recorder.composed_rules(dice.one(1, 4)) if recorder.number % 3 else recorder.built_in_rules(recorder.game)
    floor = arena.crowded_floor(dice, rules)
    recorder.give("floors", floor)
    recorder.give("player", {**arena.player(dice, rules, 3), "hp": 10 ** 6, "max_hp": 10 ** 6})
    commands = []
    for _ in range(3):
        commands += ["move east"] * dice.randint(1, 9) + [wanderer.any_command(dice) for _ in range(8)]
        commands += ["wait"] * dice.randint(0, 8) + ["travel 1 0"] * 10 + ["wait"] * dice.randint(1, 8)
    recorder.write("commands", *commands)
    return f"dx-engine $REVISION {' '.join(recorder.flags)} --seed 1 --reveal --fields turn,hash,error,events <commands"


def composed_world(recorder: Recorder) -> str:
    """The generator and the bots, under composed rules."""
    rules = recorder.composed_rules()
    recorder.give("player", arena.player(recorder.dice, rules, 3))
    return "\n".join(["dx-gen --rules rules.json --seeds 1-2 --floor 1-6", *(
        f"dx-sim $REVISION {' '.join(recorder.flags)} --policy {policy} --seeds 1-2 --max-turns 400"
        for policy in ("careful", "rush", "random"))])


def generated_floors(recorder: Recorder) -> str:
    first = 20 * (recorder.number // 2) + 1
    return (f"dx-gen --rules {recorder.game} --seeds {first}-{first + 19} --floor 1-32\n"
            f"dx-gen --rules {recorder.game} --seed 地牢{first} --floor 9990-9999")


def bot_runs(recorder: Recorder) -> str:
    batch = recorder.number // 2
    sim = f"dx-sim $REVISION --rules {recorder.game}"
    if recorder.game == "expedition":
        sim += " --kit " + ["wanderer", "tinker", "hunter", "guard", "lamplighter"][batch % 5]
    return "\n".join(f"{sim} --policy {policy} --seeds {runs * batch + 1}-{runs * batch + runs} --max-turns {turns}"
                     for policy, runs, turns in (("careful", 4, 15000), ("rush", 12, 5000), ("random", 12, 1500)))


# How many cases of each kind the short and the full form have.
KINDS: dict[Callable[[Recorder], str], dict[str, int]] = {
    composed_arena: {"short": 220, "full": 2000},
    built_in_arena: {"short": 60, "full": 500},
    deep_game: {"short": 18, "full": 180},
    crowd: {"short": 45, "full": 400},
    composed_world: {"short": 12, "full": 150},
    generated_floors: {"short": 4, "full": 30},
    bot_runs: {"short": 4, "full": 150},
}


def record(programs: Path, folder: Path, job: tuple[Callable[[Recorder], str], int]) -> set[str]:
    """Returns the kinds of field that release 1 printed."""
    compose, number = job
    recorder = Recorder(programs, folder / f"{compose.__name__}-{number}")
    recorder.write("script", compose(recorder))
    output, diagnostics = cases.run(recorder.folder, programs, "")
    if not output.endswith(b'{"exit_status":0}\n'):
        print(f"{recorder.folder}: release 1 failed, which is recorded too: {diagnostics[-300:]}", file=sys.stderr)
    (recorder.folder / "expected.gz").write_bytes(gzip.compress(output, compresslevel=1))
    kinds: set[str] = set()
    for document in cases.documents(output):
        fields.collect_kinds(document, "", kinds)
    return kinds


def main(programs: str, size: str, folder: str, jobs: str = "1") -> None:
    work = [(compose, number) for compose, counts in KINDS.items() for number in range(counts[size])]
    with multiprocessing.Pool(int(jobs)) as pool:
        found = pool.imap_unordered(functools.partial(record, Path(programs).resolve(), Path(folder).resolve()), work)
        kinds = {kind for each in found for kind in each}
    Path(folder, "fields").write_text("".join(f"{kind}\n" for kind in sorted(kinds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
