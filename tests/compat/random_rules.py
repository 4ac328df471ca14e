"""Composes rules files from every field that release 1 has, with no regard for sense or balance."""
from cases import Json
from dice import Dice

Entry = dict[str, Json]

DAMAGE_TYPES = ["blunt", "cut", "pierce", "fire", "cold", "poison", "pure"]
PASSIVE_SKILLS = ["auto_lock", "pierce", "xp_bonus", "gold_bonus", "mana_regen", "lifesteal", "cheap_shots"]
ACTIVE_SKILLS = ["dash", "blink", "heal", "effect", "effect", "burst", "missile", "cone"]
EFFECTS = ["plain", "plain", "plain", "absorb", "melee_power", "defense", "freeze", "stun"]
MOVES = ["hex", "summon", "slam", "charge", "rain"]
SLOTS = ["weapon", "bow", "ammo", "ammo", "shield", "light", "head", "torso", "arms", "legs"]
TRAITS = {"speed": 60, "accuracy": 10, "dodge": 10, "block": 50, "power": 50, "defense": 30, "sight": 4,
          "recovery": 150}
LASTING = 1000000


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{number}" for number in range(1, count + 1)]


def stretched(value: Json, factor: int) -> Json:
    """The same rules with wider areas and keener enemies, which fill a floor's lists of marked tiles and hazards."""
    if not isinstance(value, dict):
        return value
    most = {"radius": 8, "blast": 8, "range": 64, "notice": 512, "pack_call": 64}
    return {key: min(most[key], member * factor) if key in most and isinstance(member, int) else
            stretched(member, factor) for key, member in value.items()}


