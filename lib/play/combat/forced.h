/* Rolls that `force` has decided. The dice are thrown all the same, and then overruled. */
#pragma once

#include "play/explain/why.h"

Forced forced_take_waiting(Game *game, Forced first, Forced last);

/* Uses up the oldest outcome that waits, of those from `first` to `last`. */
static inline Forced forced_take(Game *game, Forced first, Forced last)
{
    return game->run.forced_count ? forced_take_waiting(game, first, last) : NOT_FORCED;
}

/* A chance that `force outcome` makes come true. What is certain or impossible is no roll, and uses none up. */
static inline bool roll_unless_forced(Game *game, Why *why, const char *name, int chance, Forced outcome)
{
    const bool rolled = roll_percent(game, why, name, chance);

    if (chance <= 0 || chance >= 100 || forced_take(game, outcome, outcome) == NOT_FORCED)
        return rolled;
    why_note_result(why, "forced", FORCED_NAMES[outcome]);
    return true;
}
