"""record_samples.py BUILD FOLDER: records many games in a new FOLDER, and archives the few that cover the most."""
import functools
import itertools
import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Callable, Iterator

import arena
import cases
import exercised
import exercised_delve
import fields
import record
import wanderer
from cases import Json
from dice import Dice

ROOT = Path(__file__).resolve().parents[2]
# The legend and an error's message are wording, which may improve.
SHOWN = ",".join("error.code" if name == "error" else name
                 for name in json.loads((ROOT / "schemas/state.schema.json").read_text())["properties"]
                 if name not in ("legend", "snapshot", "last"))
BRIEF = "--fields turn,floor,mode,hash,events"
MODS = sorted(file.stem for file in (ROOT / "lib/rules/mods").glob("*.json"))
SETTINGS = """{"type": "settings", "version": 1, "language": "zh_CN", "theme": "colorblind", "symbols": "ascii",
 "animation": 0, "preset": "vi", "hints": false, "keys": {"reference": ["f3"]}}
"""
wanderer.WEIGHTS["step"] = 12


class SampleRecorder(record.Recorder):
    def script(self, commands: list[str]) -> str:
        self.write("commands", *commands)
        more = self.dice.one("", "", "--reveal", "--explain")
        return f"dx-engine --revision 2 {' '.join(self.flags)} --onward {more} --fields {SHOWN} <commands"

    def play(self, count: int, purpose: int) -> str:
        self.flags += ["--seed", str(self.number)]
        return self.script(wanderer.play(self.dice, self.programs / "dx-engine", [*self.flags, "--onward"],
                                         self.folder, count, purpose))

    def play_with_bot(self, count: int, purpose: int, first: list[str]) -> str:
        """The bot of habits gives `purpose` percent of the commands, after those of `first`."""
        self.flags += ["--seed", str(self.number)]
        commands: list[str] = []
        start = functools.partial(subprocess.Popen, cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  text=True)
        with start([self.programs / "dx-engine", *self.flags]) as engine, \
                start([self.programs / "dx-bot", "--policy", "habit"]) as bot:
            assert engine.stdin and engine.stdout and bot.stdin and bot.stdout
            for line in engine.stdout:
                state = json.loads(line)
                if state["mode"] in ("dead", "won", "quit") or len(commands) == count:
                    break
                print(line, end="", file=bot.stdin, flush=True)
                advice = bot.stdout.readline().strip()
                if first:
                    commands.append(first.pop(0))
                elif self.dice.chance(purpose) and advice not in ("", "quit"):
                    commands.append(advice)
                else:
                    commands.append(wanderer.choose(self.dice, state, 0))
                print(commands[-1], file=engine.stdin, flush=True)
        return self.script(commands)


def in_turn(recorder: SampleRecorder, names: list[str], count: int) -> list[str]:
    """So many cases between them have every name."""
    return [names[(recorder.number * count + i) % len(names)] for i in range(count)]


def delver(recorder: SampleRecorder, rules: Json, depth: int) -> Json:
    dice: Dice = recorder.dice
    carried = [name for name in arena.ids(rules, "items") if rules["items"][name].get("carried")]
    pack: list[Json] = []
    worn = {None}
    for name in dict.fromkeys(in_turn(recorder, carried, 3) + dice.several(carried, 6, 6)):
        slot = rules["items"][name].get("slot")
        affixes = [affix for affix, entry in rules["affixes"].items() if slot in entry["slots"]] if slot else []
        pack.append({"kind": name, **dice.some(60, affix=dice.among(affixes)),
                     **({"worn": True} if slot not in worn else {})})
        worn.add(slot)
    skills, active = [], 0
    for name in dict.fromkeys(in_turn(recorder, sorted(rules["skills"]), 3) + dice.several(rules["skills"], 5, 5)):
        is_active = "do" in rules["skills"][name] or "like" in rules["skills"][name]
        active += is_active
        skills += [{"id": name}] if active <= rules["learning"]["active"] or not is_active else []
    hp = dice.one(30, 90, 200) + 10 * depth
    return {"hp": hp * 4 // 5, "max_hp": hp, "attack": 3 + depth // 2, "gold": dice.one(0, 900, 900), "pack": pack,
            "skills": skills}


def begin_delve(recorder: SampleRecorder) -> Json:
    rules = recorder.built_in_rules("delve")
    recorder.flags += ["--kit", recorder.dice.choice(sorted(rules["kits"]))]
    return rules


