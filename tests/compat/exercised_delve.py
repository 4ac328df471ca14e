"""exercised_delve.py BIN FOLDER: fails if delve has an entry that no sample under FOLDER brings into play."""
import json
import subprocess
import sys
from pathlib import Path
from typing import Iterator

import cases
import exercised
from cases import Json

CATALOGS = ("enemies", "moves", "items", "skills", "effects", "hazards", "tiles", "wares", "affixes", "kits", "story")
# The catalog that a field of an event names.
NAMED = {"kind": "enemies", "move": "moves", "item": "items", "look": "items", "skill": "skills", "effect": "effects",
         "hazard": "hazards", "tile": "tiles", "was": "tiles", "ware": "wares", "story": "story"}
# In these an entry is only found, or only announced.
IDLE_EVENTS = ("find", "pack_full", "drop", "learn", "announce", "enemy_move", "notice")


def required(rules: Json) -> set[str]:
    return {f"{catalog}.{name}" for catalog in CATALOGS for name in rules[catalog]} - {"tiles.player"}


def in_state(rules: Json, state: Json) -> Iterator[str]:
    """What works by a bonus has no event of its own, so it counts when it is held as a blow lands."""
    player, glyphs = state["player"], set("".join(state["tiles"]))
    for event in state["events"]:
        if event["type"] not in IDLE_EVENTS:
            yield from (f"{catalog}.{event[field]}" for field, catalog in NAMED.items() if field in event)
    if any(event["type"] in ("hit", "hurt") for event in state["events"]):
        yield from (f"skills.{skill['id']}" for skill in player["skills"] if not skill.get("slot"))
        for stack in player.get("pack", []):
            if stack.get("worn") or rules["items"][stack["kind"]].get("passive"):
                yield from (f"items.{stack['kind']}", f"affixes.{stack.get('affix')}")
    yield from (f"enemies.{enemy['kind']}" for enemy in state["enemies"] if "inert" in enemy.get("flags", []))
    yield from (f"tiles.{name}" for name, tile in rules["tiles"].items() if tile["glyph"] in glyphs)
    yield f"kits.{state['kit']}"


def main(programs: str, folder: str) -> int:
    rules = json.loads(subprocess.check_output([Path(programs, "dx-engine"), "--rules", "delve", "--print-rules"]))
    missing = required(rules)
    for case in cases.find_all(Path(folder, "delve")):
        for state in exercised.whole_states(cases.documents(cases.expected(case))):
            missing.difference_update(in_state(rules, state))
    for entry in sorted(missing):
        print(f"delve: no sample uses {entry}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
