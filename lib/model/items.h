/* Gear, loot, packs, recipes and kits. */
#pragma once

#include "model/attack.h"

enum { MAX_PACK = 26, MOST_CHARGES = 1000 };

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

typedef struct {
    int size, throw_range;
} PackRules;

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
    int weights[MAX_ENTRIES + 1];
} ItemPool;

typedef struct {
    int item, pool, chance, more_every;
    Range count;
} Drop;

typedef struct {
    int needs[MAX_ENTRIES + 1];
    int makes, count;
    Gain gives;
} Recipe;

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
