/* The choice of stairs: floors of each kind are made up, and their loot is set against trial fights on them. */
#include "bot/habit/habits.h"
#include "bot/planner/study.h"

#include "gen/generate.h"
#include "play/ai/sides.h"

enum { FLOORS_AN_EFFORT = 3, FIGHTS_AN_EFFORT = 4, FOES_A_FIGHT = 3, TRIAL_LOSS_PERCENT = 50, MARGIN = 40 };

typedef struct {
    Amount loot, foes;
} Contents;

static void count_contents(const Study *study, Contents *contents)
{
    const Game *game = study->space->probe;
    const Floor *floor = &game->floor;
    Point place;

    for (const Item *item = floor->items; item < floor->items + floor->item_count; item++) {
        const ItemKind *kind = &game->rules->items[item->kind];
        const Pack found = {.stack_count = 1, .stacks = {item_stack(item)}};

        contents->loot +=
            supplies_worth(study, &found) + gold_worth(game->rules, amount_times(kind->gives.gold, item->count));
    }
    /* Gold is worth half as much again where it can be spent. */
    if (map_find(&floor->map, TILE_SHOP, &place) || map_find(&floor->map, TILE_LIBRARY, &place))
        contents->loot += gold_worth(game->rules, study->view->player.gold) / 2;
    for (int i = 0; i < floor->enemy_count; i++)
        contents->foes += is_threat(game, &floor->enemies[i]);
}

static Amount route_worth(const Study *study, Tile stairs, uint64_t dice)
{
    Workspace *space = study->space;
    Course *course = &space->side_course;
    const int floors = min_int(MAX_TRIALS, FLOORS_AN_EFFORT * study->bot->effort);
    const int fights = min_int(MAX_TRIALS, FIGHTS_AN_EFFORT * study->bot->effort);
    const Actor *actor = &study->view->player.actor;
    Contents contents = {0};
    Amount cost = 0;
    Error error;

    study_guess(study, dice);
    const Player player = space->run.player;

    course_begin(study, course, terrain_of(study->view->rules, stairs)->leads_to, dice);
    for (int fight = 0; fight < fights; fight++)
        cost += trial_cost(study, course, fight, &player);
    for (int i = 0; i < floors; i++)
        if (floor_generate_as(study->view->rules, mix(dice, i), course->number, course->way, &space->probe->floor,
                              &error))
            count_contents(study, &contents);
    /* A trial is fought with little foresight, and so loses more than a real fight. The hurt have less to lose. */
    const Amount loss =
        percent_of(at_least(0, cost) * contents.foes / ((Amount)fights * FOES_A_FIGHT), TRIAL_LOSS_PERCENT);

    return (contents.loot - amount_scale(loss, actor->max_hp, actor->hp + actor->max_hp / 4 + 1)) / floors;
}

void weigh_routes(const Study *study, Command *command)
{
    const View *view = study->view;
    HabitMemory *habit = &study->memory->habit;
    const Point at = view->player.actor.at;
    const Tile by_habit = map_tile(view->map, command->verb == VERB_TRAVEL ? command->at : at);
    Staircase list[TILE_COUNT];

    if (habit->stairs || (command->verb != VERB_TRAVEL && command->verb != VERB_DESCEND) ||
        terrain_of(view->rules, by_habit)->place != PLACE_STAIRS || view->floor == winning_floor(view->rules))
        return;
    const int count = list_stairs(view, list);

    if (count < 2)
        return;
    const uint64_t dice = draw_dice(study);
    const Staircase *best = list;
    Amount best_worth = -AMOUNT_MAX;

    for (int i = 0; i < count; i++) {
        const Amount worth = route_worth(study, list[i].tile, dice) + (list[i].tile == by_habit ? MARGIN : 0);

        if (worth > best_worth) {
            best_worth = worth;
            best = &list[i];
        }
    }
    habit->stairs = best->tile;
    if (best->tile != by_habit)
        *command = point_equal(best->at, at) ? command_of(VERB_DESCEND) : travel_to(best->at);
}
