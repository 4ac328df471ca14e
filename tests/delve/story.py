"""Plays the short stories that show what each entry of delve does.

    python3 tests/delve/story.py FILE [ID...]

A file has a CATALOG, the ENTRIES that need a story, and a function for each, named by the entry's id. The function
gets the entry, and `it.play` puts that in a scene: a monster as m, a skill learnt, an item first in the pack. A name
with two underscores, such as boar__tires, is a further story. Figures come from the rules, as `it["damage"]`.

DELVE_RULES names a rules file to play in place of the built-in game, so that a change needs no build.
"""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import traceback

GAME = os.environ.get("DELVE_RULES", "delve")
RULES = json.loads(subprocess.check_output(["dx-engine", "--rules", GAME, "--print-rules"]))

# The player's figures, and those of a dummy: a monster that only walks up and hits.
HP, ATTACK, DUMMY, DUMMY_HP, BITE = 100, 20, "clay_hound", 200, 4
ARCHER = ["short_bow", {"kind": "arrow", "count": 3}]
WAYS = ("north", "south", "west", "east")


def values(node, key):
    """Every value of the key, at any depth, in the order written."""
    if isinstance(node, dict):
        for name, value in node.items():
            if name == key:
                yield value
            yield from values(value, key)
    elif isinstance(node, list):
        for value in node:
            yield from values(value, key)


def listed(value):
    return value if isinstance(value, list) else [value]


def number(figure, floor=1):
    """A figure at its first level. That of a share is its percent."""
    if not isinstance(figure, dict):
        return listed(figure)[0]
    if "of" in figure:
        return number(figure.get("percent", 100))
    return int(round(number(figure.get("base", 0)) + figure.get("per_floor", 0) * floor, 3))


def share(percent, whole=ATTACK):
    return whole * percent // 100


def more(percent, whole=ATTACK):
    return share(100 + percent, whole)


class Entry:
    def __init__(self, catalog, name):
        self.catalog, self.id, self.fields = catalog, name, RULES[catalog][name]

    def figures(self, key, floor=1):
        """Every number under that key. The same word may name a hook, whose steps are no figure."""
        found = [value for value in values(self.fields, key)
                 if not isinstance(value, dict) or {"base", "of", "per_floor"} & set(value)]
        return [number(value, floor) for value in found if isinstance(number(value, floor), int)]

    def __getitem__(self, key):
        return self.figures(key)[0]

    def play(self, drawing, commands, **scene):
        if self.catalog == "enemies":
            scene["m"] = {"kind": self.id, **scene.get("m", {})}
        elif self.catalog == "skills":
            scene["skills"] = f"{self.id} {scene.get('skills', '')}"
        elif self.catalog == "items":
            scene["pack"] = [self.id, *scene.get("pack", [])]
        elif self.catalog == "affixes":
            gear = "dagger" if "weapon" in self.fields["slots"] else "padded_coat"
            scene["pack"] = [{"kind": gear, "affix": self.id}]
        return play(drawing, commands, **scene)


def move(name):
    return Entry("moves", name)


def effect(name):
    return Entry("effects", name)


def skill(name):
    return Entry("skills", name)


def tile(name):
    return Entry("tiles", name)


def kind(name):
    return Entry("enemies", name)


def item(name):
    return Entry("items", name)


COLLISION = number(RULES["collisions"]["damage"])
FLANKING = next(values(RULES["monsters"]["bonuses"], "damage"))


class Scene:
    """The states of a story. scene[n] is its nth command alone, from 1. A `who` is @ or a letter of the drawing."""

    def __init__(self, states, ids):
        self.states, self.ids = states, ids
        self.last = states[-1]
        self.player = self.last["player"]
        self.events = [event for state in states[1:] for event in state["events"]]

    def __getitem__(self, command):
        return Scene(self.states[command - 1:command + 1], self.ids)

    def actor(self, who, state=-1):
        """None if it is gone."""
        if who == "@":
            return self.states[state]["player"]
        return next((enemy for enemy in self.states[state]["enemies"] if enemy["id"] == self.ids[who]), None)

    def all(self, name):
        return [enemy for enemy in self.last["enemies"] if enemy["kind"] == name]

    def told(self, what, who=None):
        def subject(event):
            return None if event.get("on_player") else event.get("enemy")
        return [event for event in self.events
                if event["type"] == what and (who is None or subject(event) == self.ids.get(who))]

    def at(self, who):
        return self.actor(who)["x"], self.actor(who)["y"]

    def hits(self, who):
        """The damage of each blow or step, but not of effects' ticks."""
        return [event["damage"] for event in self.told("hurt" if who == "@" else "hit", who)]

    def lost(self, who):
        return self.actor(who, 0)["hp"] - (self.actor(who) or {"hp": 0})["hp"]

    def pushes(self, who):
        """Where each push, pull or swap has left it."""
        return [(event["x"], event["y"]) for event in self.told("push", who)]

    def got(self, who):
        return {event["effect"] for event in self.told("effect_start", who)}

    def has(self, who):
        return {held["id"]: held for held in self.actor(who).get("effects", [])}

    def moves(self, what="unleash"):
        return [event["move"] for event in self.told(what)]

    def cooldown(self, name):
        return next(held["cooldown"] for held in self.player["skills"] if held["id"] == name)

    def count(self, name):
        return sum(stack["count"] for stack in self.player.get("pack", []) if stack["kind"] == name)

    def tile(self, x, y=0):
        glyph = self.last["tiles"][y][x]
        return next(name for name, fields in RULES["tiles"].items() if fields["glyph"] == glyph)

    def hazard(self, x, y=0):
        return next((lying["kind"] for lying in self.last["hazards"] if (lying["x"], lying["y"]) == (x, y)), None)


