#include "play/combat/counters.h"

#include "play/tell.h"

void counter_set(Game *game, Actor *actor, int counter, Amount value)
{
    const CounterKind *kind = &game->rules->counters[counter];
    const int before = actor->counters[counter];

    actor->counters[counter] = (int)between(0, kind->most, value);
    if (actor->counters[counter] != before && !kind->hidden)
        game_tell_of(game, actor,
                     (Event){.type = EVENT_COUNT,
                             .entry = counter,
                             .amount = actor->counters[counter],
                             .change = actor->counters[counter] - before});
}

void counters_pass_turn(Game *game, bool resting)
{
    int *counters = game->run.player.actor.counters;

    for (int counter = 1; counter <= rules_count(game->rules, CATALOG_COUNTERS); counter++) {
        const CounterKind *kind = &game->rules->counters[counter];
        counters[counter] =
            (int)between(0, kind->most, counters[counter] + kind->each_turn + (resting ? kind->each_rest : 0));
    }
}

void counters_reset(Game *game, bool all)
{
    for (int counter = 1; counter <= rules_count(game->rules, CATALOG_COUNTERS); counter++) {
        const CounterKind *kind = &game->rules->counters[counter];
        if (all || kind->resets)
            game->run.player.actor.counters[counter] = min_int(kind->most, kind->start);
    }
}
