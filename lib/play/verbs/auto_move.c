/* explore, travel and rest: many ordinary turns, chosen from what the player knows. */
#include "play/plan.h"
#include "play/world/world.h"

#include <string.h>

#include "play/combat/traits.h"
#include "play/combat/upkeep.h"
#include "play/verbs/route.h"

enum { MAX_AUTO_TURNS = 1000, MOST_DETOURS = 3, LOW_HP_PERCENT = 25 };

/* A tick of what the player had when they set out is no news, until it brings them near death. */
static bool is_expected(const Game *game, const Event *tick)
{
    const Actor *player = &game->run.player.actor;

    if (!is_corrected(game, CORRECTION_KNOWN_TICKS) ||
        player->hp <= at_least(percent_of(player->max_hp, LOW_HP_PERCENT), 2 * tick->amount))
        return false;
    for (const Event *event = game->events.list; event < tick; event++)
        if (event->type == EVENT_EFFECT_START && !event->enemy && event->effect == tick->effect)
            return false;
    return !hazard_at(game, player->at)->effect;
}

/* Damage, or news that calls for a decision: gear underfoot, a full pack, a new effect such as hunger. */
static Stop interruption(const Game *game, int first_event)
{
    Stop reason = STOP_NONE;

    for (const Event *event = game->events.list + first_event; event < game->events.list + game->events.count;
         event++) {
        const bool found = (event->type == EVENT_FIND || event->type == EVENT_PACK_FULL) && event->first_time;
        if (is_harm_to_player(event) && !(event->type == EVENT_SUFFER && is_expected(game, event)))
            return STOP_DAMAGE;
        if (found || event->type == EVENT_STUNNED || (event->type == EVENT_EFFECT_START && event->turns == LASTING))
            reason = STOP_NEWS;
    }
    return reason;
}

/* Plays one turn, and says why to stop there, if at all. */
static Stop take_turn(Game *game, Command step, Amount first_turn)
{
    const int first_event = game->events.count;

    if (play_step(game, &step) != ACCEPTED || game->run.mode != MODE_PLAY)
        return STOP_DONE;
    const Stop news = interruption(game, first_event);

    if (news)
        return news;
    if (enemy_in_sight(game) && !(step.verb == VERB_WAIT && player_is_safe(game)))
        return STOP_ENEMY;
    return game->run.turn - first_turn >= MAX_AUTO_TURNS || game->run.turn == AMOUNT_MAX ? STOP_LIMIT : STOP_NONE;
}

static void tell_stop(Game *game, Stop reason, Amount first_turn)
{
    game_tell(game,
              (Event){.type = EVENT_STOP, .stop = reason ? reason : STOP_DONE, .amount = game->run.turn - first_turn});
}

/* An explorer leaves the way as soon as its end has nothing more to show. */
static Stop follow_way(Game *game, bool exploring, Amount first_turn)
{
    const int length = min_int(game->path->length, MAX_AUTO_TURNS);
    const Point end = game->path->end;
    /* A weapon with reach strikes only for one who has set out for an enemy. */
    const Verb verb = in_sight(game, end) && actor_at(game, end) ? VERB_MOVE : VERB_STEP;
    uint8_t steps[MAX_AUTO_TURNS]; /* a copy, for the enemies search with the same memory */
    Stop stop = STOP_NONE;

    memcpy(steps, game->path->steps, (size_t)length);
    for (int i = 0; i < length && !stop && (!exploring || route_is_worth_a_visit(game, end)); i++) {
        const Point next = point_step(game->run.player.actor.at, (Direction)steps[i], 1);
        const bool is_door = terrain_is(ground_at(game, next), TERRAIN_BLOCKS_STEP);

        if (route_is_trap(game, next) || route_is_blocked(game, (Direction)steps[i]) ||
            (is_door && ground_at(game, next)->key))
            return STOP_DONE;
        if (route_leads_into_harm(game, (Direction)steps[i]))
            return STOP_HAZARD;
        stop = take_turn(game, command_toward(verb, (Direction)steps[i]), first_turn);
        /* Opening a door takes a turn of its own. Anything else that keeps the player from the tile ends the walk. */
        if (is_door)
            i--;
        else if (!stop && !point_equal(game->run.player.actor.at, next))
            stop = STOP_NEWS;
    }
    return stop;
}