class Composer:
    """Draws the ids first, so that any entry can refer to any other."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.effects = numbered("effect", dice.randint(3, 7))
        self.hazards = numbered("hazard", dice.one(0, 2, 3, 4))
        self.moves = numbered("move", dice.one(0, 3, 5, 6))
        self.enemies = numbered("enemy", dice.randint(3, 6))
        self.skills = numbered("skill", dice.randint(6, 12))
        self.pack_size = dice.one(0, 4, 12, 20, 26, 26)
        self.supplies = numbered("supply", 6 if self.pack_size else 0)
        self.gear = numbered("gear", 7 if self.pack_size else 0)
        self.unknown = numbered("unknown", dice.one(0, 3) if self.pack_size else 0)
        self.pickups = numbered("pickup", 3)
        self.items = self.supplies + self.gear + self.unknown + self.pickups

    def formula(self, base: int) -> Entry:
        dice = self.dice
        return {"base": dice.randint(base // 2, base),
                **dice.some(25, roll=dice.randint(1, 4), per_floor=dice.one(0.3, 1, 2), every=dice.randint(1, 3),
                            times=dice.one(0.5, 1.25), times_per_floor=0.02, plus_per_floor=0.5, most=2 * base)}

    def gain(self) -> Entry:
        figures = {"heal": 30, "heal_percent": 50, "max_hp": 20, "max_mp": 20, "attack": 4, "defense": 4, "gold": 30,
                   "melee_bonus": 30, "ranged_bonus": 30, "levels": 2, "mp": 40, "food": 80}
        return {name: self.dice.randint(1, figures[name]) for name in self.dice.several(figures, 1, 3)}

    def modifiers(self, percent: int) -> Entry:
        dice = self.dice
        return dice.some(percent, traits={name: dice.randint(-TRAITS[name], TRAITS[name])
                                          for name in dice.several(TRAITS, 1, 3)},
                         resist={name: dice.one(-100, -40, 25, 60, 100) for name in dice.several(DAMAGE_TYPES, 1, 4)})

    def blow(self) -> Entry:
        dice = self.dice
        return {**dice.some(50, parts={name: dice.randint(1, 3) for name in dice.several(DAMAGE_TYPES, 1, 3)},
                            effect=dice.choice(self.effects), effect_chance=dice.one(0, 30, 60, 90),
                            blast=dice.randint(1, 2), leaves=dice.among(self.hazards)),
                **dice.some(25, percent=dice.one(0, 50, 130, 250), time=dice.one(40, 75, 150, 260),
                            accuracy=dice.randint(-8, 12), critical=dice.randint(5, 90),
                            penetration=dice.randint(5, 60), resist_percent=dice.one(0, 50),
                            spread_percent=dice.one(0, 50, 200))}

    def effect(self) -> Entry:
        dice = self.dice
        return {"mechanism": dice.choice(EFFECTS), "turns": LASTING if dice.chance(4) else dice.randint(1, 7),
                **self.modifiers(40),
                **dice.some(30, damage=self.formula(5), damage_type=dice.choice(DAMAGE_TYPES),
                            stacks=dice.randint(2, 4)),
                **dice.some(18, damage_percent=dice.one(0.5, 3), heal_percent=dice.one(0.7, 4),
                            rest_mends=dice.randint(2, 4), becomes=dice.choice(self.effects),
                            ends=dice.choice(self.effects))}

    def hazard(self) -> Entry:
        dice = self.dice
        return {"glyph": dice.choice("&;,"), "turns": dice.randint(1, 7),
                **dice.some(70, effect=dice.choice(self.effects)),
                **dice.some(35, time=dice.one(25, 120), becomes=dice.choice(self.hazards), opaque=True, burns=True,
                            flammable=True)}

    def move(self) -> Entry:
        dice = self.dice
        move: Entry = {"mechanism": dice.choice(MOVES), "range": dice.randint(1, 8), "cooldown": dice.randint(1, 6),
                       "blow": self.blow(),
                       **dice.some(65, radius=dice.randint(1, 3), cover_percent=dice.one(0, 20, 70, 100),
                                   count=dice.randint(1, 4), most=dice.randint(1, 6))}
        if move["mechanism"] == "summon" or dice.chance(10):
            move["summons"] = dice.choice(self.enemies)
        if move["mechanism"] == "hex":
            move["blow"]["effect"] = dice.choice(self.effects)
        return move

    def drop(self) -> Entry:
        dice = self.dice
        return dice.some(60, item=dice.choice(self.items), chance=dice.randint(0, 100), count=[1, 3], more_every=2)

    def enemy(self) -> Entry:
        dice = self.dice
        return {"glyph": dice.choice("abcxyz"), "hp": self.formula(70), "attack": self.formula(14),
                "defense": self.formula(8), "notice": dice.one(0, 3, 8, 8, 20), "patience": dice.one(0, 2, 10, 30),
                **self.modifiers(40),
                **dice.some(70, blow=self.blow(), moves=dice.several(self.moves, 1, 3) or None,
                            spawn=[{"weight": dice.randint(1, 9)}], strength=dice.randint(0, 6)),
                **dice.some(30, shot_range=dice.randint(2, 6), retreat_heal_percent=dice.one(10, 100),
                            reward=dice.one(0, 0.5, 3), rank=dice.randint(1, 12), flees_below=dice.one(30, 60, 100),
                            pack_call=dice.randint(2, 12), patrols=True, immune=dice.several(self.effects, 1, 2),
                            drops=[self.drop() for _ in range(dice.randint(1, 3))], leaves=dice.among(self.hazards)),
                **dice.some(12, boss=True, greedy=True, ignores_light=True, group=[1, 3], chance={"base": 10})}

    def item(self) -> Entry:
        dice = self.dice
        return {"glyph": dice.choice("!?*%"), **self.modifiers(10),
                **dice.some(50, gives=self.gain(), effect=dice.choice(self.effects), blow=self.blow(), fragile=True,
                            spawn=[{"weight": dice.randint(1, 9)}]),
                **dice.some(30, cures=dice.several(self.effects, 1, 4), cure_turns=dice.randint(1, 4), count=[1, 4],
                            magic=dice.one("identify", "map", "teleport"), rarity=dice.one("uncommon", "rare"))}

    def item_catalog(self) -> Entry:
        dice = self.dice
        items = {name: self.item() for name in self.items}
        for name in self.supplies + self.gear:
            items[name].update(carried=True, **dice.some(30, hurts_thrown=True, fuel=True))
        for name, slot in zip(self.gear, ["weapon", "bow", "ammo", *dice.sample(SLOTS, 4)]):
            items[name].update(slot=slot, blow=self.blow(), **self.modifiers(40))
        for name in self.unknown:
            family = dice.one("potion", "scroll")
            items[name].update(carried=True, unknown_as=family)
            items[f"look_{name}"] = {"glyph": "!", "carried": True, "look_of": family}
        return items

    def by_level(self, least: int, most: int) -> Json:
        figures = [self.dice.randint(least, most) for _ in range(3)]
        return self.dice.one(figures, figures[0])

    def skill(self, name: str) -> Entry:
        dice = self.dice
        mechanism = dice.choice(ACTIVE_SKILLS if dice.chance(60) else PASSIVE_SKILLS + ["lifesteal"])
        skill = {"mechanism": mechanism,
                 **dice.some(88, amount=self.by_level(0, 4 if mechanism == "pierce" else 120),
                             range=self.by_level(1, 6), multiplier=dice.one(0.5, 1, [1, 1.5, 3]),
                             turns=self.by_level(0, 6), cooldown=self.by_level(0, 5), mp=self.by_level(0, 15)),
                 **dice.some(60, blow=self.blow()),
                 **dice.some(6, excludes=dice.choice([other for other in self.skills if other != name]))}
        if mechanism == "effect" or dice.chance(20):
            skill["effect"] = dice.choice(self.effects)
        return skill

    def ware(self) -> Entry:
        dice = self.dice
        return {"place": dice.one("shop", "library"), "gives": self.gain(), "price": dice.randint(0, 40),
                **dice.some(40, number=dice.randint(1, 9), price_percent=140, price_step=7, price_resets=True)}

    def recipe(self) -> Entry:
        dice, known = self.dice, self.supplies + self.gear
        return {"needs": {name: dice.randint(1, 2) for name in dice.several(known, 1, 2)},
                **dice.some(65, makes=dice.choice(known), count=dice.randint(1, 3), gives=self.gain())}

    def terrain(self) -> Entry:
        dice = self.dice
        return {**dice.some(55, time=dice.one(40, 150, 300), effect=dice.choice(self.effects), douses=True),
                **self.modifiers(40)}

    def body_part(self) -> Entry:
        dice = self.dice
        return dice.some(75, weight=dice.randint(0, 50), percent=dice.one(60, 150), wound=dice.choice(self.effects))

    def tiles(self) -> Entry:
        """Names are only names: a tile acts by its character, whatever the catalog calls it, or if it does not."""
        dice = self.dice
        return dice.some(40, trap=dice.one({"glyph": "~"}, {"glyph": "x"}), water={"glyph": dice.choice("~^w")},
                         lava={"glyph": dice.choice("~:=")}, wall={"glyph": dice.choice(".X")}, door={"glyph": "+"},
                         stairs={"glyph": "<"})

    def combat_sections(self) -> Entry:
        dice = self.dice
        return dice.some(
            45,
            combat=dice.some(50, melee_percent=dice.one(60, 150), shot_percent=dice.one(50, 120),
                             shot_range=dice.randint(0, 8), shot_cost_percent=dice.one(0, 0.5, 6),
                             least_shot_cost=dice.randint(0, 3), player={"least_percent": 20, "guard": 0},
                             enemy={"guard": 5, "break_stacks": dice.randint(0, 6), "break_percent": 25}),
            hits={"dice": dice.randint(0, 3), "sides": dice.one(6, 20), "accuracy": dice.randint(0, 12),
                  **dice.some(75, enemy_accuracy=self.formula(12), enemy_dodge=self.formula(10), normal_margin=4,
                              good_margin=12, critical_margin=22, graze_percent=dice.one(0, 50), good_percent=130,
                              critical_percent=200, block_percent=dice.one(50, 100))},
            criticals=dice.some(80, attribute_chance=2.5, practice_chance=15, two_margin=6, one_margin=14),
            attributes=dice.some(70, dexterity=self.formula(6), perception=self.formula(6), practice_uses=2,
                                 bare_hands=dice.among(self.gear + self.supplies), most_practice=3,
                                 practice_accuracy=2),
            damage=dice.some(70, variance=dice.one(10, 100), rank_percent=8, levels_a_rank=2),
            body={**{part: self.body_part() for part in ("head", "torso", "arms", "legs")},
                  "hard_percent": dice.one(0, 1, 10), "wound_chance": dice.one(30, 100)},
            shots=dice.some(70, spread=1.5, aim_accuracy=5, most_aim=2, ammunition=bool(self.pack_size)))

    def world_sections(self) -> Entry:
        dice = self.dice
        return dice.some(
            55,
            floors=dice.some(40, boss_every=dice.one(1, 2, 3), reveal_map=True, sight=dice.one(0, 1, 3, 5),
                             victory_floor=dice.randint(0, 4), trap_percent={"base": dice.one(0, 2, 25)}),
            chase=dice.some(70, detour=dice.one(0, 2, 31), home_heal_percent=dice.one(0, 20),
                            shove_chain=dice.randint(1, 8), flee_percent=dice.one(100, 170), light_percent=50),
            recovery=dice.some(70, moving=0.3, resting=2, safe=5),
            hunger={"food": dice.randint(1, 70), "most_food": 120,
                    "stages": [{"below": below, "effect": dice.choice(self.effects)}
                               for below in dice.several((1, 15, 40), 0, 3)]},
            terrain={"water": self.terrain(), "rubble": self.terrain()},
            loot=dice.some(60, drop={"common": 1, "uncommon": 0, "rare": 4}, floor={"common": 2, "rare": 3}),
            tiles=self.tiles(),
            story={"arrival": {"floor": dice.randint(1, 3)}, "blood": {"kill": dice.choice(self.enemies)},
                   "ending": {"victory": True}},
            achievements={"hunter": {"kills": 2, **dice.some(50, of=dice.choice(self.enemies), floor=2)}})

    def rules(self) -> Entry:
        dice = self.dice
        base = "expedition" if self.pack_size > 4 and dice.chance(25) else "classic"
        return {"extends": base, "id": "composed", **self.combat_sections(), **self.world_sections(),
                "pack": {"size": self.pack_size, "throw_range": dice.randint(1, 7)},
                "effects": {name: self.effect() for name in self.effects},
                "hazards": {name: self.hazard() for name in self.hazards},
                "moves": {name: self.move() for name in self.moves},
                "enemies": {name: self.enemy() for name in self.enemies},
                "items": self.item_catalog(),
                "skills": {name: self.skill(name) for name in self.skills},
                "wares": {name: self.ware() for name in numbered("ware", 3)},
                "recipes": {name: self.recipe() for name in numbered("recipe", 3 if self.pack_size else 0)}}
