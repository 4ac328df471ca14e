/* All that gives an actor its modifiers and hooks. */
#pragma once

#include "model/game.h"

enum { MAX_BEARERS = 2 + MAX_SKILLS + 3 * MAX_PACK + MAX_EFFECTS + 1 };

typedef struct {
    const Modifiers *modifiers;
    const Powers *powers;
    Catalog catalog;
    int entry;
    int16_t row, times;
    BodyPart armor; /* the only part that its defence guards */
} Bearer;

/* In this order: the rules' own, the kind, skills, items each with its affix, and effects. Returns the count. */
int list_bearers(const Game *game, const Actor *actor, bool for_hooks, Bearer *bearers);

/* An effect's level is its stacks. */
static inline int effect_row(const EffectKind *kind, const Effect *effect)
{
    return kind->stacks > 1 ? (int)between(1, MAX_SKILL_LEVEL, effect->amount) - 1 : 0;
}
