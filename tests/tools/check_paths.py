"""check_paths.py FILE...: checks the paths by which C files read documents against the schemas.

A path that no document has reads as 0 or "", and nothing fails. So this finds every path in a look-up, in a table of
paths and in a sentence's {gaps}, and prints those that the schemas do not allow. The name of a variable says which
part of a document it holds. A variable or a path that cannot be traced is a fault too.
"""
import pathlib
import re
import sys
from typing import Iterator

from c_calls import Call, calls_in, literals_of, split
from schema_paths import allows_text, lookup, types_of

ANY_ENTRY = " ".join(f"rules.{catalog}.*" for catalog in
                     "enemies items affixes skills tiles hazards kits counters wares recipes".split())

# What each name holds. A name with several meanings passes if one of them fits.
HOLDS = {
    "state": "state", "before": "state state.enemies.* state.events.*",
    "game": "state", "menu_game": "state", "games": "state",
    "root": "state settings slot records", "player": "state.player", "enemy": "state.enemies.*",
    "forecast": "state.enemies.*.forecast", "skill": "state.player.skills.*", "effect": "state.player.effects.*",
    "stack": "state.player.pack.*", "chosen_stack": "state.player.pack.*", "item": "state.items.*",
    "hazard": "state.hazards.*", "own_hazard": "state.hazards.*",
    "thing": "state.items.* state.enemies.*",
    "scene_thing_at": "state.items.*", "scene_enemy": "state.enemies.*", "event": "state.events.*",
    "scene_event": "state.events.*", "offer": "state.offers.*", "change": "state.offers.*.changes.*",
    "preview": "state.preview", "target": "state.preview.targets.*", "risk": "state.risks.*",
    "json_find": "state.player.skills.*", "threat": "state.threats.*", "foe": "state.enemies.*",
    "bearer": "state.player state.enemies.*", "pushed": "state.enemies.*.intent state.preview.targets.*",
    "wreck": "state.events.*", "other_stack": "state.player.pack.*",
    "worn_stack": "state.player.pack.*", "preview_of": "state.preview", "move": "rules.moves.*",
    "ability": "rules.skills.* rules.items.*.use", "cost": "rules.skills.*.cost.*", "affix": "rules.affixes.*",
    "legend": "state.legend", "legend_entry": "state.legend.skills.*", "rulebook": "rules",
    "entry": "state.legend.skills.* state.player.skills.* state.offers.*", "kit": "rules.kits.*",
    "figures": ANY_ENTRY, "legend_figures": ANY_ENTRY, "worn": "rules.items.*",
    "recipe": "rules.recipes.*", "slot": "slot", "records": "records", "book": "records.rules.*",
    "menu_records": "records.rules.*", "run": "records.rules.*.runs.*", "runs": "records.rules.*.runs.*",
    "ranked": "records.rules.*.runs.*", "monster": "state.enemies.*", "tier": "state", "old": "state.player.pack.*",
    "old_effect": "state.enemies.*.effects.*",
    "ui_stack_in_hand": "state.player.pack.*", "scene_nearest_enemy": "state.enemies.*", "kind": "rules.enemies.*",
    "scene_distant_enemy_at": "state.distant_enemies.*",
    "soonest_threat_at": "state.threats.*", "last": "state.threats.*",
    "held": "state.player.pack.* state.player.skills.*",
    "formula": "rules.enemies.*.hp", "band": "rules.enemies.*.spawn.*", "ware": "rules.wares.*",
    "palette": "rules.palettes.*", "paint": "rules.tiles.*.paint", "step": "rules.moves.*.do.*",
    "prior": "state.events.*", "member": "state.events.*", "blow": "state.events.*", "next": "state.events.*",
    "living": "state.events.*", "effect_entry": "rules.effects.*", "effect_rules": "rules.effects.*",
    "monster_entry": "rules.enemies.*", "heading": "game",
    "sudden": "state.unannounced.*", "worst": "state.unannounced.*",
    "area": "rules.moves.*.area.*", "displaced": "state.displacements.*", "collision": "state.events.*",
    "watched": "state.watched.*", "summons": "state.events.*", "newcomer": "state.events.* state.player",
    "condition": "rules.moves.*.do.*.if.*",
    "body_part": "rules.body.head", "gives": "rules.items.*.gives", "scene_tile_figures": "rules.tiles.*",
}

