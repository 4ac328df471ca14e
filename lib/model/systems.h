/* The mechanisms that a rules file may turn on. With the usual values, each of them does nothing. */
#pragma once

#include "model/figures.h"
#include "model/vocabulary.h"

enum {
    NORMAL_SPEED = 100,
    TURN_COST = 100,
    LEAST_SPEED = 10,
    MOST_SPEED = 1000,
    MAX_PACK = 26,
    MOST_CHARGES = 1000,
    MAX_REFS = 8,
    MOST_DICE = 8,
    MOST_SIDES = 100,
    MAX_VAULT_SIDE = 24
};

#define DAMAGE_TYPES(X) \
    X(DAMAGE_BLUNT, "blunt") \
    X(DAMAGE_CUT, "cut") \
    X(DAMAGE_PIERCE, "pierce") \
    X(DAMAGE_FIRE, "fire") \
    X(DAMAGE_COLD, "cold") \
    X(DAMAGE_POISON, "poison") \
    X(DAMAGE_PURE, "pure") \
    X(DAMAGE_LIGHTNING, "lightning")
typedef enum { DAMAGE_TYPES(AS_ENUM) DAMAGE_TYPE_COUNT } DamageType;
extern const char *const DAMAGE_TYPE_NAMES[];
typedef int ByType[DAMAGE_TYPE_COUNT];

#define TRAITS(X) \
    X(TRAIT_SPEED, "speed", "Added to 100: the energy gained in a turn.") \
    X(TRAIT_ACCURACY, "accuracy", "Added to the roll to hit.") \
    X(TRAIT_DODGE, "dodge", "Taken off the other's roll to hit.") \
    X(TRAIT_BLOCK, "block", "The percent chance to block a blow.") \
    X(TRAIT_POWER, "power", "Percent more attack.") \
    X(TRAIT_DEFENSE, "defense", "Added to defence.") \
    X(TRAIT_SIGHT, "sight", "Tiles added to the player's sight, or to a monster's own.") \
    X(TRAIT_RECOVERY, "recovery", "Percent faster recovery of HP.") \
    X(TRAIT_ATTACK, "attack", "Added to attack.") \
    X(TRAIT_DAMAGE, "damage", "Percent more damage dealt, by blows and by steps.") \
    X(TRAIT_VULNERABILITY, "vulnerability", "Percent more damage taken from those. At -100 none is.") \
    X(TRAIT_ARMOR, "armor", "Taken off each such damage, which stays at least 1.") \
    X(TRAIT_STEALTH, "stealth", "Tiles taken off each monster's notice, and off the player's noises.") \
    X(TRAIT_PUSH, "push", "Tiles added to each push and pull.") \
    X(TRAIT_RANGE, "range", "Tiles added to shots, throws, and abilities aimed at a tile.") \
    X(TRAIT_MAX_HP, "max_hp", "Added to the player's max HP.")
typedef enum { TRAITS(AS_ENUM) TRAIT_COUNT } Trait;
extern const char *const TRAIT_NAMES[], *const TRAIT_HELPS[];

/* What a kind of enemy, a worn item, an effect or the ground underfoot adds to an actor. */
typedef struct {
    int traits[TRAIT_COUNT];
    ByType resist;
    unsigned flags;
} Modifiers;

#define BODY_PARTS(X) \
    X(PART_NONE, "") X(PART_HEAD, "head") X(PART_TORSO, "torso") X(PART_ARMS, "arms") X(PART_LEGS, "legs")
typedef enum { BODY_PARTS(AS_ENUM) PART_COUNT } BodyPart;
extern const char *const BODY_PART_NAMES[];

/* Head to legs are in the order of the body's parts. */
#define GEAR_SLOTS(X) \
    X(GEAR_NONE, "none") \
    X(GEAR_WEAPON, "weapon") \
    X(GEAR_BOW, "bow") \
    X(GEAR_AMMO, "ammo") \
    X(GEAR_SHIELD, "shield") \
    X(GEAR_LIGHT, "light") \
    X(GEAR_HEAD, "head") \
    X(GEAR_TORSO, "torso") \
    X(GEAR_ARMS, "arms") \
    X(GEAR_LEGS, "legs") \
    X(GEAR_RING, "ring") \
    X(GEAR_AMULET, "amulet") \
    X(GEAR_CLOAK, "cloak")
typedef enum { GEAR_SLOTS(AS_ENUM) } GearSlot;
extern const char *const GEAR_SLOT_NAMES[];

static inline BodyPart part_covered(GearSlot slot)
{
    return slot >= GEAR_HEAD && slot <= GEAR_LEGS ? (BodyPart)(slot - GEAR_HEAD + PART_HEAD) : PART_NONE;
}

/* How a weapon, a piece of ammunition, a thrown thing, a monster or a special move strikes. */
typedef struct {
    ByType parts;
    int percent, time, accuracy, critical, penetration, resist_percent, spread_percent;
    int effect, effect_chance;
    int blast, leaves;
} Attack;

/* A few entries of one catalog. */
typedef struct {
    int count;
    int list[MAX_REFS];
} Refs;

typedef struct {
    int dice, sides, accuracy;
    Formula enemy_accuracy, enemy_dodge;
    int normal_margin, good_margin, critical_margin;
    int graze_percent, good_percent, critical_percent, block_percent;
} HitRules;

