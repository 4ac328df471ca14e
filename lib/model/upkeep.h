/* What changes as turns pass: recovery, hunger and counters. */
#pragma once

#include "model/figures.h"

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
    int start, most, each_turn, each_rest;
    bool resets, hidden;
} CounterKind;
