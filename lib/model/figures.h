/* The kinds of figure that the rules are made of. */
#pragma once

#include "base/amount.h"
#include "base/names.h"
#include "base/random.h"
#include "grid/point.h"

enum { MAX_ENTRIES = 200, MAX_BANDS = 8, MAX_FLOOR = 9999, MAX_SKILL_LEVEL = 9 };

/* A figure for each level of a skill or an item, from level 1. */
typedef int ByLevel[MAX_SKILL_LEVEL];

/* (base + a roll + per_floor × F / every) × (times + times_per_floor × F) + plus_per_floor × F, in thousandths. */
typedef struct {
    Amount base, per_floor, times, times_per_floor, plus_per_floor;
    int roll, every;
    Amount most;
} Formula;

typedef struct {
    int from, to, weight;
} Band;

/* How often something turns up, by depth. */
typedef struct {
    int count;
    Band bands[MAX_BANDS];
} Spawn;

/* What an item, a ware, a recipe or a new level gives. */
typedef struct {
    Amount heal, heal_percent, max_hp, max_mp, attack, defense, melee_bonus, ranged_bonus, gold, levels, mp, food;
} Gain;

enum { MAX_REFS = 8 };

/* A few entries of one catalog. */
typedef struct {
    int count;
    int list[MAX_REFS];
} Refs;
