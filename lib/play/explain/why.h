/* Noting why a blow came out as it did. Where nothing is being explained, a Why is NULL, and these note nothing. */
#pragma once

#include "model/explanation.h"
#include "play/combat/blow.h"

/* None is kept for an event that there may be no room for. */
static inline Why *why_begin(Game *game)
{
    const Events *events = &game->events;

    return events->explanation && events->count < 2 * MAX_EVENTS ? explanation_add_why(events->explanation) : NULL;
}

static inline void why_note(Why *why, Roll roll)
{
    if (why)
        why->rolls[why->roll_count++] = roll;
}

static inline void why_note_result(Why *why, const char *name, const char *result)
{
    why_note(why, (Roll){.name = name, .form = ROLL_NAME, .result = result});
}

/* random_percent() on the stream of combat. */
static inline bool roll_percent(Game *game, Why *why, const char *name, int chance)
{
    if (why && chance > 0) {
        Random ahead = game->run.combat;

        why_note(why, (Roll){name, ROLL_CHANCE, chance, chance < 100 ? random_below(&ahead, 100) : ABSENT, NULL});
    }
    return random_percent(&game->run.combat, chance);
}

/* These work the result out again, a figure at a time, so they must come before the blow changes anything. */
void why_itemize_margin(const Game *game, Why *why, const Blow *blow, const Actor *target);
void why_itemize_blow(const Game *game, Why *why, const Blow *blow, const Actor *target, Luck luck);
void why_itemize_flat(const Game *game, Why *why, const Actor *attacker, const Actor *target, Origin source,
                      Amount amount, DamageType type);

/* These are of harm that has just been told, at `event`. `dice` are as they stood before the tick. */
void why_explain_tick(Game *game, int event, const Actor *actor, int effect, Amount doses, Random dice);
void why_explain_trap(Game *game, int event, const Actor *actor);

/* The first part of a flat amount, and what its roll added. */
void why_note_rolled_amount(Why *why, Origin source, Amount plain, Amount rolled);
