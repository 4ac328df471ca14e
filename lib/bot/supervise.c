/* What keeps a policy of fixed rules going: its memory of the floor, and an answer to each refusal. */
#include "bot/policy.h"

/* A run ends after 100 replies without a turn, so even a shopping spree must pause. */
enum { MAX_REPLIES = 80, PATIENCE_TURNS = 600 };

/* What lies behind a trap is seldom more than a wall, so it is left alone once a way on is known. */
static bool ends_exploring(const Bot *bot, const View *view)
{
    Point stairs;

    if (view->refusal == REFUSED_TRAP_IN_WAY)
        return bot->memory.has_lair || map_find(view->map, TILE_STAIRS, &stairs);
    return view->refusal == REFUSED_EXPLORED || view->refusal == REFUSED_LOCK_IN_WAY;
}

void remember_floor(Bot *bot, const View *view)
{
    FloorMemory *memory = &bot->memory;
    const Sighting *enemy = nearest_enemy(view);

    bot->replies = view->turn == bot->last_turn ? bot->replies + 1 : 0;
    bot->last_turn = view->turn;
    if (view->floor != memory->floor)
        *memory = (FloorMemory){.floor = view->floor, .arrival = view->turn, .shopped_with = -1};
    memory->explored = ends_exploring(bot, view) || (memory->explored && !enemy);
    memory->has_quarry &= !view->refusal && distance(view->player.actor.at, memory->quarry) > 1;
    if (!enemy)
        return;
    /* Between two sleepers, each of which comes into sight on the way to the other, it must stick to one. */
    if (!memory->has_quarry || is_hunting(enemy->mind))
        memory->quarry = enemy->at;
    memory->has_quarry = true;
    if (!memory->has_lair && view->rules->enemies[enemy->kind].boss) {
        memory->has_lair = true;
        memory->lair = enemy->at;
    }
}

/* Revision 1 must play as it always did, and its rules have no obstacle but the trap. */
static bool is_held_up(const Bot *bot, const View *view)
{
    const bool barred = view->refusal == REFUSED_NO_PATH || view->refusal == REFUSED_BLOCKED;

    if (view->refusal == REFUSED_TRAP_IN_WAY)
        return !ends_exploring(bot, view);
    return barred && bot->last.verb != VERB_MOVE && rules_are_open(view->rules);
}

/* Under open rules a foe may be out of reach for good, or never let itself be caught. */
static bool give_up_the_floor(Bot *bot, const View *view, Command *command)
{
    const Sighting *enemy = nearest_enemy(view);

    if (!rules_are_open(view->rules) || view->turn - bot->memory.arrival < PATIENCE_TURNS || view->refusal ||
        (enemy && gap_to(view, enemy) == 1 && is_hunting(enemy->mind)))
        return false;
    return view->place == PLACE_STAIRS ? head_for_stairs(view, command) : force_way(bot, view, command);
}

Command supervise(Bot *bot, const View *view, Command (*policy)(Bot *bot, const View *view))
{
    Command command;

    remember_floor(bot, view);
    if (view->mode != MODE_PLAY)
        return policy(bot, view);
    if (view->refusal == REFUSED_HINDERED)
        return command_of(VERB_WAIT);
    if (give_up_the_floor(bot, view, &command))
        return command;
    if (is_held_up(bot, view) && (force_way(bot, view, &command) || try_fixtures(bot, view, &command)))
        return command;
    /* Whatever was misjudged, a random step changes the picture. */
    if (bot->replies >= MAX_REPLIES || (view->refusal && !ends_exploring(bot, view)))
        return stumble(bot, view);
    return policy(bot, view);
}