# The readers of (value, path), and the type that each expects.
READERS = {"json_at": "", "json_amount": "integer", "json_int": "integer", "json_text": "string",
           "json_text_is": "string"}

# The functions that pass an argument on as a path: its place, and where the path starts.
FORWARDERS = {
    "scene_lists": (1, "state"), "draw_things": (2, "state"), "scene_phrase": (1, "state"),
    "legend_entry": (1, "state.legend"), "legend_name": (1, "state.legend"), "legend_glyph": (1, "state.legend"),
    "legend_figures": (1, "rules"), "entry_in_full": (1, "state.legend"), "entry_in_brief": (1, "state.legend"),
    "entry_tell": (1, "state.legend"),
    "add_glyphs": (1, "state.legend"), "sheet_counts": (1, "state.legend"),
    "entry_text": (1, "state.legend.skills.*"), "entry_words": (1, "state.legend.skills.*"),
    "count_blows": (1, "state.enemies.*.forecast"),
    "describe_blow": (2, "state.enemies.*.forecast state.preview.targets.*"),
    "json_find": (1, "state.events.* state.risks.* state.player.skills.* state.displacements.* "
                     "records.rules.*.runs.* rules.arenas.*.legend.*"),
    "read_choice": (1, "settings"), "part_or": (1, "rules.enemies.*.hp"),
    "monster_figure": (2, "rules.enemies.*"),
    "add_monster_figure": (1, "rules.enemies.*"), "list_those_with": (2, ANY_ENTRY),
    "add_catalog": (1, "state.legend"),
    "figure_or": (1, "state state.enemies.* rules.moves.*.do.* " + ANY_ENTRY), "any_entry_has": (2, ANY_ENTRY),
    "tell_once": (2, HOLDS["event"]),
    "color_at": (1, "rules.tiles.*.paint rules.palettes.*"),
}

# The functions whose argument is a value of this field.
CHOICES = {"scene_event": "state.events.*.type", "scene_mode_is": "state.mode", "ui_shows_place": "state.place",
           "event_is": "state.events.*.type"}

# What the stages of narration add to an event.
TEXT = pathlib.Path(__file__).parents[2] / "lib/text"
EVENT_DETAILS = {key for file in [TEXT / "narrate.c", *TEXT.glob("narration/*.c")]
                 for names in re.findall(r"(?:event_set_\w+|copy_field|json_object_set_new)"
                                         r"\(\s*\w+,((?:\([^()]*\)|[^,])*),",
                                         file.read_text(encoding="utf-8"))
                 for key in re.findall(r'"(\w+)"', names)}

# These build their paths or their values as they run.
UNCHECKED = {"fill_gap", "phrase_with", "describe_blow", "ui_give_hints", "figure_of_gap",
             "figure_is_used"}


def gaps(pattern: str) -> list[str]:
    return re.findall(r"\{([^}]*)\}", pattern)


def below(starts: str, paths: list[str]) -> str:
    return " ".join(f"{start}.{path}" for start in starts.split() for path in paths)