#define CRITICAL_SOURCES(X) \
    X(CRITICAL_WEAPON, "weapon") X(CRITICAL_ATTRIBUTES, "attributes") X(CRITICAL_PRACTICE, "practice")
typedef enum { CRITICAL_SOURCES(AS_ENUM) CRITICAL_SOURCE_COUNT } CriticalSource;
extern const char *const CRITICAL_SOURCE_NAMES[];
typedef int CriticalChances[CRITICAL_SOURCE_COUNT];

typedef struct {
    int attribute_chance, practice_chance; /* in thousandths of a percent, for each point */
    int two_margin, one_margin;
} CriticalRules;

typedef struct {
    Formula dexterity, perception;
    int bare_hands, practice_uses, most_practice, practice_accuracy;
} AttributeRules;

typedef struct {
    int variance, rank_percent, levels_a_rank;
} DamageRules;

typedef struct {
    int weight, percent, wound;
} PartRules;

typedef struct {
    PartRules parts[PART_COUNT];
    int hard_percent, wound_chance;
} BodyRules;

typedef struct {
    int spread, aim_accuracy, most_aim;
    bool ammunition, at_tiles;
} ShotRules;

/* In thousandths of a percent of max HP, each turn. */
typedef struct {
    int moving, resting, safe;
} RecoveryRules;

typedef struct {
    int below, effect;
} HungerStage;

typedef struct {
    int food, most_food;
    int stage_count;
    HungerStage stages[MAX_REFS];
} HungerRules;

typedef struct {
    int size, throw_range;
} PackRules;

typedef struct {
    int time, effect;
    bool douses;
    Modifiers modifiers;
} TerrainKind;

typedef struct {
    TerrainKind water, rubble;
} TerrainRules;

#define RARITIES(X) X(RARITY_COMMON, "common") X(RARITY_UNCOMMON, "uncommon") X(RARITY_RARE, "rare")
typedef enum { RARITIES(AS_ENUM) RARITY_COUNT } Rarity;
extern const char *const RARITY_NAMES[];

/* Multiplies each item's weight, by its rarity. All zero, it multiplies by 1. */
typedef int LootTable[RARITY_COUNT];

typedef struct {
    LootTable floor, drop, vault;
    Formula affix_chance, enchant_chance;
} LootRules;

typedef struct {
    int item, chance, more_every;
    Range count;
} Drop;

#define MOVE_MECHANISMS(X) \
    X(MOVE_HEX, "hex") \
    X(MOVE_SUMMON, "summon") X(MOVE_SLAM, "slam") X(MOVE_CHARGE, "charge") X(MOVE_RAIN, "rain") X(MOVE_STEPS, "steps")
typedef enum { MOVE_MECHANISMS(AS_ENUM) } MoveMechanism;
extern const char *const MOVE_MECHANISM_NAMES[];

typedef struct {
    MoveMechanism mechanism;
    int range, radius, cover_percent, cooldown;
    int summons, count, most;
    Attack attack;
    Script script;
} MoveKind;

typedef struct {
    char glyph;
    int turns, effect, time, becomes;
    bool opaque, burns, flammable;
    Powers powers;
} HazardKind;

static inline bool hazard_is_harmful(const HazardKind *hazard)
{
    return hazard->effect || hazard->powers.hooks[ON_STEP].count || hazard->powers.hooks[ON_TURN].count;
}

typedef struct {
    int needs[MAX_ENTRIES + 1];
    int makes, count;
    Gain gives;
} Recipe;

typedef struct {
    int floor, kill;
    bool victory;
    bool by_step;
} StoryBeat;

typedef struct {
    Amount kills;
    int of, floor;
    bool victory;
} Achievement;

/* What sets one item apart from the rest of its kind. */
typedef struct {
    int charges, enchant, affix;
    bool empty; /* of charges */
} ItemMarks;

/* Some of one kind of item, in a pack. */
typedef struct {
    int kind;
    Amount count;
    bool worn;
    ItemMarks marks;
} Stack;

static inline bool stacks_merge(Stack a, Stack b)
{
    return a.kind == b.kind && a.marks.enchant == b.marks.enchant && a.marks.affix == b.marks.affix &&
           !a.marks.charges && !a.marks.empty && !b.marks.charges && !b.marks.empty;
}

typedef struct {
    int stack_count;
    Stack stacks[MAX_PACK];
} Pack;

typedef struct {
    Pack pack;
    Gain gives;
    int unlocked_by;
    Refs skills;
} Kit;

typedef struct {
    Spawn spawn;
    unsigned slots;
    Modifiers modifiers;
    Powers powers;
} Affix;

typedef struct {
    int start, most, each_turn, each_rest;
    bool resets, hidden;
} CounterKind;

#define STANCES(X) X(STANCE_HOSTILE, "hostile") X(STANCE_NEUTRAL, "neutral") X(STANCE_ALLY, "ally")
typedef enum { STANCES(AS_ENUM) } Stance;
extern const char *const STANCE_NAMES[];

typedef struct {
    Stance stance;
    Refs hates;
} Faction;

/* What every player, or every monster, has. */
typedef struct {
    Modifiers modifiers;
    Powers powers;
} Nature;

typedef struct {
    Formula damage;
} CollisionRules;

typedef struct {
    int step, blow, shot, cast, wake_percent;
} NoiseRules;
