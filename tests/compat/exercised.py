"""exercised.py BIN FOLDER: fails if a built-in game has an entry that no sample under FOLDER puts to work."""
import json
import subprocess
import sys
from pathlib import Path
from typing import Iterable, Iterator

import cases
from cases import Json

GAMES = ("classic", "expedition")
# The events that show an entry at work, by the catalog and the event's field for it.
EVIDENCE = {
    ("enemies", "kind"): ("kill",),
    ("moves", "move"): ("unleash",),
    ("items", "item"): ("use", "throw", "identify"),
    ("items", "look"): ("identify",),
    ("recipes", "recipe"): ("craft",),
    ("wares", "ware"): ("buy",),
    ("effects", "effect"): ("effect_start",),
    ("hazards", "hazard"): ("hazard",),
    ("story", "story"): ("story",),
}
# The event, and its `by`, in which a passive skill or a piece of gear has a part.
PASSIVE_EVIDENCE = {"auto_lock": "hit shot", "pierce": "hit shot", "cheap_shots": "shot", "xp_bonus": "kill",
                    "gold_bonus": "kill", "lifesteal": "hit melee", "mana_regen": "skill"}
GEAR_EVIDENCE = {"weapon": "hit melee", "bow": "hit shot", "ammo": "hit shot"}


def required(rules: Json) -> set[str]:
    catalogs = {catalog for catalog, _ in EVIDENCE} | {"kits", "achievements"}
    return ({f"{catalog}.{name}" for catalog in catalogs for name in rules.get(catalog, {})} |
            {f"skills.{name} level {level + 1}" for name in rules["skills"]
             for level in range(rules["learning"]["levels"])})


def in_events(rules: Json, events: list[Json]) -> Iterator[str]:
    for event in events:
        for (catalog, field), types in EVIDENCE.items():
            if event["type"] in types and field in event and "slot" not in rules[catalog][event[field]]:
                yield f"{catalog}.{event[field]}"
        if event["type"] == "pickup" and not rules["items"][event["item"]].get("carried"):
            yield f"items.{event['item']}"


def in_state(rules: Json, state: Json) -> Iterator[str]:
    events = state["events"]
    happened = {event["type"] for event in events} | {f"{event['type']} {event.get('by')}" for event in events}
    cast = {event["skill"] for event in events if event["type"] == "skill"}
    yield from in_events(rules, events)
    for skill in state["player"]["skills"]:
        if skill["id"] in cast or PASSIVE_EVIDENCE.get(rules["skills"][skill["id"]]["mechanism"]) in happened:
            yield f"skills.{skill['id']} level {skill['level']}"
    for stack in state["player"].get("pack", []):
        if stack.get("worn") and GEAR_EVIDENCE.get(rules["items"][stack["kind"]]["slot"], "hurt") in happened:
            yield f"items.{stack['kind']}"
    yield from (f"achievements.{name}" for name in state.get("achievements", []))


def whole_states(documents: Iterable[Json]) -> list[Json]:
    return [document for document in documents if "tiles" in document and "player" in document]


def in_case(rules: Json, case: Path, states: list[Json]) -> set[str]:
    found = {entry for state in states for entry in in_state(rules, state)}
    # A player file's pack takes the place of the kit's.
    if "--kit" in (case / "script").read_text():
        found.add(f"kits.{states[0]['kit']}")
    return found


def main(programs: str, folder: str) -> int:
    rules = {game: json.loads(subprocess.check_output([Path(programs, "dx-engine"), "--rules", game, "--print-rules"]))
             for game in GAMES}
    missing = {game: required(rules[game]) for game in GAMES}
    for game in GAMES:
        for case in cases.find_all(Path(folder, game)):
            missing[game] -= in_case(rules[game], case, whole_states(cases.documents(cases.expected(case))))
        for entry in sorted(missing[game]):
            print(f"{game}: no sample uses {entry}")
    return 1 if any(missing.values()) else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