/* Walks the way just found, and goes round any thing, such as a statue, that was out of sight when it was found. */
static Stop walk(Game *game, const Command *command, Amount first_turn)
{
    Stop stop = follow_way(game, command->verb == VERB_EXPLORE, first_turn);

    for (int detours = 0; detours < MOST_DETOURS && stop == STOP_DONE && game->rules->content.open_ended &&
                          game->run.mode == MODE_PLAY && route_find(game, command);
         detours++)
        stop = follow_way(game, command->verb == VERB_EXPLORE, first_turn);
    return stop;
}

static Refusal check_first_step(const Game *game)
{
    const Direction step = (Direction)game->path->steps[0];

    if (route_leads_into_harm(game, step))
        return REFUSED_HAZARD;
    if (has_flag(game, &game->run.player.actor, FLAG_ROOTED))
        return REFUSED_HINDERED;
    return route_is_blocked(game, step) ? REFUSED_BLOCKED : ACCEPTED;
}

Refusal plan_explore(const Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    const Refusal refusal = enemy_in_sight(game) ? REFUSED_ENEMY_IN_SIGHT : route_find_unexplored(game);

    return refusal ? refusal : check_first_step(game);
}

void perform_explore(Game *game, const Command *command, Plan *plan)
{
    const Amount first_turn = game->run.turn;
    Stop stop = STOP_NONE;
    Refusal further = ACCEPTED;

    (void)plan;
    while (!stop && !further) {
        stop = walk(game, command, first_turn);
        further = stop ? ACCEPTED : route_find_unexplored(game);
    }
    tell_stop(game, further == REFUSED_TRAP_IN_WAY ? STOP_TRAP : stop, first_turn);
}

Refusal plan_travel(const Game *game, const Command *command, Plan *plan)
{
    (void)plan;
    if (!route_find(game, command))
        return REFUSED_NO_PATH;
    return check_first_step(game);
}

void perform_travel(Game *game, const Command *command, Plan *plan)
{
    const Amount first_turn = game->run.turn;

    (void)plan;
    tell_stop(game, walk(game, command, first_turn), first_turn);
}

static bool needs_rest(const Game *game)
{
    const Player *player = &game->run.player;

    for (int i = 0; i < player->skill_count; i++)
        if (player->skills[i].cooldown > 0)
            return true;
    for (int i = 0; i < player->actor.effect_count; i++)
        if (game->rules->effects[player->actor.effects[i].kind].rest_mends > 1 &&
            player->actor.effects[i].turns != LASTING)
            return true;
    for (int counter = 1; counter <= rules_count(game->rules, CATALOG_COUNTERS); counter++) {
        const CounterKind *kind = &game->rules->counters[counter];
        if (!kind->hidden && kind->each_turn + kind->each_rest > 0 && kind->start > player->actor.counters[counter] &&
            kind->most > player->actor.counters[counter])
            return true;
    }
    return (player->mp < player->max_mp && mp_each_turn(game) > 0) ||
           (player->actor.hp < player->actor.max_hp && recovery_rate(game, &player->actor, true) > 0);
}

Refusal plan_rest(const Game *game, const Command *command, Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    (void)command;
    (void)plan;
    if (enemy_in_sight(game) && !player_is_safe(game))
        return REFUSED_ENEMY_IN_SIGHT;
    if (needs_rest(game))
        return ACCEPTED;
    return player->hp < player->max_hp && game->rules->recovery.resting ? REFUSED_NO_RECOVERY : REFUSED_RESTED;
}

void perform_rest(Game *game, const Command *command, Plan *plan)
{
    const Amount first_turn = game->run.turn;
    Stop stop = STOP_NONE;

    (void)command;
    (void)plan;
    while (!stop && needs_rest(game))
        stop = take_turn(game, command_of(VERB_WAIT), first_turn);
    tell_stop(game, stop, first_turn);
}
