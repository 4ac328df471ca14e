"""Chooses commands at random, with enough purpose to win fights and go down stairs."""
import json
import subprocess
from pathlib import Path

from cases import Json
from dice import Dice

DIRECTIONS = {(0, -1): "north", (0, 1): "south", (-1, 0): "west", (1, 0): "east"}
WEIGHTS = {"move": 12, "wait": 6, "fire": 8, "skill": 16, "use": 9, "throw": 8, "equip": 3, "drop": 1, "craft": 3,
           "pickup": 15, "aim": 2, "buy": 30, "descend": 30, "stay": 3, "leave": 12, "choose": 1, "explore": 10,
           "rest": 5}
MAY_BE_REFUSED = ["dance", "move up", "buy gold", "buy potion", "craft salve", "craft nothing", "choose 7", "y", "n",
                  "travel 999 0", "leave", "state", "pickup", "aim", "rest", "explore", "f", "W", ".", "restore 7",
                  "preview wait", "preview use 1", "keep 1000"]


def any_command(dice: Dice) -> str:
    """A command with no regard for `actions`."""
    way, place, slot = dice.choice(list(DIRECTIONS.values())), dice.randint(1, 9), dice.randint(1, 5)
    aimed = dice.one(f"move {way}", "fire", f"fire {way}", f"skill {slot}", f"skill {slot} {way}",
                     f"throw {place} {way}")
    return str(dice.one(aimed, f"preview {aimed}", f"use {place}", f"equip {place}", dice.choice(MAY_BE_REFUSED)))


def listed_action(dice: Dice, actions: list[str]) -> str:
    """Draws the verb first, or else a full pack's throws would crowd out the rest."""
    verbs = sorted({action.split()[0] for action in actions})
    verb = dice.choices(verbs, [WEIGHTS[verb] for verb in verbs])[0]
    return dice.choice([action for action in actions if action.split()[0] == verb])


def advance(dice: Dice, state: Json) -> str:
    """Toward the nearest enemy, or else on through the floor."""
    player = state["player"]
    places = [{"x": x, "y": y} for y, row in enumerate(state["tiles"]) for x, tile in enumerate(row)
              if tile == ">" or tile in "SL" and dice.chance(15)]
    if not state["enemies"]:
        if state["place"] == "stairs":
            return "descend"
        if "explore" in state["actions"] and (not places or dice.chance(50)):
            return "explore"
    goals = state["enemies"] or places
    if not goals or state["error"]:
        return listed_action(dice, state["actions"])
    goal = min(goals, key=lambda at: abs(at["x"] - player["x"]) + abs(at["y"] - player["y"]))
    way = DIRECTIONS.get((goal["x"] - player["x"], goal["y"] - player["y"]))
    return f"move {way}" if way else f"travel {goal['x']} {goal['y']}"


def choose(dice: Dice, state: Json, purpose: int) -> str:
    aimed = [action for action in state["actions"] if action.startswith(("move", "fire", "skill", "throw"))]
    if (state["command"] or "").startswith("preview") and not state["error"] and dice.chance(60):
        return str(state["command"].removeprefix("preview "))
    if dice.chance(8) or not state["actions"]:
        return any_command(dice)
    if aimed and dice.chance(12):
        return f"preview {listed_action(dice, aimed)}"
    if dice.chance(3):
        return f"travel {dice.randrange(len(state['tiles'][0]))} {dice.randrange(len(state['tiles']))}"
    if dice.chance(1):
        return "snapshot"
    if state["mode"] == "play" and dice.chance(purpose):
        return advance(dice, state)
    return listed_action(dice, state["actions"])


def play(dice: Dice, engine: Path, flags: list[str], folder: Path, count: int, purpose: int) -> list[str]:
    """Plays in lock-step, and returns the commands. `purpose` is the percent of them that press on."""
    commands: list[str] = []
    fields = "mode,command,error,player,place,tiles,enemies,actions"
    with subprocess.Popen([engine, *flags, "--fields", fields], cwd=folder, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        for line in process.stdout:
            state = json.loads(line)
            over = state["mode"] in ("dead", "quit") or state["mode"] == "won" and "--onward" not in flags
            if over or len(commands) == count:
                break
            commands.append(choose(dice, state, purpose))
            print(commands[-1], file=process.stdin, flush=True)
        diagnostics = process.communicate()[1]
    if process.returncode:
        raise RuntimeError(f"{folder}: release 1 exited with {process.returncode}: {diagnostics}")
    return commands
