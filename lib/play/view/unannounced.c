#include "play/view/unannounced.h"

#include "play/ai/moves.h"
#include "play/turn.h"
#include "play/view/rehearsal.h"

static bool is_sudden(const Rules *rules, int move)
{
    return move && !moves_ability(rules, move)->windup && moves_ability(rules, move)->affects != SIDE_FRIENDS;
}

static bool has_sudden_move(const Rules *rules, const EnemyKind *kind)
{
    for (int i = 0; i < kind->behavior.count; i++)
        if (is_sudden(rules, rules->tactics[kind->behavior.first + i].move))
            return true;
    for (int i = 0; i < kind->moves.count; i++)
        if (is_sudden(rules, kind->moves.list[i]))
            return true;
    return false;
}

/* Most turns need none of the five rehearsals. */
static bool any_in_sight(const Game *game)
{
    for (const Actor *enemy = game->floor.enemies; enemy < game->floor.enemies + game->floor.enemy_count; enemy++)
        if (in_sight(game, enemy->at) && has_sudden_move(game->rules, &game->rules->enemies[enemy->kind]))
            return true;
    return false;
}

/* What befell the player from the start of a move, until another monster took over. */
static UnannouncedMove follow_move(const Event *start, const Event *end, Point at)
{
    UnannouncedMove move = {.enemy = start->enemy, .move = start->move, .at = at};

    for (const Event *event = start + 1; event < end && event->type != EVENT_UNLEASH; event++) {
        const bool by_move = event->enemy == start->enemy && (event->move == start->move || event->by == BY_COLLISION);

        if (event->type == EVENT_HURT && event->enemy && !by_move)
            break;
        if ((event->type == EVENT_HURT && (by_move || move.moves_player)) ||
            (event->type == EVENT_TRAP && !event->enemy && move.moves_player))
            move.damage = amount_add(move.damage, event->amount);
        if (event->type == EVENT_PUSH && event->on_player) {
            move.moves_player = true;
            move.landing = event->at;
        }
    }
    return move;
}

/* The copy as a step leaves it, or a stay if there is no direction. NULL if the player would not end up there. */
static Game *take_place(const Game *game, Direction direction, Point at, int *time)
{
    const Command step = command_toward(VERB_MOVE, direction);
    Game *copy = rehearsal_stage(game);
    Plan plan;

    *time = TURN_COST;
    if (direction == NO_DIRECTION)
        return copy;
    if (plan_command(copy, &step, PLAN_TRUE, &plan) != ACCEPTED || !plan.moves || !plan.time)
        return NULL;
    *time = plan.time;
    plan_perform(copy, &step, &plan);
    return copy->run.mode == MODE_PLAY && point_equal(copy->run.player.actor.at, at) ? copy : NULL;
}

static int add_moves_at(const Game *game, Direction direction, UnannouncedMove *list, int count)
{
    const Point from = game->run.player.actor.at;
    const Point at = direction == NO_DIRECTION ? from : point_step(from, direction, 1);
    int time = 0;
    Game *copy = take_place(game, direction, at, &time);

    if (!copy)
        return count;
    turn_finish(copy, VERB_MOVE, time);
    const Event *end = copy->events.list + copy->events.count;

    for (int i = 0; i < copy->events.count && count < MAX_UNANNOUNCED; i++) {
        const Event *event = &copy->events.list[i];
        const Actor *enemy = event->type == EVENT_UNLEASH ? floor_find_enemy(&game->floor, event->enemy) : NULL;

        /* One that was summoned in the rehearsal is not there to be pointed at. */
        if (!enemy || !in_sight(game, enemy->at) || !is_sudden(game->rules, event->move))
            continue;
        list[count] = follow_move(event, end, at);
        count += list[count].damage || list[count].moves_player;
    }
    return count;
}

int list_unannounced(const Game *game, UnannouncedMove list[MAX_UNANNOUNCED])
{
    int count = 0;

    if (!any_in_sight(game))
        return 0;
    count = add_moves_at(game, NO_DIRECTION, list, count);
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        count = add_moves_at(game, direction, list, count);
    return count;
}