def delve_fight(recorder: SampleRecorder) -> str:
    rules, dice = begin_delve(recorder), recorder.dice
    depth = dice.randint(1, 11)
    floor: Json = {**arena.floor(dice, rules, depth), "rooms": []}
    floor["enemies"] = floor["enemies"][:4]
    for enemy, kind in zip(floor["enemies"], in_turn(recorder, sorted(rules["enemies"]), 2)):
        enemy.update(kind=kind, hp=None, defense=None)
    floor["enemies"] = [{key: value for key, value in enemy.items() if value is not None} for enemy in floor["enemies"]]
    things = [floor["start"], *floor["enemies"], *floor["items"], *floor["hazards"]]
    taken = [(thing["x"], thing["y"]) for thing in things]
    glyphs = [tile["glyph"] for name, tile in rules["tiles"].items() if name != "player"]
    strewn = in_turn(recorder, glyphs, 1) + dice.several(glyphs, 2, 2)
    floor["tiles"] = ["".join(dice.choice(strewn) if (x, y) not in taken and (tile != "#" and dice.chance(15)) else
                              "." if tile in ":^" else tile for x, tile in enumerate(row))
                      for y, row in enumerate(floor["tiles"])]
    recorder.give("floors", floor)
    recorder.give("player", delver(recorder, rules, depth))
    return recorder.play_with_bot(70, dice.one(20, 60), ["wait"] * dice.one(0, 0, 6))


def delve_shop(recorder: SampleRecorder) -> str:
    rules, depth = begin_delve(recorder), recorder.dice.randint(1, 11)
    recorder.give("floors", {"floor": depth, "tiles": [".SL>"], "start": {"x": 0, "y": 0}})
    recorder.give("player", {"gold": 9000, "hp": 9, "max_hp": 40})
    wares = [f"buy {name}" for name in rules["wares"]]
    recorder.flags += ["--seed", str(recorder.number)]
    commands = ["move east", *wares, "move east", *wares, "move east", *wares]
    states = recorder.output("dx-engine", *recorder.flags, "--fields", "error", given="\n".join(commands)).splitlines()
    return recorder.script([command for command, state in zip(commands, states[1:]) if not json.loads(state)["error"]])


def delve_descent(recorder: SampleRecorder) -> str:
    """Begins on a generated floor, and goes on down."""
    rules, depth = begin_delve(recorder), recorder.number % 12 + 1
    recorder.give("floors", json.loads(recorder.output("dx-gen", "--rules", "delve", "--seed", str(recorder.number),
                                                       "--floor", str(depth))))
    recorder.give("player", {**delver(recorder, rules, depth), "hp": 400, "max_hp": 400})
    return recorder.play_with_bot(160, 90, [])


def delve_boss(recorder: SampleRecorder) -> str:
    rules, depth = begin_delve(recorder), 4 * (recorder.number % 3 + 1)
    recorder.give("floors", json.loads(recorder.output("dx-gen", "--rules", "delve", "--seed", str(recorder.number),
                                                       "--floor", str(depth))))
    recorder.give("player", {**delver(recorder, rules, depth), "hp": 900, "max_hp": 900, "attack": 4 + depth})
    return recorder.play_with_bot(200, 100, [])


def composed_rules(recorder: SampleRecorder) -> str:
    number = str(recorder.number)
    subprocess.run([recorder.programs.parent / "properties", "write", number, number], cwd=recorder.folder, check=True,
                   capture_output=True)
    (recorder.folder / f"{number}.json").rename(recorder.folder / "rules.json")
    commands = recorder.folder / f"{number}.commands"
    recorder.flags += ["--rules", "rules.json", "--seed", number]
    script = recorder.script(commands.read_text().splitlines())
    commands.unlink()
    return script


def installed_mod(recorder: SampleRecorder) -> str:
    """The whole rules are kept, so the installed file is free to improve."""
    whole = recorder.output("dx-engine", "--rules", MODS[recorder.number % len(MODS)], "--print-rules")
    recorder.give("rules", json.loads(whole))
    return recorder.play_with_bot(80, 75, [])


def corrected_fight(recorder: SampleRecorder) -> str:
    return record.built_in_arena(recorder) if recorder.number % 2 else record.composed_arena(recorder)


