"""Sorts the entries of delve by what they are, so that each falls to one file of stories."""

import json
import pathlib

from story import RULES

FOLDER = pathlib.Path(__file__).parents[2] / "lib/rules/delve"


def having(catalog, test):
    return [name for name, fields in RULES[catalog].items() if test(fields)]


def written_in(catalog, *files):
    return [name for file in files for name in json.loads((FOLDER / f"{file}.json").read_text())[catalog]]


BOSSES = having("enemies", lambda kind: kind.get("boss"))
THINGS = having("enemies", lambda kind: "inert" in kind.get("flags", []))
SPAWNING = having("enemies", lambda kind: "spawn" in kind and not kind.get("boss"))
SUMMONED = [name for name in RULES["enemies"] if name not in BOSSES + THINGS + SPAWNING]
FREED = [name for name in written_in("enemies", "captives") if name not in THINGS]
GARDEN, MINE, FOUNDRY = (
    [name for name in SPAWNING if (RULES["enemies"][name]["spawn"][-1].get("from", 1) - 1) // 4 == act]
    for act in range(3))

OFFERED = having("skills", lambda skill: skill.get("offered", True))
CLASS_SKILLS = [name for name in RULES["skills"] if name not in OFFERED]

WEAPONS = having("items", lambda item: item.get("slot") == "weapon")
GEAR = having("items", lambda item: "slot" in item)
WANDS = having("items", lambda item: "charges" in item)
RELICS = having("items", lambda item: item.get("passive"))
LOOKS = having("items", lambda item: "look_of" in item)
SUPPLIES = [name for name in RULES["items"] if name not in GEAR + WANDS + RELICS + LOOKS]
