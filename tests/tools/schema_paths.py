"""What the schemas allow at a dotted path, such as state.enemies.*.hp."""
import functools
import json
import pathlib
import re
from typing import Any, Iterator

Schema = dict[str, Any]
ROOT = pathlib.Path(__file__).resolve().parents[2]


@functools.cache
def document(name: str) -> Schema:
    return json.loads((ROOT / f"schemas/{name}.schema.json").read_text(encoding="utf-8"))


def branches(schema: Any, root: Schema) -> Iterator[Schema]:
    if not isinstance(schema, dict):
        return
    yield schema
    if "$ref" in schema:
        yield from branches(root["$defs"][schema["$ref"].split("/")[-1]], root)
    for part in schema.get("anyOf", []) + schema.get("oneOf", []) + schema.get("allOf", []):
        yield from branches(part, root)


@functools.cache
def keys_in_rules(parent: str) -> set[str]:
    """The traits; or the keys that the built-in games use in objects of this name, whose schema lists none."""
    if parent == "traits":
        return set(re.findall(r'X\(TRAIT_\w+, "(\w+)"', (ROOT / "lib/model/modifiers.h").read_text(encoding="utf-8")))
    text = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "lib/rules").rglob("*.json"))
    return set(re.findall(r'"(\w+)":', "".join(re.findall(f'"{re.escape(parent)}": *{{[^{{}}]*}}', text))))


def children(schema: Schema, parent: str, key: str) -> list[Any]:
    if key == "*":
        return [schema.get("items"), schema.get("additionalProperties")]
    if key in schema.get("properties", {}):
        return [schema["properties"][key]]
    return [schema.get("additionalProperties")] if key in keys_in_rules(parent) else []


def lookup(path: str) -> list[Schema]:
    """Empty if nothing is there. A rulebook is a rules document, and a slot's player and legend are a state's."""
    path = re.sub(r"^slot(?=\.(player|legend)\.)", "state", path)
    name, *keys = re.sub(r"^state\.legend\.rulebook(?=\.)", "rules", path).split(".")
    root = document(name)
    found = [root]
    for parent, key in zip([name] + keys, keys):
        found = [each for schema in found for child in children(schema, parent, key) for each in branches(child, root)]
    return found


def types_of(schemas: list[Schema]) -> set[str]:
    types = set()
    for schema in schemas:
        stated = schema.get("type", [])
        types.update([stated] if isinstance(stated, str) else stated)
        if any(isinstance(value, str) for value in schema.get("enum", [schema.get("const")])):
            types.add("string")
    return types


def allows_text(schemas: list[Schema], text: str) -> bool:
    listed = [value for schema in schemas for value in schema.get("enum", []) + schema.get("examples", [])]
    listed += [schema["const"] for schema in schemas if "const" in schema]
    return text in listed if listed else bool(schemas)