# The archive that each kind goes in, and how many are played.
CANDIDATES: dict[Callable[[SampleRecorder], str], tuple[str, int]] = {
    delve_fight: ("delve", 420), delve_shop: ("delve", 90), delve_descent: ("delve", 48),
    delve_boss: ("delve", 72),
    composed_rules: ("vocabulary", 150), installed_mod: ("mods", len(MODS)), corrected_fight: ("revision-2", 150)}


def moments(states: list[Json]) -> Iterator[str]:
    for state in states:
        yield f"{state['mode']} {state['error']['code'] if state['error'] else (state['command'] or '').split(' ')[0]}"
        yield from (f"{event['type']} {event.get('by')} {event.get('on_player')}" for event in state["events"])


def words(value: Json) -> Iterator[str]:
    """Every key of some rules, which is every step, condition and trigger that they use."""
    if isinstance(value, dict):
        yield from (f"word {key}" for key in value if not key[-1].isdigit())
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from words(inner)


def candidate(programs: Path, folder: Path, job: tuple[Callable[[SampleRecorder], str], int]) -> tuple[Path, set[str]]:
    compose, number = job
    archive = CANDIDATES[compose][0]
    recorder = SampleRecorder(programs, folder / archive / f"{compose.__name__}-{number}")
    recorder.write("script", compose(recorder))
    output = cases.run(recorder.folder, programs, "")[0]
    states = exercised.whole_states(cases.documents(output))
    if not output.endswith(b'{"exit_status":0}\n'):
        return recorder.folder, set()
    found = set(moments(states))
    if archive == "delve":
        rules = delve_rules(programs)
        found |= {entry for state in states for entry in exercised_delve.in_state(rules, state)}
    elif archive == "vocabulary":
        found |= set(words(json.loads((recorder.folder / "rules.json").read_text())))
    elif archive == "mods":
        found = {recorder.folder.name}
    else:
        found = corrections_met(recorder, states)
    return recorder.folder, {f"{archive} {each}" for each in found}


@functools.cache
def delve_rules(programs: Path) -> Json:
    return json.loads(subprocess.check_output([programs / "dx-engine", "--rules", "delve", "--print-rules"]))


def corrections_met(recorder: SampleRecorder, states: list[Json]) -> set[str]:
    """What happens on the first turn that revision 1 plays otherwise."""
    before = recorder.output("dx-engine", "--revision", "1", *recorder.flags, "--onward", "--fields", "hash",
                             given=(recorder.folder / "commands").read_text())
    for state, line in zip(states, before.splitlines()):
        if state["hash"] != json.loads(line)["hash"]:
            return set(moments([state]))
    return set()


def fewest(candidates: dict[Path, set[str]]) -> Iterator[Path]:
    wanted = {each for found in candidates.values() for each in found}
    while wanted:
        best = max(candidates, key=lambda case: len(candidates[case] & wanted))
        wanted -= candidates[best]
        yield best


def shell(programs: Path, case: Path, script: str) -> None:
    subprocess.run(["sh", "-ec", script], cwd=case, check=True, stderr=subprocess.DEVNULL,
                   env={"PATH": f"{programs}:{os.environ['PATH']}", "DX_HOME": "home"})


def add_stored_files(programs: Path, case: Path) -> None:
    """A journal of two sittings, and the save between them."""
    game = (case / "script").read_text().strip()
    start = game.partition(" --onward")[0]
    load = "dx-engine --load save.json" + (" --floors floors.json --same-floors" if "floors.json" in game else "")
    half = len((case / "commands").read_text().splitlines()) // 2
    shell(programs, case, f"""
        replies=$(head -n {half} commands | {start} --snapshots | dx-save track | wc -l)
        dx-save export >save.json
        tail -n +$replies commands >later-commands
        {load} --snapshots <later-commands | dx-save track >/dev/null
        mv home/*/*.jsonl journal.jsonl
        rm -r home""")
    (case / "script").write_text(f"{game}\ndx-replay {BRIEF} journal.jsonl\n{load} --onward {BRIEF} <later-commands\n")


def add_whole_run(programs: Path, case: Path, kit: str, prize: str) -> None:
    """The planner's win from an ordinary start, over the boss that gives `prize`, as a journal and as a pack."""
    case.mkdir()
    shell(programs, case, f"""
        for seed in $(seq 40); do
            dx-sim --rules delve --kit {kit} --seeds $seed --bot 'dx-bot --policy planner | tee commands' |
                jq -e '.outcome == "won" and any(.gear[]; . == "{prize}")' >/dev/null && break
        done
        dx-engine --rules delve --kit {kit} --seed $seed --snapshots <commands | dx-save track >/dev/null
        mv home/*/*.jsonl journal.jsonl
        dx-replay --pack journal.jsonl >run.pack
        rm -r home commands""")
    (case / "script").write_text(f"dx-replay {BRIEF} journal.jsonl\ndx-replay --emit last --fields {SHOWN} run.pack\n"
                                 "dx-replay --audit run.pack\n")


