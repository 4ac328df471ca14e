"""record_samples.py BIN FOLDER: records many games in a new FOLDER, and archives the few that cover the most.

Each also gets a journal of two sittings, and the save between them.
"""
import functools
import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Callable, Iterator

import cases
import exercised
import fields
import record
import wanderer
from cases import Json

CANDIDATES = {record.built_in_arena: 260, record.deep_game: 18, record.composed_arena: 110}


class SampleRecorder(record.Recorder):
    def play(self, count: int, purpose: int) -> str:
        self.flags += ["--seed", str(self.number)]
        commands = wanderer.play(self.dice, self.programs / "dx-engine", [*self.flags, "--onward"], self.folder,
                                 count, purpose)
        self.write("commands", *commands)
        return f"dx-engine $REVISION {' '.join(self.flags)} --onward {self.dice.one('', '--reveal')} <commands"


def combinations(rules: Json, state: Json) -> Iterator[str]:
    """What composed rules may bring together."""
    player, types = state["player"], [event["type"] for event in state["events"]]
    for event in state["events"]:
        if event["type"] == "unleash":
            move = rules["moves"][event["move"]]
            yield from (f"move {move['mechanism']} {field}" for field in ("effect", "leaves") if field in move["blow"])
        if event["type"] == "skill":
            skill = rules["skills"][event["skill"]]
            yield f"skill {skill['mechanism']} {'effect' in skill.get('blow', {})} {'effect_start' in types}"
            yield f"skill {skill['mechanism']} {rules['effects'].get(skill.get('effect'), {}).get('mechanism')}"
        if event["type"] in ("use", "shatter"):
            item = rules["items"][event["item"]]
            does = [field for field in ("gives", "cures", "effect", "magic", "leaves")
                    if field in item or field in item.get("blow", {})]
            yield f"{event['type']} {does if len(does) > 3 else len(does)} {item.get('magic')}"
    if "hit" in types:
        stealing = sum(rules["skills"][skill["id"]]["mechanism"] == "lifesteal" for skill in player["skills"])
        yield f"lifesteal {min(stealing, 2)} {'heal' in types}"
        yield f"reveal_map {rules['floors']['reveal_map']}"
        yield f"starving {bool(rules.get('hunger')) and not player.get('food')}"
        yield from (f"tile {name} {tile['glyph']}" for name, tile in rules["tiles"].items())
    for stack in player.get("pack", []) if "shot" in types and "hit" in types else []:
        item = rules["items"][stack["kind"]]
        if stack.get("worn") and item["slot"] == "ammo":
            yield f"ammunition {'blast' in item['blow']} {'leaves' in item['blow']}"
    yield f"shoves {min(types.count('shove'), 3)}"


def moments(states: list[Json]) -> Iterator[str]:
    for number, state in enumerate(states):
        verb = (state["command"] or "").split(" ")[0]
        yield f"{state['mode']} {verb if not state['error'] else state['error']['code']}"
        for event in state["events"]:
            yield f"{event['type']} {event.get('by')} {event.get('on_player')}"
            if event["type"] == "floor" and number > len(states) // 2:
                yield f"a save goes on to a floor {len(state['tiles'][0]) > 20}"
            if event["type"] == "stairs":
                yield f"stairs on floor {state['floor']} {len(state['tiles'][0]) > 20}"


def candidate(programs: Path, folder: Path, job: tuple[Callable[[record.Recorder], str], int]) -> tuple[Path, set[str]]:
    compose, number = job
    recorder = SampleRecorder(programs, folder / f"{compose.__name__}-{number}")
    recorder.write("script", compose(recorder))
    states = exercised.whole_states(cases.documents(cases.run(recorder.folder, programs, "")[0]))
    rules = json.loads(recorder.output("dx-engine", *recorder.flags, "--print-rules"))
    found = set(moments(states))
    if rules["id"] in exercised.GAMES:
        found |= exercised.in_case(rules, recorder.folder, states)
    else:
        found |= {each for state in states for each in combinations(rules, state)}
    return recorder.folder, {f"{rules['id']} {each}" for each in found}


def fewest(candidates: dict[Path, set[str]]) -> Iterator[tuple[str, Path]]:
    wanted = {each for found in candidates.values() for each in found}
    while wanted:
        best = max(candidates, key=lambda case: len(candidates[case] & wanted))
        wanted -= candidates[best]
        yield min(candidates[best]).split()[0], best


def shell(programs: Path, case: Path, script: str) -> None:
    subprocess.run(["sh", "-ec", script], cwd=case, check=True,
                   env={"PATH": f"{programs}:{os.environ['PATH']}", "DX_HOME": "home"})


def add_stored_files(programs: Path, case: Path, kinds: set[str]) -> None:
    game = (case / "script").read_text().strip()
    start = game.partition(" --onward")[0]
    load = "dx-engine --load save.json --floors floors.json"
    half = len((case / "commands").read_text().splitlines()) // 2
    shell(programs, case, f"""
        replies=$(head -n {half} commands | {start} --snapshots | dx-save track | wc -l)
        dx-save export >save.json
        tail -n +$replies commands >later-commands
        {load} --snapshots <later-commands | dx-save track >/dev/null
        mv home/*/*.jsonl journal.jsonl
        rm -r home""")
    shown = "--fields turn,floor,mode,hash,events"
    (case / "script").write_text(f"{game}\ndx-replay {shown} journal.jsonl\n{load} --onward {shown} <later-commands\n")
    output = cases.run(case, programs, "")[0]
    assert output.endswith(b'{"exit_status":0}\n'), case
    (case / "expected").write_bytes(output)
    for document in cases.documents(output):
        fields.collect_kinds(document, "", kinds)


def add_whole_run(programs: Path, case: Path, game: str) -> None:
    """All thirty floors, played by the careful bot from an ordinary start."""
    case.mkdir()
    shell(programs, case, f"""
        seed=$(dx-sim --rules {game} --seeds 1-12 --max-floor 30 --max-turns 30000 |
            jq -rs 'map(select(.floor >= 30)) | min_by(.turns).seed')
        dx-sim --rules {game} --seeds $seed --max-floor 30 --bot 'dx-bot | tee commands' >/dev/null
        dx-engine --rules {game} --seed $seed --snapshots <commands | dx-save track >/dev/null
        mv home/*/*.jsonl journal.jsonl
        rm -r home commands""")
    (case / "script").write_text("dx-replay --verify journal.jsonl >/dev/null\ndx-replay --emit last journal.jsonl\n")
    (case / "expected").write_bytes(cases.run(case, programs, "")[0])


def archive(folder: Path, game: str) -> None:
    subprocess.run(["tar", "--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mtime=@0", "-cJf",
                    f"{game}.tar.xz", game], cwd=folder, check=True)


def main(programs: Path, folder: Path) -> None:
    folder.mkdir()
    work = [(compose, 10000 + number) for compose, count in CANDIDATES.items() for number in range(count)]
    with multiprocessing.Pool() as pool:
        candidates = dict(pool.map(functools.partial(candidate, programs, folder / "candidates"), work, chunksize=4))
    kinds: dict[str, set[str]] = {}
    for game, case in fewest(candidates):
        add_stored_files(programs, shutil.copytree(case, folder / game / case.name), kinds.setdefault(game, set()))
    add_whole_run(programs, folder / "expedition" / "whole_run", "expedition")
    for game in kinds:
        (folder / game / "fields").write_text("".join(f"{kind}\n" for kind in sorted(kinds[game])))
        archive(folder, game)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
