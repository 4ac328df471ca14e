/* The rules of a blow: the roll, criticals, body parts and shots. */
#pragma once

#include "model/modifiers.h"

enum { MOST_DICE = 8, MOST_SIDES = 100 };

#define BODY_PARTS(X) \
    X(PART_NONE, "") X(PART_HEAD, "head") X(PART_TORSO, "torso") X(PART_ARMS, "arms") X(PART_LEGS, "legs")
typedef enum { BODY_PARTS(AS_ENUM) PART_COUNT } BodyPart;
extern const char *const BODY_PART_NAMES[];

/* How a weapon, a piece of ammunition, a thrown thing, a monster or a special move strikes. */
typedef struct {
    ByType parts;
    int percent, time, accuracy, critical, penetration, resist_percent, spread_percent;
    int effect, effect_chance;
    int blast, leaves;
} Attack;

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

typedef struct {
    Formula damage;
} CollisionRules;
