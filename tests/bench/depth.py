"""Measures whether a game is deep: plays each class with the bots, and prints each claim with its figure."""
import argparse
import collections
import dataclasses
import itertools
import json
import pathlib
import statistics
import subprocess
import tempfile
from typing import Any, Iterable, Iterator

Json = dict[str, Any]
Runs = list[Json]


@dataclasses.dataclass(frozen=True)
class Form:
    first_seed: int
    runs: int  # of planner, for each class
    ablation_runs: int
    habit_runs: int


# Only the quick form is for tuning, and so the seeds of the full one stay fresh.
FORMS = {"full": Form(1_500_001, 200, 40, 200), "quick": Form(1, 8, 4, 40)}
SEEDS_A_CLASS = 10_000
MOST_TURNS = 30_000
FLOOR_SEEDS = 40


@dataclasses.dataclass(frozen=True)
class Row:
    claim: str
    figure: str
    target: str
    met: bool


@dataclasses.dataclass
class Results:
    """Each list of runs is in the order of its seeds, and is keyed by its class."""

    book: Json
    planner: dict[str, Runs]
    habit: dict[str, Runs]
    plain_monsters: dict[str, Runs]
    without_terrain: dict[str, Runs]
    without_skills: dict[str, Runs]
    floors: Runs


def lines_of(*command: str) -> Runs:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(command)}\n{done.stderr}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def is_thing(monster: Json) -> bool:
    return "inert" in monster.get("flags", [])


def plain_monsters(rules: str, book: Json) -> Json:
    """A mod in which monsters only walk up and hit. A boss's death still gives its prize and opens the way."""
    def stripped(monster: Json, keeps_death: bool) -> Json:
        patch: Json = {key: None for key in ("behavior", "moves", "melee", "bonuses", "leaves") if key in monster}
        hooks = {hook: None for hook in monster.get("on", {}) if not (keeps_death and hook == "death")}
        return patch | ({"on": hooks} if hooks else {})

    return {"extends": rules,
            "monsters": stripped(book.get("monsters", {}), True),
            "enemies": {name: stripped(monster, monster.get("boss", False))
                        for name, monster in book["enemies"].items() if not is_thing(monster)}}


def measure(flags: argparse.Namespace, form: Form, folder: pathlib.Path) -> Results:
    rules = str(pathlib.Path(flags.rules).resolve()) if flags.rules.endswith(".json") else flags.rules
    book = lines_of("dx-engine", "--rules", rules, "--seed", "1")[0]["legend"]["rulebook"]
    mod = folder / "plain-monsters.json"
    mod.write_text(json.dumps(plain_monsters(rules, book)))

    def play(name: str, count: int, game: str, *policy: str) -> dict[str, Runs]:
        played = {}
        for place, kit in enumerate(sorted(book["kits"])):
            first = form.first_seed + place * SEEDS_A_CLASS
            if count and kit in (flags.kits or book["kits"]):
                played[kit] = lines_of("dx-sim", "--rules", game, "--kit", kit, "--jobs", str(flags.jobs),
                                       "--seeds", f"{first}-{first + count - 1}", "--max-turns", str(MOST_TURNS),
                                       "--policy", *policy)
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(run) + "\n" for run in pooled(played)))
        return played

    planner = ("planner", "--effort", str(flags.effort))
    return Results(
        book=book,
        habit=play("habit", form.habit_runs, rules, "habit"),
        plain_monsters=play("plain-monsters", form.habit_runs, str(mod), "habit"),
        planner=play("planner", form.runs, rules, *planner),
        without_terrain=play("without-terrain", form.ablation_runs, rules, *planner, "--without", "terrain"),
        without_skills=play("without-skills", form.ablation_runs, rules, *planner, "--without", "skills"),
        floors=lines_of("dx-gen", "--rules", rules, "--seeds", f"{form.first_seed}-{form.first_seed + FLOOR_SEEDS - 1}",
                        "--floor", f"1-{book['floors']['victory_floor']}"))


def pooled(by_class: dict[str, Runs]) -> Runs:
    return [run for runs in by_class.values() for run in runs]


def winners(runs: Runs) -> Runs:
    return [run for run in runs if run["outcome"] == "won"]


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0


def win_rate(runs: Runs) -> float:
    return percent(len(winners(runs)), len(runs))