def starts_of(expression: str, body: str = "") -> str:
    """By the look-up that it is, the function that it calls, its last name, or what `body` last gave that name."""
    called = re.match(r"(\w+)\(", expression)
    if called:
        arguments = split(expression, called.end())
        path = re.findall(r'^"(.*)"$', "".join(arguments[1:2]))
        if called[1] == "legend_figures" and path:
            return below("rules", [f"{path[0]}.*"])
        if called[1] == "json_at" and path:
            return below(starts_of(arguments[0], body), path)
        if called[1] == "json_array_get":
            listed = starts_of(arguments[0], body)
            return f"{listed} {below(listed, ['*'])}".strip()
        return HOLDS.get(called[1], "")
    name = re.findall(r"\w+", expression)[-1]
    loops = re.findall(r"JSON_EACH \(" + name + r", (.*)\)|json_object_foreach \((.*), \w+, " + name + r"\)", body)
    if name in HOLDS:
        return HOLDS[name]
    if loops:
        return below(starts_of("".join(loops[-1]), body), ["*"])
    return " ".join(starts_of(value, body) for value in re.findall(r"json_t \*" + name + r" =\s+(\w+\([^;]*);", body))


def check_paths(starts: str, paths: list[str], wanted: str = "") -> Iterator[str]:
    for path in filter(None, paths):
        if HOLDS["event"] in starts.split() and path in EVENT_DETAILS:
            continue
        found = [schema for start in starts.split() for schema in lookup(f"{start}.{path}")]
        if not found:
            yield f'no "{path}" in {starts or "a value that HOLDS does not name"}'
        elif wanted and wanted not in types_of(found):
            yield f'"{path}" in {starts} is no {wanted}'


def check_choices(paths: list[str], texts: list[str]) -> Iterator[str]:
    for text in texts:
        if not any(allows_text(lookup(path), text) for path in paths):
            yield f'{paths[0]} is never "{text}"'


def check_conditions(call: Call) -> Iterator[str]:
    for clause in " ".join(literals_of(call, 0)).split():
        key, _, value = clause.partition("=")
        yield from check_paths(HOLDS["event"], [key])
        if value and not value.isdigit() and key not in EVENT_DETAILS:
            yield from check_choices([f"state.events.*.{key}"], [value])


def check_call(call: Call) -> Iterator[str]:
    name, arguments = call.name, call.arguments
    texts = literals_of(call, FORWARDERS[name][0] if name in FORWARDERS else 0 if name == "phrase_with" else 1)
    if name in ("phrase", "scene_phrase", *READERS) and not texts and call.caller not in FORWARDERS:
        yield f"cannot trace {arguments[1]}"
    elif name in READERS:
        yield from check_paths(starts_of(arguments[0], call.body), texts, READERS[name])
        if name == "json_text_is" and texts[:1] != [""] and not EVENT_DETAILS.intersection(texts):
            paths = below(starts_of(arguments[0], call.body), texts).split()
            yield from check_choices(paths, literals_of(call, 2, traced=False) if paths else [])
    elif name in ("phrase", "scene_phrase"):
        starts = starts_of(arguments[2], call.body) if name == "phrase" else "state"
        yield from check_paths(starts, [gap for text in texts for gap in gaps(text)])
    elif name == "phrase_with":
        unfilled = [gap for text in texts for gap in gaps(text) if f'"{gap}"' not in arguments[1::2]]
        yield from (f"nothing fills {{{gap}}}" for gap in unfilled)
    elif name in FORWARDERS:
        yield from check_paths(FORWARDERS[name][1], texts)
    elif name in CHOICES:
        yield from check_choices([CHOICES[name]], texts)
    elif name == "holds":
        yield from check_conditions(call)


def main() -> None:
    names = {"phrase", "phrase_with", "holds", *READERS, *FORWARDERS, *CHOICES}
    sources = {file: pathlib.Path(file).read_text(encoding="utf-8") for file in sys.argv[1:]}
    macros = dict(re.findall(r'^#define (\w+) "(.*)"$', "\n".join(sources.values()), re.M))
    calls = [(file, call) for file, text in sources.items() for call in calls_in(text, names, macros)]
    faults = [f"{file}:{call.line}: {fault}" for file, call in calls if call.caller not in UNCHECKED
              for fault in check_call(call)]
    print("\n".join(faults) or f"{len(calls)} look-ups")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
