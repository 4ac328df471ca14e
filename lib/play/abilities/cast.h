/* Steps being taken: the one way for a skill, a move, an item, a tile or a hook to make anything happen. */
#pragma once

#include "play/abilities/cover.h"
#include "play/abilities/situation.h"
#include "play/combat/blow.h"

typedef struct {
    Situation situation;
    Origin source;
    const Cover *cover;
    const Blow *blow; /* of a lowered strike, as it was planned */
    int item_place;   /* in the pack, of the item that it is used on; or ABSENT */
    bool is_hook, revives, after_kill;
} Cast;

typedef void StepFunction(Game *game, Cast *cast, const Step *step, Subject subject);
#define AS_STEP_DECLARATION(symbol, name, function, ...) StepFunction function;
STEPS(AS_STEP_DECLARATION)

/* Takes the steps as a new link of the chain, unless the chain is too long. `link` is all zero but for a hook. */
void cast_run(Game *game, Cast *cast, Slice steps, Link link);
/* Takes more steps within the same link. */
void cast_steps(Game *game, Cast *cast, Slice steps);
/* Starts the count of steps afresh, for the action of the actor with this id, or of nobody if it is ABSENT. */
static inline void chain_begin(Game *game, int acting)
{
    game->chain.steps_taken = 0;
    game->chain.acting = acting;
    game->chain.cut_seen = game->chain.cut_unseen = false;
}

static inline void cast_note(Game *game, Cast *cast, const Actor *actor, Outcome outcome)
{
    if (!cast->situation.self || actor->id != cast->situation.self->id)
        cast->situation.any_outcomes |= bit((int)outcome);
    actor_of(game, actor)->outcomes |= outcome_bit(cast->situation.link, outcome);
}

static inline Amount cast_amount(Game *game, const Cast *cast, const Quantity *quantity, Subject subject)
{
    return quantity_of(game, quantity, &cast->situation, subject, &game->run.combat);
}

static inline int cast_count(const Cast *cast, const Step *step)
{
    return step->count[cast->situation.row];
}

/* Or ABSENT. */
static inline int cast_turns(const Cast *cast, const Step *step)
{
    return step->turns[cast->situation.row];
}

/* The subject, if it is a monster; or NULL. */
static inline Actor *monster_of(Game *game, Subject subject)
{
    return subject.actor && !is_player(subject.actor) ? actor_of(game, subject.actor) : NULL;
}
