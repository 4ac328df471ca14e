"""Small, crowded floors, and players who hold much, for any whole rules document."""
from cases import Json
from dice import Dice
from random_rules import ACTIVE_SKILLS, Entry


def ids(rules: Entry, catalog: str) -> list[str]:
    """In composed rules, the composed entries alone: the built-in ones have cases of their own."""
    every = sorted(name for name, entry in rules.get(catalog, {}).items() if "look_of" not in entry)
    return [name for name in every if name[-1].isdigit()] or every


def floor(dice: Dice, rules: Entry, number: int) -> Entry:
    width, height = dice.randint(5, 13), dice.randint(3, 8)
    weights = [60, dice.one(0, 6, 16), dice.one(0, 3), dice.one(0, 8, 20), dice.one(0, 8), 1, 1]
    rows = [dice.choices(".#^~:SL", weights, k=width) for _ in range(height)]
    start = {"x": dice.randrange(width), "y": dice.randrange(height)}
    rooms = []
    if dice.chance(20):
        start = {"x": 1, "y": 1}
        rooms = [{"x": 0, "y": 0, "w": 2, "h": 2}]
        rows[0][:2], rows[1][:2] = "S.", ".."
    rows[start["y"]][start["x"]] = "."
    ground = [{"x": x, "y": y} for y in range(height) for x in range(width) if rows[y][x] != "#"]
    free = [at for at in ground if at != start and not (rooms and at["x"] < 2 and at["y"] < 2)]
    for at in dice.several(free, 0 if dice.chance(20) else 1, 1):
        rows[at["y"]][at["x"]] = ">"
    kinds, hazards = dice.several(ids(rules, "enemies"), 1, 5), ids(rules, "hazards")
    return {"floor": number, "tiles": ["".join(row) for row in rows], "start": start, "rooms": rooms,
            "enemies": [{"kind": dice.choice(kinds), **at, **dice.some(10, hp=dice.one(1, 300), defense=0)}
                        for at in dice.several(free, 2, 9)],
            "items": [{"kind": dice.choice(ids(rules, "items")), **dice.choice(ground), "count": dice.one(1, 1, 3)}
                      for _ in range(dice.randint(2, 9))],
            "hazards": [{"kind": dice.choice(hazards), **at, "turns": dice.randint(1, 15)}
                        for at in dice.several(ground, 0, 6) if hazards]}


def crowded_floor(dice: Dice, rules: Entry) -> Entry:
    """A hall, a maze or a comb of corridors, where enemies get in each other's way and go home past each other."""
    width, height = dice.randint(12, 30), dice.randint(7, 20)
    rows = [dice.choices(".#~:^", [60, dice.one(0, 12, 25), 3, 3, 1], k=width) for _ in range(height)]
    if dice.chance(45):
        rows = [["#" if y % 2 and x % 7 != 2 else "." for x in range(width)] for y in range(height)]
    rows[0][:3], rows[1][:3] = "S..", "..."
    free = [{"x": x, "y": y} for y in range(height) for x in range(width) if rows[y][x] != "#" and (x > 1 or y > 1)]
    kinds, hazards = dice.several(ids(rules, "enemies"), 2, 6), ids(rules, "hazards")
    return {"tiles": ["".join(row) for row in rows], "start": {"x": 1, "y": 0},
            "rooms": [{"x": 0, "y": 0, "w": 2, "h": 2}] if dice.chance(70) else [],
            "enemies": [{"kind": dice.choice(kinds), **at} for at in dice.several(free, 8, len(free) // 3)],
            "hazards": [{"kind": dice.choice(hazards), **at, "turns": dice.randint(5, 60)}
                        for at in dice.several(free, 0, 15) if hazards]}


def skills(dice: Dice, rules: Entry) -> list[Entry]:
    held: dict[str, Entry] = {}
    room = {True: dice.one(2, 5, 5), False: dice.randint(1, 5)}
    for name in dice.several(ids(rules, "skills"), 20, 20):
        skill = rules["skills"][name]
        active = skill["mechanism"] in ACTIVE_SKILLS
        excluded = skill.get("excludes") in held or any(other.get("excludes") == name for other in held.values())
        if room[active] and not excluded:
            room[active] -= 1
            held[name] = skill
    return [{"id": name, "level": dice.randint(1, 3)} for name in held]


def pack(dice: Dice, rules: Entry) -> list[Entry]:
    carried = [name for name in ids(rules, "items") if rules["items"][name].get("carried")]
    size = rules.get("pack", {}).get("size", 0)
    names = dice.several(carried, min(size, 9), min(size, 20))
    if "gel" in carried and "gel" not in names:
        names[0] = "gel"
    stacks, taken = [], {None}
    for name in names:
        slot = rules["items"][name].get("slot")
        stack: Entry = {"kind": name, "count": dice.randint(5, 30) if slot == "ammo" or name == "gel" else
                        dice.randint(1, 4)}
        if slot not in taken and dice.chance(80):
            taken.add(slot)
            stack["worn"] = True
        stacks.append(stack)
    return stacks


def player(dice: Dice, rules: Entry, depth: int, with_pack: bool = True) -> Entry:
    """Strong enough for the depth to last a while, and mostly not so strong as to end a fight in one blow."""
    max_hp, max_mp = dice.one(60, 250, 600, 600) * (1 + depth * depth // 12), dice.one(60, 900, 900)
    figures: dict[str, Json] = {
        "max_hp": max_hp, "hp": max_hp * dice.one(6, 10) // 10, "max_mp": max_mp, "mp": max_mp,
        "attack": dice.one(8, 14, 30) * (1 + depth * depth // 16), "defense": dice.randint(0, 4 * depth),
        "level": depth + dice.one(0, depth), "gold": dice.one(0, 900), "skills": skills(dice, rules)}
    if with_pack:
        figures["pack"] = pack(dice, rules)
    if rules.get("hunger", {}).get("food") and dice.chance(25):
        figures["food"] = min(rules["hunger"]["most_food"], dice.one(10, 110, 310))
    if dice.chance(25):
        figures["effects"] = [{"id": name, "amount": dice.randint(0, 3), "turns": dice.randint(1, 12)}
                              for name in dice.several(ids(rules, "effects"), 1, 2)]
    return figures
