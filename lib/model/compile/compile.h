/* The stages of rules_derive(), and the pools that they fill. */
#pragma once

#include "model/rules.h"

void compile_terrain(Rules *rules);
void compile_abilities(Rules *rules);

/* Release 1's mechanisms, in the vocabulary. Each fills in an ability's area, conditions and steps. */
void lower_skill(Rules *rules, int kind, Ability *ability);
void lower_move(Rules *rules, int kind, Ability *ability);
void lower_item(Rules *rules, int kind, bool splash, Ability *ability);
void lower_lifesteal(Rules *rules, int kind, Powers *powers);
void lower_trap(Rules *rules, Powers *powers);

/* These add to the end of a list, which must be empty or the last one added to. */
Step *compile_step(Rules *rules, Slice *steps, StepKind kind);
Condition *compile_condition(Rules *rules, Slice *conditions, ConditionKind kind);

static inline void at_every_level(ByLevel levels, int figure)
{
    for (int level = 0; level < MAX_SKILL_LEVEL; level++)
        levels[level] = figure;
}