def add_generated_floors(case: Path) -> None:
    case.mkdir()
    (case / "script").write_text("dx-gen --rules delve --seeds 1-25 --floor 1-12\n")


def add_other_formats(programs: Path, case: Path, runs: list[Path]) -> None:
    """Records, settings, a rigged run, a golden folder, lines of runs, and the protocol of dx-env."""
    case.mkdir(parents=True)
    (case / "config.json").write_text(SETTINGS)
    shell(programs, case, f"""
        for run in {' '.join(map(str, runs))}; do dx-replay "$run" | dx-records track --strict >/dev/null; done
        mv home records && rm -r records/locks
        printf '%s\\n' explore 'force critical' 'force drop' explore |
            dx-engine --rules expedition --seed 1 --rigged --snapshots | dx-save track >/dev/null
        dx-save export >rigged-save.json
        mv home/saves/default.jsonl rigged.jsonl
        dx-test new golden {runs[0]} --turn 900 >/dev/null
        dx-sim --rules delve --policy habit --seeds 1-6 --fair --salt kept >runs.jsonl
        rm -r home""")
    (case / "requests").write_bytes(b"DX\1r\0\0\0\0" + b"".join(
        b"DX\1s\4\0\0\0" + action.to_bytes(4, "little") for action in (7, 0, 1, 2, 3, 4, 7, 14, 9, 7) * 6))
    (case / "script").write_text(f"""cp -R records/. "$DX_HOME"
mkdir "$DX_HOME/dx" && cp config.json "$DX_HOME/dx"
dx-records show --json
dx-engine --rules delve --seed 1 </dev/null | dx-tui --dump | LC_ALL=C grep -q '[^ -~]'
dx-replay {BRIEF},rigged,forced,standard rigged.jsonl
dx-engine --load rigged-save.json {BRIEF},rigged,forced,standard </dev/null
dx-test golden >/dev/null
dx-sim report --json runs.jsonl
for rules in classic expedition delve; do
    dx-env --describe --rules $rules --revision 2 | jq -c 'del(.glyphs)'
    dx-env --envs 1 --rules $rules --revision 2 --seed 1 <requests | cksum
done
""")


def archive(programs: Path, folder: Path) -> None:
    kinds: set[str] = set()
    for case in cases.find_all(folder):
        output = cases.run(case, programs, "")[0]
        assert output.endswith(b'{"exit_status":0}\n'), case
        (case / "expected").write_bytes(output)
        for document in cases.documents(output):
            fields.collect_kinds(document, "", kinds)
    (folder / "fields").write_text("".join(f"{kind}\n" for kind in sorted(kinds)))
    subprocess.run(["tar", "--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mtime=@0", "-cJf",
                    f"{folder.name}.tar.xz", folder.name], cwd=folder.parent, check=True)


def main(build: Path, folder: Path) -> None:
    programs = build / "bin"
    folder.mkdir()
    work = [(compose, 20000 + number) for compose, (_, count) in CANDIDATES.items() for number in range(count)]
    with multiprocessing.Pool() as pool:
        candidates = dict(pool.map(functools.partial(candidate, programs, folder / "candidates"), work, chunksize=4))
    for place, case in enumerate(fewest(candidates)):
        kept = shutil.copytree(case, folder / case.parent.name / case.name)
        if place % 4 == 0 and '"dead"' not in cases.run(kept, programs, "")[0].decode():
            add_stored_files(programs, kept)
    for kit, prize in zip(delve_rules(programs)["kits"], itertools.cycle(("smiths_hammer", "linchpin"))):
        add_whole_run(programs, folder / "delve" / f"whole_run-{kit}", kit, prize)
    add_generated_floors(folder / "delve" / "generated_floors")
    add_other_formats(programs, folder / "formats" / "others", sorted(folder.glob("delve/whole_run-*/journal.jsonl")))
    for name in sorted({"formats", *(name for name, _ in CANDIDATES.values())}):
        archive(programs, folder / name)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
