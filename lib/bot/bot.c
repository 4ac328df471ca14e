#include "bot/habit/habit.h"
#include "bot/planner/planner.h"
#include "bot/policy.h"

#include "base/buffer.h"

#include <stdlib.h>

const char *const POLICY_NAMES[] = {POLICIES(AS_NAME) NULL};
const char *const HANDICAP_NAMES[] = {HANDICAPS(AS_NAME) NULL};

static Command play_randomly(Bot *bot, const View *view)
{
    const Direction direction = (Direction)random_below(&bot->random, NO_DIRECTION);
    const int roll = random_below(&bot->random, 20);

    if (view->mode == MODE_CHOOSE)
        return command_with(VERB_CHOOSE, 1 + random_below(&bot->random, view->offer_count), NO_DIRECTION);
    if (view->refusal == REFUSED_HINDERED)
        return command_of(VERB_WAIT);
    if (roll < 10 && view->place == PLACE_STAIRS)
        return command_of(VERB_DESCEND);
    if (roll < 10 && view->offer_count)
        return command_with(VERB_BUY, view->offers[random_below(&bot->random, view->offer_count)].ware, NO_DIRECTION);
    if (roll == 11 && view->player.pack.stack_count) {
        /* A draw of its own, since compilers evaluate arguments in different orders. */
        const int slot = 1 + random_below(&bot->random, view->player.pack.stack_count);

        return command_with((Verb)(VERB_PICKUP + random_below(&bot->random, VERB_THROW - VERB_PICKUP + 1)), slot,
                            direction);
    }
    if (roll == 10 && view->player.skill_count)
        return command_with(VERB_SKILL, 1 + random_below(&bot->random, MAX_SLOTS), direction);
    return roll < 18   ? command_toward(VERB_MOVE, direction)
           : roll < 19 ? command_toward(VERB_FIRE, direction)
                       : command_of(VERB_WAIT);
}

/* Down as fast as it can, through whatever is in the way. */
static Command rush(Bot *bot, const View *view)
{
    const Sighting *enemy = nearest_enemy(view);
    Command command;

    if (view->mode == MODE_CHOOSE)
        return command_with(VERB_CHOOSE, 1, NO_DIRECTION);
    if (enemy && gap_to(view, enemy) == 1 && !is_safe(view))
        return command_toward(VERB_MOVE, direction_toward(view->player.actor.at, enemy->at));
    if (head_for_any_stairs(view, &command))
        return command;
    return enemy ? close_in(bot, view, enemy) : search(bot, view);
}

typedef struct {
    Command (*decide)(Bot *bot, const View *view);
    bool needs_detail;
    bool supervised;            /* its FloorMemory is kept for it, and it stumbles when it is refused or idles */
    size_t own_size;            /* of scratch->own, which is zeroed for each run */
    void (*release)(void *own); /* frees what that points to, if anything */
} PolicyRow;

static const PolicyRow POLICY_ROWS[] = {
    [POLICY_CAREFUL] = {.decide = play_carefully, .needs_detail = true, .supervised = true},
    [POLICY_RUSH] = {.decide = rush, .supervised = true},
    [POLICY_RANDOM] = {.decide = play_randomly},
    [POLICY_HABIT] = {.decide = play_by_habit, .needs_detail = true, .own_size = sizeof(HabitMemory)},
    [POLICY_PLANNER] = {.decide = play_by_planning,
                        .needs_detail = true,
                        .own_size = sizeof(PlannerMemory),
                        .release = planner_release},
};

void bot_scratch_clear(BotScratch *scratch)
{
    if (scratch->release)
        scratch->release(scratch->own);
    free(scratch->own);
    scratch->own = NULL;
    scratch->release = NULL;
}

Bot bot_start(Policy policy, Handicap without, uint64_t seed, BotScratch *scratch)
{
    static const Events NO_EVENTS = {0};
    const PolicyRow *row = &POLICY_ROWS[policy];

    bot_scratch_clear(scratch);
    if (row->own_size)
        scratch->own = allocate(row->own_size);
    scratch->release = row->release;
    return (Bot){.policy = policy,
                 .without = without,
                 .effort = DEFAULT_EFFORT,
                 .events = &NO_EVENTS,
                 .random = random_stream(seed, "bot", 0),
                 .scratch = scratch};
}

bool bot_needs_detail(const Bot *bot)
{
    return POLICY_ROWS[bot->policy].needs_detail;
}

static Command decide(Bot *bot, const View *view)
{
    const PolicyRow *row = &POLICY_ROWS[bot->policy];

    return row->supervised ? supervise(bot, view, row->decide) : row->decide(bot, view);
}

Command bot_decide(Bot *bot, const View *view)
{
    bot->last = decide(bot, view);
    return bot->last;
}
