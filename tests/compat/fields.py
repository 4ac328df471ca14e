"""A release's promise: each field that it printed keeps its value, and a new field is passed over.

A field that the release has, but left out as neutral, is not new: it may only appear as a zero or empty.
Such fields are known by their kind, which is their path without indexes and with each `type`:
(state).events(hit).damage.
A translation is wording for people, which may improve, but it must still be there.
"""
from typing import NamedTuple, Optional

from cases import Json

ABSENT = "(absent)"
# Each state may now have the legend. Inside these, the keys are ids that differ from game to game.
OPEN_FIELDS = ("legend", "rulebook")


class Difference(NamedTuple):
    path: str
    old: Json
    new: Json


def with_type(kind: str, value: dict[str, Json]) -> str:
    return f"{kind}({value['type']})" if "type" in value else kind


def collect_kinds(value: Json, kind: str, kinds: set[str]) -> None:
    if isinstance(value, dict):
        kind = with_type(kind, value)
        for key, member in value.items():
            if key not in OPEN_FIELDS:
                kinds.add(f"{kind}.{key}")
                if isinstance(member, (dict, list)):
                    collect_kinds(member, f"{kind}.{key}", kinds)
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        for element in value:
            collect_kinds(element, kind, kinds)


def compare(old: Json, new: Json, kind: str, known: set[str]) -> Optional[Difference]:
    """The first difference, or None."""
    if type(old) is not type(new):
        return Difference("", old, new)
    if old == new or (isinstance(old, str) and ".translations." in kind and new != ABSENT):
        return None
    if isinstance(old, dict):
        return compare_objects(old, new, with_type(kind, old), known)
    if isinstance(old, list):
        return compare_arrays(old, new, kind, known)
    return Difference("", old, new)


def compare_objects(old: dict[str, Json], new: dict[str, Json], kind: str, known: set[str]) -> Optional[Difference]:
    # The events tell most of why a state differs, and the hash least.
    changed = [key for key, value in old.items() if value != new.get(key, ABSENT)]
    for key in sorted(changed, key=lambda key: (key != "events", key == "hash")):
        found = compare(old[key], new.get(key, ABSENT), f"{kind}.{key}", known)
        if found:
            return found._replace(path=f".{key}{found.path}")
    for key in new.keys() - old.keys():
        if new[key] and f"{kind}.{key}" in known:
            return Difference(f".{key}", ABSENT, new[key])
    return None


def compare_arrays(old: list[Json], new: list[Json], kind: str, known: set[str]) -> Optional[Difference]:
    for index in range(max(len(old), len(new))):
        found = compare(old[index] if index < len(old) else ABSENT, new[index] if index < len(new) else ABSENT,
                        kind, known)
        if found:
            return found._replace(path=f"[{index}]{found.path}")
    return None