def monster(letter, x, y, start, given):
    """Unless told otherwise it is a hunting dummy that faces the player. k has 1 HP, and a is an ally."""
    given = {"kind": given} if isinstance(given, str) else given
    across, down = start["x"] - x, start["y"] - y
    fields = {"kind": DUMMY, "x": x, "y": y, "hp": 1 if letter == "k" else DUMMY_HP, "state": "chase",
              "facing": WAYS[2 + (across > 0)] if abs(across) >= abs(down) else WAYS[down > 0]}
    if "kind" not in given:
        fields["attack"] = BITE
    elif "inert" in RULES["enemies"][given["kind"]].get("flags", []):
        del fields["hp"], fields["state"]
    if letter == "a":
        fields["side"] = "ally"
    return {key: value for key, value in {**fields, **given}.items() if key != "on" and value is not None}


def draw(drawing, cast, floor):
    """Rows are parted by spaces, and small letters are monsters. The cast gives their fields, and the tile `on`."""
    rows = drawing.split()
    places = {glyph: (x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row)}
    start = dict(zip("xy", places["@"]))
    letters = [glyph for glyph in "".join(rows) if glyph.islower()]

    def under(glyph):
        given = cast.get(glyph)
        return given.get("on", ".") if isinstance(given, dict) else "."
    return {
        "floor": floor, "start": start,
        "tiles": ["".join(under(glyph) if glyph in letters + ["@"] else glyph for glyph in row) for row in rows],
        "enemies": [monster(letter, *places[letter], start, cast.get(letter, {})) for letter in letters],
    }, {letter: place + 1 for place, letter in enumerate(letters)}


def spell_out(commands, skills):
    """Commands are parted by commas. A direction is a step, a skill goes by its id, and 3*wait is three."""
    slots = [name for name in skills if "do" in RULES["skills"][name]]
    for command in commands.split(", "):
        times, _, command = command.rpartition("*")
        first, _, rest = command.partition(" ")
        if first in slots:
            command = f"skill {slots.index(first) + 1} {rest}"
        yield from [f"move {command}" if first in WAYS else command] * int(times or 1)


def stack(given):
    fields = {"kind": given} if isinstance(given, str) else given
    return {"worn": True, **fields} if "slot" in RULES["items"][fields["kind"]] else fields


def run(floors, player, commands, fields, rules=GAME, flags=()):
    with tempfile.NamedTemporaryFile("w") as floor_file, tempfile.NamedTemporaryFile("w") as player_file:
        print(*map(json.dumps, floors), sep="\n", file=floor_file, flush=True)
        print(json.dumps(player), file=player_file, flush=True)
        output = subprocess.run(
            ["dx-engine", "--rules", rules, "--seed", "1", "--floors", floor_file.name, "--player", player_file.name,
             "--fields", fields, *flags],
            input="\n".join(commands) + "\n", stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


PLAYED = []


def play(drawing, commands, skills="", pack=(), me=None, on=".", floor=1, items=(), may_refuse=False, **cast):
    """`me` holds fields of the player, who stands `on` a tile and knows the skills, and shove."""
    known = list(dict.fromkeys(skills.split() + ["shove"]))
    level, ids = draw(drawing, {**cast, "@": {"on": on}}, floor)
    player = {"hp": HP, "max_hp": HP, "attack": ATTACK, "skills": [{"id": name} for name in known],
              "pack": [stack(given) for given in pack], **(me or {})}
    states = run([{**level, "items": list(items)}], player, list(spell_out(commands, known)),
                 "command,error,mode,floor,turn,player,enemies,tiles,hazards,threats,items,events,risks,incoming",
                 flags=["--reveal"])
    PLAYED.append((drawing, states))
    assert may_refuse or not any(state["error"] for state in states), "a command was refused"
    return Scene(states, ids)


def under(*effects, turns=9):
    """The player's fields, with these effects."""
    return {"effects": [{"id": name, "turns": turns} for name in effects]}


def show_failure(name):
    frames = [frame for frame in traceback.extract_tb(sys.exc_info()[2]) if frame.filename != __file__]
    print(f"{name}: {sys.exc_info()[1]!r}")
    for frame in frames:
        print(f"  {os.path.basename(frame.filename)}:{frame.lineno}: {frame.line}")
    for drawing, states in PLAYED[-1:]:
        print(f"  the last scene: {drawing}")
        for state in states[1:]:
            events = (" ".join(str(value) for key, value in event.items() if key not in ("kind", "from", "absorbed"))
                      for event in state["events"])
            print(f"    {state['command']}: {state['error'] or '; '.join(events)}")


def main(path, *only):
    module = importlib.import_module(os.path.basename(path).removesuffix(".py"))
    stories = {name: story for name, story in vars(module).items()
               if getattr(story, "__module__", None) == module.__name__ and not name.startswith("_")}
    failures = [name for name in module.ENTRIES if name not in stories]
    for name in failures:
        print(f"{name}: it has no story")
    for name in only or stories:
        PLAYED.clear()
        try:
            stories[name](*[Entry(module.CATALOG, name.split("__")[0])] if module.CATALOG else [])
        except Exception:
            show_failure(name)
            failures.append(name)
    return bool(failures)


if __name__ == "__main__":
    # The stories import this file by name, and must share its state.
    sys.modules["story"] = sys.modules[__name__]
    sys.exit(main(*sys.argv[1:]))
