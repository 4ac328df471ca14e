/*
 * Triggers. A hook runs at once, inside whatever fired it, and never inside itself on the same bearer.
 * An actor's hooks run in the order of list_bearers().
 */
#pragma once

#include "play/abilities/situation.h"

void hooks_fire_all(Game *game, Trigger trigger, const Situation *situation);
/* The hook of one entry. With no situation->self it is the ground's, at situation->point. */
void hook_fire(Game *game, Trigger trigger, const Powers *powers, Origin source, const Situation *situation);

/* Takes steps that no trigger fires, as a hook of the bearer's would. `target` may be NULL. */
void steps_take_for(Game *game, Slice steps, const Actor *bearer, const Actor *target);

static inline bool trigger_in_use(const Game *game, Trigger trigger)
{
    return game->rules->content.trigger_givers[trigger];
}

/* Every hook that situation->self bears for this trigger. */
static inline void hooks_fire_in(Game *game, Trigger trigger, const Situation *situation)
{
    if (trigger_in_use(game, trigger))
        hooks_fire_all(game, trigger, situation);
}

/* For a trigger that a skill, a move, an item or an effect is the cause of. `other` may be NULL. */
static inline void hooks_fire_from(Game *game, Trigger trigger, const Actor *bearer, const Actor *other, Amount amount,
                                   Origin source)
{
    if (trigger_in_use(game, trigger) && bearer->hp > 0)
        hooks_fire_all(game, trigger,
                       &(Situation){.self = bearer, .target = other, .amount = amount, .source = source});
}

static inline void hooks_fire(Game *game, Trigger trigger, const Actor *bearer, const Actor *other, Amount amount)
{
    if (trigger_in_use(game, trigger))
        hooks_fire_all(game, trigger, &(Situation){.self = bearer, .target = other, .amount = amount});
}