def listed(figures: Iterable[tuple[object, float]]) -> str:
    return ", ".join(f"{name} {figure:.0f}%" for name, figure in figures)


def thinking_pays(results: Results) -> Iterator[Row]:
    rates = {kit: win_rate(runs) for kit, runs in results.planner.items()}
    if rates:
        yield Row("Thinking pays", f"planner wins: {listed(rates.items())}", "35-70% each",
                  all(35 <= rate <= 70 for rate in rates.values()))
    habit = win_rate(pooled(results.habit))
    by_class = listed((kit, win_rate(runs)) for kit, runs in results.habit.items())
    yield Row("Thinking pays", f"habit wins {habit:.1f}%: {by_class}", "under 10% in all", habit < 10)


def ablations(results: Results) -> Iterator[Row]:
    """Each is set against the whole game on the same seeds."""
    for claim, what, whole, ablated, least in (
            ("Monsters matter", "against plain monsters habit", results.habit, results.plain_monsters, 30),
            ("The room matters", "without terrain planner", results.planner, results.without_terrain, -15),
            ("Skills matter", "without skills planner", results.planner, results.without_skills, -25)):
        if not ablated:
            continue
        before = win_rate([run for kit, runs in ablated.items() for run in whole[kit][:len(runs)]])
        after = win_rate(pooled(ablated))
        yield Row(claim, f"{what} wins {after:.0f}% for {before:.0f}%: {after - before:+.0f} points",
                  f"{least:+d} or beyond", (after - before) / least >= 1)


def talents_of(book: Json) -> set[str]:
    return {name for name, skill in book["skills"].items() if skill.get("offered", True)}


def weapons_of(book: Json) -> set[str]:
    return {name for name, item in book["items"].items() if item.get("slot") in ("weapon", "bow")}


def build_of(book: Json, run: Json) -> set[str]:
    """Its talents and gear. The skills that a class starts with are no talents."""
    return {skill["id"] for skill in run["skills"]} & talents_of(book) | set(run["gear"])


def builds_differ(results: Results) -> Iterator[Row]:
    commonest, likeness = {}, {}
    for kit, runs in results.planner.items():
        builds = [build_of(results.book, run) for run in winners(runs)]
        if len(builds) < 2:
            continue
        weapon, count = max(((weapon, sum(weapon in build for build in builds))
                             for weapon in sorted(weapons_of(results.book))), key=lambda pair: pair[1])
        commonest[f"{kit} {weapon}"] = percent(count, len(builds))
        likeness[kit] = statistics.mean(percent(len(a & b), len(a | b)) for a, b in itertools.combinations(builds, 2))
    complete = len(likeness) == len(results.planner)
    lack = "" if complete else " (a class has under two wins)"
    yield Row("Builds differ", f"commonest weapon in wins: {listed(commonest.items())}{lack}", "at most 50% each",
              complete and max(commonest.values()) <= 50)
    yield Row("Builds differ", f"two winners share: {listed(likeness.items())}{lack}", "under 35% each",
              complete and max(likeness.values()) < 35)


def is_healing(item: Json) -> bool:
    gives = item.get("gives", {})
    steps = item.get("use", {}).get("do", [])
    heals = "heal" in gives or "heal_percent" in gives or any("heal" in step for step in steps)
    return heals and "max_hp" not in gives


def no_dead_weight(results: Results) -> Iterator[Row]:
    book = results.book
    won = winners(pooled(results.planner))
    relics = {name for name, item in book["items"].items() if item.get("passive")}
    wanted = weapons_of(book) | relics | talents_of(book)
    unused = sorted(wanted.difference(*(build_of(book, run) for run in won)))
    yield Row("Nothing is dead weight", f"{len(unused)} of {len(wanted)} are in no win: {' '.join(unused)}", "none",
              not unused)
    left = statistics.median(sum(count for name, count in run["pack"].items() if is_healing(book["items"][name]))
                             for run in won) if won else None
    yield Row("Nothing is dead weight", f"winners' healing items, median: {left}", "at most 3",
              left is not None and left <= 3)


