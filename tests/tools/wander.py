"""wander.py SEED COUNT ENGINE...: plays seeded random commands in lock-step, and checks every state."""
import json
import random
import subprocess
import sys

import validate

NONSENSE = ["dance", "move up", "skill 9", "buy gold", "choose 7", "travel 999 0", "y", "5", "state", "snapshot",
            "preview fire", "preview 1 north", "use 3", "equip 1", "throw 1 east", "drop 2", "pickup", "aim"]
EAGER = ("descend", "choose", "explore", "buy", "skill", "craft", "pickup", "equip")


def foes_of(state):
    return [enemy for enemy in state["enemies"] if "side" not in enemy and "inert" not in enemy.get("flags", [])]


def check_invariants(state):
    player, tiles, room = state["player"], state["tiles"], state["start_room"]
    places = [(actor["x"], actor["y"]) for actor in [player, *state["enemies"]]]
    assert len(set(places)) == len(places), "two on a tile"
    assert all(tiles[y][x] != "#" for x, y in places), "someone in a wall"
    assert (player["hp"] == 0) == (state["mode"] == "dead") and 0 <= player["hp"] <= player["max_hp"]
    assert 0 <= player["mp"] <= player["max_mp"]
    assert len(foes_of(state)) == state["enemy_count"]
    for enemy in state["enemies"]:
        assert 0 < enemy["hp"] <= enemy["max_hp"]
        assert not (room and 0 <= enemy["x"] - room["x"] < room["w"] and 0 <= enemy["y"] - room["y"] < room["h"])


def stairs_of(first):
    tiles = first["legend"]["rulebook"].get("tiles", {}).values()
    return {">"} | {tile["glyph"] for tile in tiles if "leads_to" in tile or "leads_to_arena" in tile}


def choose(state, chance, ways_down):
    """Random, but with enough purpose to meet bosses."""
    actions, roll = [action for action in state["actions"] if action != "leave"], chance.random()
    eager = [action for action in actions if action.startswith(EAGER)]
    seen = [enemy for enemy in foes_of(state) if state["visible"][enemy["y"]][enemy["x"]] == "1"]
    stairs = [{"x": x, "y": y} for y, row in enumerate(state["tiles"]) for x, tile in enumerate(row) if tile in ways_down]
    if roll < 0.1:
        return chance.choice(NONSENSE)
    if roll < 0.3 or state["mode"] == "choose":
        return chance.choice(actions)
    if roll < 0.6 and eager:
        return chance.choice(eager)
    player = state["player"]
    goal = min(seen or stairs or [player], key=lambda at: abs(at["x"] - player["x"]) + abs(at["y"] - player["y"]))
    steps = {(1, 0): "d", (-1, 0): "a", (0, 1): "s", (0, -1): "w"}
    return steps.get((goal["x"] - player["x"], goal["y"] - player["y"]), f"travel {goal['x']} {goal['y']}")


def main(seed, count, *command):
    chance, states, saves = random.Random(seed), validate.validator("state"), validate.validator("save")
    engine = subprocess.Popen([*command, "--seed", seed, "--reveal"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    before = line = ways_down = None
    for played in range(int(count) + 1):
        state = json.loads(engine.stdout.readline())
        validate.check(states, state)
        if "snapshot" in state:
            validate.check(saves, state["snapshot"])
        check_invariants(state)
        if before and state["error"]:
            assert line not in before["actions"], f"{line} was listed, but refused"
            assert (state["hash"], state["seq"]) == (before["hash"], before["seq"]), f"{line} changed the game"
        if state["mode"] == "dead":
            break
        ways_down = ways_down or stairs_of(state)
        before, line = state, choose(state, chance, ways_down)
        print(line, file=engine.stdin, flush=True)
    engine.communicate()
    print(played, state["floor"])
    sys.exit(engine.returncode)


main(*sys.argv[1:])
