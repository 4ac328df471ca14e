#include "base/buffer.h"
#include "bot/planner/study.h"

void planner_release(void *memory)
{
    Workshop *shop = ((PlannerMemory *)memory)->shop;

    if (shop)
        game_free(shop->game);
    free(shop);
}

Command play_by_planning(Bot *bot, const View *view)
{
    PlannerMemory *memory = bot->scratch->own;

    if (!memory->shop) {
        memory->shop = allocate(sizeof *memory->shop);
        memory->shop->game = game_new(view->rules);
    }
    if (memory->floor != view->floor) {
        memory->floor = view->floor;
        memory->floor_steps = 0;
        memory->puzzle = (Puzzle){0};
    }
    recollect(&memory->recollection, view, bot->events);
    const Study study = {bot, view, memory, memory->shop};
    const Command by_habit = play_by_habit(bot, view);
    Command step;

    if (view->mode == MODE_CHOOSE)
        return choose_by_trial(&study, by_habit);
    if (solve_puzzle(&study, &step))
        return step;
    /* After a refusal, a guess would only repeat the mistake. */
    if (!nearest_enemy(view) || is_safe(view) || view->refusal || by_habit.verb == VERB_QUIT)
        return by_habit;
    return search_fight(&study, by_habit);
}