def runs_differ(results: Results) -> Iterator[Row]:
    """On the floors that dx-gen prints: the share of one seed's kinds that another has too."""
    depth = results.book["floors"]["victory_floor"]
    things = {name for name, monster in results.book["enemies"].items() if is_thing(monster)}
    for key, left_out, most in (("enemies", things, 60), ("items", set(), 50)):
        kinds = [{entry["kind"] for floor in results.floors[first:first + depth] for entry in floor[key]} - left_out
                 for first in range(0, len(results.floors), depth)]
        share = statistics.mean(percent(len(a & b), len(a)) for a, b in itertools.permutations(kinds, 2))
        yield Row("Runs differ", f"two seeds share {share:.0f}% of their kinds of {key}", f"under {most}%",
                  share < most)


def no_dead_time(results: Results) -> Iterator[Row]:
    runs = pooled(results.planner)
    dead = [run for run in runs if run["outcome"] == "dead"]
    last = results.book["floors"]["victory_floor"]
    tolls = {floor: percent(sum(run["floor"] == floor for run in dead), sum(run["floor"] >= floor for run in runs))
             for floor in range(1, last + 1)}
    yield Row("No dead time", f"killed of those who reach floor {listed((f'{n}:', t) for n, t in tolls.items())}",
              "1-15% from floor 3, most on the last",
              all(1 <= tolls[floor] <= 15 for floor in range(3, last + 1)) and tolls[last] == max(tolls.values()))
    causes = [(cause, percent(count, len(dead)))
              for cause, count in collections.Counter(run["cause"] for run in dead).most_common(4)]
    yield Row("No dead time", f"of {len(dead)} deaths: {listed(causes)}", "at most 15% each",
              bool(causes) and causes[0][1] <= 15)


def no_padding(results: Results) -> Iterator[Row]:
    runs = pooled(results.planner)
    commands = statistics.median(run["commands"] for run in winners(runs)) if winners(runs) else None
    yield Row("No padding", f"commands in a win, median: {commands}", "under 2,000",
              commands is not None and commands < 2000)
    plain = percent(sum(run["plain_commands"] for run in runs), sum(run["fight_commands"] for run in runs))
    yield Row("No padding", f"with an enemy in sight, {plain:.0f}% are plain blows, shots or waits", "under 50%",
              plain < 50)


def rows_of(results: Results) -> list[Row]:
    parts = [thinking_pays, ablations, builds_differ, no_dead_weight, runs_differ, no_dead_time, no_padding]
    return [row for part in (parts if results.planner else [thinking_pays, ablations, runs_differ])
            for row in part(results)]


def print_stalls(results: Results) -> None:
    """They count as losses, and each is a fault of a bot or of the game."""
    for name in ("planner", "habit", "plain_monsters", "without_terrain", "without_skills"):
        stalls = [f"{run['kit']} {run['seed']} ({run['outcome']} on floor {run['floor']})"
                  for run in pooled(getattr(results, name)) if run["outcome"] not in ("won", "dead")]
        if stalls:
            print(f"Neither won nor died, {name}: {len(stalls)}, such as {', '.join(stalls[:5])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--form", choices=FORMS, default="full")
    parser.add_argument("--rules", default="delve", help="a game with kits and a last floor, or a mod's file")
    parser.add_argument("--kits", nargs="+", help="only these classes")
    parser.add_argument("--runs", type=int, help="of planner, for each class; 0 measures habit alone")
    parser.add_argument("--ablation-runs", type=int, help="of planner, for each class and ablation")
    parser.add_argument("--effort", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", type=pathlib.Path, help="a folder for the runs' lines, which dx-sim report reads")
    flags = parser.parse_args()
    form = FORMS[flags.form]
    runs = form.runs if flags.runs is None else flags.runs
    ablation_runs = form.ablation_runs if flags.ablation_runs is None else flags.ablation_runs
    form = dataclasses.replace(form, runs=runs, ablation_runs=min(runs, ablation_runs))

    with tempfile.TemporaryDirectory() as scratch:
        folder = flags.keep or pathlib.Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        results = measure(flags, form, folder)
    print(f"{flags.rules}, seeds from {form.first_seed:,}. For each class: {form.runs} runs of planner at effort "
          f"{flags.effort}, {form.ablation_runs} of each ablation of it, and {form.habit_runs} of habit.")
    for row in rows_of(results):
        print(f"{'met   ' if row.met else 'MISSED'} {row.claim}: {row.figure} [{row.target}]")
    print_stalls(results)


if __name__ == "__main__":
    main()
