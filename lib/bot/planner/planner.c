#include "base/buffer.h"
#include "bot/planner/study.h"

/* The player grows, and so what was measured goes stale. */
enum { GAUGE_TURNS = 60 };

static void free_workspace(Workspace *space)
{
    game_free(space->game);
    game_free(space->probe);
    position_free(&space->root);
    position_free(&space->spare);
    for (int i = 0; i < MAX_WIDTH; i++) {
        position_free(&space->layers[0].nodes[i].position);
        position_free(&space->layers[1].nodes[i].position);
    }
    for (int i = 0; i < MAX_TRIALS; i++) {
        position_free(&space->course.fights[i]);
        position_free(&space->side_course.fights[i]);
    }
    free(space);
}

void planner_release(void *memory)
{
    Workspace *space = ((PlannerMemory *)memory)->space;

    if (space)
        free_workspace(space);
}

static Study begin_study(Bot *bot, const View *view)
{
    PlannerMemory *memory = bot->scratch->own;

    if (!memory->space) {
        memory->space = allocate(sizeof *memory->space);
        memory->space->game = game_new(view->rules);
        memory->space->probe = game_new(view->rules);
    }
    const Study study = {bot, view, memory, memory->space};
    const bool arrived = memory->floor.number != view->floor;

    if (arrived) {
        memory->floor = (FloorPlans){.number = view->floor};
        course_begin(&study, &study.space->course, (Destination){0}, draw_dice(&study));
    }
    if (arrived || bot->last.verb == VERB_EQUIP || view->turn - study.space->gauges.since > GAUGE_TURNS)
        study.space->gauges = (Gauges){.since = view->turn};
    recollect(&memory->recollection, view, bot->events);
    return study;
}

Command play_by_planning(Bot *bot, const View *view)
{
    const Study study = begin_study(bot, view);
    const bool fighting = view->mode == MODE_PLAY && is_in_a_fight(&study);

    if (view->mode == MODE_PLAY && !fighting) {
        weigh_gear(&study);
        weigh_fixtures(&study);
    }
    Command command = play_by_habit(bot, view);

    if (view->mode == MODE_CHOOSE)
        return weigh_talents(&study, command);
    if (solve_puzzle(&study, &command) || command.verb == VERB_QUIT)
        return command;
    /* After a refusal, a guess would only repeat the mistake. */
    if (fighting)
        return view->refusal ? command : search_fight(&study, command);
    if (view->refusal && bot->last.verb != VERB_EXPLORE && bot->last.verb != VERB_TRAVEL)
        return command;
    if (!weigh_wares(&study, &command) && !weigh_improvement(&study, &command) && !weigh_treasures(&study, &command))
        weigh_routes(&study, &command);
    return command;
}
