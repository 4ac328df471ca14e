/* Rules can hold a player in more ways than any list of habits foresees, so it also watches whether it gets anywhere.
 */
#include "bot/habit/habits.h"

enum { RESTLESS_TURNS = 150, HOPELESS_TURNS = 1500, BOUT_TURNS = 50, LOOK_EVERY = 10 };

static int count_known(const View *view)
{
    int count = 0;

    for (size_t cell = 0; cell < size_cells(view->map->size); cell++)
        count += view->map->tiles[cell] != TILE_UNSEEN;
    return count;
}

static Amount weakest_boss(const View *view)
{
    Amount least = AMOUNT_MAX;

    FOR_EACH_FOE (enemy, view)
        if (view->rules->enemies[enemy->kind].boss)
            least = at_most(least, enemy->hp);
    return least;
}

/* Each measure must pass its best so far, or a foe that summons or mends would count as progress for ever. */
void note_floor_progress(Choice *choice)
{
    Progress *progress = &choice->memory->progress;
    const View *view = choice->view;

    if (progress->known && view->turn - progress->looked_on < LOOK_EVERY)
        return;
    const Progress before = *progress;

    progress->looked_on = view->turn;
    progress->known = max_int(before.known, count_known(view));
    progress->foes = before.known ? min_int(before.foes, view->enemies_left) : view->enemies_left;
    progress->boss_hp = at_most(before.known ? before.boss_hp : AMOUNT_MAX, weakest_boss(view));
    /* A rest is long, and is no sign of trouble while it heals. */
    progress->hp = view->player.actor.hp;
    if (progress->known != before.known || progress->foes != before.foes || progress->boss_hp != before.boss_hp ||
        (progress->hp > before.hp && !nearest_enemy(view)))
        progress->made_on = view->turn;
}

static Amount turns_stuck(const Choice *choice)
{
    return choice->view->turn - choice->memory->progress.made_on;
}

bool is_hopeless(const Choice *choice)
{
    return turns_stuck(choice) > HOPELESS_TURNS;
}

static bool leave_by_force(Choice *choice)
{
    const View *view = choice->view;
    Command command;

    if (view->place == PLACE_STAIRS)
        return head_for_stairs(view, &command) && propose(choice, command);
    return force_way(choice->bot, view, &command) && propose(choice, command);
}

/* In turn it makes for the way on through whatever lies between, gives its habits a fresh start, and wanders. */
bool break_impasse(Choice *choice)
{
    HabitMemory *memory = choice->memory;
    const Amount over = turns_stuck(choice) - RESTLESS_TURNS;

    if (over < 0 || over / BOUT_TURNS % 3 == 1)
        return false;
    if (over / BOUT_TURNS % 3 == 2)
        return propose(choice, stumble(choice->bot, choice->view));
    memory->shunned_count = 0;
    choice->bot->memory.explored = choice->bot->memory.has_quarry = false;
    if (!nearest_enemy(choice->view))
        return leave_by_force(choice);
    choice->odds = weigh_odds(choice->view);
    return (hp_percent(choice->view) < 50 && keep_alive(choice)) || leave_by_force(choice);
}
