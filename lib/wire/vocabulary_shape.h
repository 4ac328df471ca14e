/* The fields of the vocabulary: steps, conditions, areas, costs, bonuses and tactics. */
#pragma once

#include "wire/rules_shape.h"

extern const Field STEP_SHAPE[], CONDITION_SHAPE[], AREA_SHAPE[], COST_SHAPE[], QUANTITY_SHAPE[], TACTIC_SHAPE[];
extern const Field SCRIPT_SHAPE[], LIKE_SHAPE[], RANGED_SCRIPT_SHAPE[], POWERS_SHAPE[], NATURE_SHAPE[];

#define STEP_LIST(key, member, ...) POOLED(key, member, steps, step_count, STEP_SHAPE, __VA_ARGS__)
#define CONDITION_LIST(key, member, ...) POOLED(key, member, conditions, condition_count, CONDITION_SHAPE, __VA_ARGS__)
#define ONE_AREA(key, ...) POOLED(key, area, areas, area_count, AREA_SHAPE, .most = 1, __VA_ARGS__)
#define COSTS_OF(key, ...) POOLED(key, cost, costs, cost_count, COST_SHAPE, .most = MAX_REFS, __VA_ARGS__)
#define QUANTITY(key, member, ...) OBJECT(key, member, QUANTITY_SHAPE, __VA_ARGS__)

/* For the rows of STEPS and CONDITIONS. */
#define GIVEN BOOL("", given, )
#define ENTRY(which) REF("", entry, which, )
#define UNWRAPPED(...) __VA_ARGS__
#define FIELDS_OF(list) ((const Field[]){UNWRAPPED list, END_OF_SHAPE})
