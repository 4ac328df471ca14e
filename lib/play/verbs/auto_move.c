/* explore, travel and rest: many ordinary turns, chosen from what the player knows. */
#include "play/combat/traits.h"
#include "play/plan.h"
#include "play/world/identify.h"
#include "play/world/world.h"

#include <string.h>

#include "model/gain.h"
#include "model/pack.h"
#include "play/combat/upkeep.h"

enum { MAX_AUTO_TURNS = 1000, WASTE_COST = 9, HAZARD_COST = 40 };

typedef enum { NO_LOOT, WANTED_LOOT, WASTED_LOOT } Loot;

/* A potion is drunk by stepping on it, so at full HP it is better left for later. */
static Loot loot_at(const Game *game, Point point)
{
    const Actor *player = &game->run.player.actor;
    Loot loot = NO_LOOT;

    if (!game->item_seen_on[cell_of(game->known.size, point)])
        return NO_LOOT;
    for (int i = 0; i < game->floor.item_count; i++) {
        const Item *item = &game->floor.items[i];
        if (!item->seen || !point_equal(item->at, point))
            continue;
        const int apparent = item_apparent_kind(game, item->kind);
        const ItemKind *kind = &game->rules->items[apparent];
        if (item->passed && !(item->no_room && pack_has_room(game->rules, &game->run.player.pack, apparent)))
            continue;
        if (kind->carried || player->hp < player->max_hp || !gain_only_heals(&kind->gives))
            return WANTED_LOOT;
        loot = WASTED_LOOT;
    }
    return loot;
}

static bool shows_harm(const Game *game, Point point)
{
    return game->floor.hazard_count && hazard_at(game, point)->effect && in_sight(game, point);
}

/* From inside a cloud, the way out may lead through more of it. */
static bool leads_into_harm(const Game *game, Direction step)
{
    const Point at = game->run.player.actor.at;

    return shows_harm(game, point_step(at, step, 1)) && !shows_harm(game, at);
}

static int safe_step_cost(const void *context, Point point)
{
    const Game *game = context;
    const char tile = game->known.tiles[cell_of(game->known.size, point)];

    if (tile == TILE_WALL || tile == TILE_UNSEEN)
        return STEP_CLOSED;
    /* An enemy on a trap can still be walked up to. follow_way() never takes the last step. */
    if (tile == TILE_TRAP)
        return in_sight(game, point) && occupant_at(game, point) >= 0 ? MAX_STEP_COST : STEP_CLOSED;
    if (shows_harm(game, point))
        return HAZARD_COST;
    if (loot_at(game, point) == WASTED_LOOT)
        return WASTE_COST;
    return turns_to_cross(game->rules, (Tile)tile);
}

static bool worth_a_visit(const void *context, Point point)
{
    const Game *game = context;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (map_tile(&game->known, point_step(point, direction, 1)) == TILE_UNSEEN)
            return true;
    return loot_at(game, point) == WANTED_LOOT && !point_equal(point, game->run.player.actor.at);
}

/* Leaves the way in game->path. */
static bool find_way(const Game *game, const Command *command)
{
    const PathQuery query = {.size = game->known.size,
                             .from = game->run.player.actor.at,
                             .goal = command->at,
                             .is_goal = command->verb == VERB_EXPLORE ? worth_a_visit : NULL,
                             .cost = safe_step_cost,
                             .context = game};

    return path_find(game->path, &query) && game->path->length > 0;
}

/* Damage, or news that calls for a decision: gear underfoot, a full pack, a new effect such as hunger. */
static Means interruption(const Game *game, int first_event)
{
    Means reason = BY_NOTHING;

    for (const Event *event = game->events.list + first_event; event < game->events.list + game->events.count;
         event++) {
        const bool found = (event->type == EVENT_FIND || event->type == EVENT_PACK_FULL) && event->extra;
        if (event->type == EVENT_HURT || (event->type == EVENT_SUFFER && event->on_player))
            return BY_DAMAGE;
        if (found || event->type == EVENT_STUNNED || (event->type == EVENT_EFFECT_START && event->extra == LASTING))
            reason = BY_NEWS;
    }
    return reason;
}

/* Plays one turn, and says why to stop there, if at all. */
static Means take_turn(Game *game, Command step, Amount first_turn)
{
    const int first_event = game->events.count;

    if (play_step(game, &step) != ACCEPTED || game->run.mode != MODE_PLAY)
        return BY_DONE;
    const Means news = interruption(game, first_event);

    if (news)
        return news;
    if (enemy_in_sight(game) && !(step.verb == VERB_WAIT && player_is_safe(game)))
        return BY_ENEMY;
    return game->run.turn - first_turn >= MAX_AUTO_TURNS || game->run.turn == AMOUNT_MAX ? BY_LIMIT : BY_NOTHING;
}

static void tell_stop(Game *game, Means reason, Amount first_turn)
{
    game_tell(game,
              (Event){.type = EVENT_STOP, .by = reason ? reason : BY_DONE, .amount = game->run.turn - first_turn});
}

/* Walks the way just found. An explorer leaves it as soon as its end has nothing more to show. */
static Means follow_way(Game *game, bool exploring, Amount first_turn)
{
    const int length = min_int(game->path->length, MAX_AUTO_TURNS);
    const Point end = game->path->end;
    uint8_t steps[MAX_AUTO_TURNS]; /* a copy, for the enemies search with the same memory */
    Means stop = BY_NOTHING;

    memcpy(steps, game->path->steps, (size_t)length);
    for (int i = 0; i < length && !stop && (!exploring || worth_a_visit(game, end)); i++) {
        if (map_tile(&game->known, point_step(game->run.player.actor.at, (Direction)steps[i], 1)) == TILE_TRAP)
            return BY_DONE;
        if (leads_into_harm(game, (Direction)steps[i]))
            return BY_HAZARD;
        stop = take_turn(game, command_toward(VERB_MOVE, (Direction)steps[i]), first_turn);
    }
    return stop;
}

Refusal plan_explore(const Game *game, const Command *command, Plan *plan)
{
    (void)plan;
    if (enemy_in_sight(game))
        return REFUSED_ENEMY_IN_SIGHT;
    if (!find_way(game, command))
        return REFUSED_EXPLORED;
    return leads_into_harm(game, (Direction)game->path->steps[0]) ? REFUSED_HAZARD : ACCEPTED;
}

void perform_explore(Game *game, const Command *command, const Plan *plan)
{
    const Amount first_turn = game->run.turn;
    Means stop = BY_NOTHING;

    (void)plan;
    do
        stop = follow_way(game, true, first_turn);
    while (!stop && find_way(game, command));
    tell_stop(game, stop, first_turn);
}

Refusal plan_travel(const Game *game, const Command *command, Plan *plan)
{
    if (!size_contains(game->known.size, command->at) || !safe_step_cost(game, command->at) || !find_way(game, command))
        return REFUSED_NO_PATH;
    if (leads_into_harm(game, (Direction)game->path->steps[0]))
        return REFUSED_HAZARD;
    return occupant_at(game, point_step(plan->end, (Direction)game->path->steps[0], 1)) < 0 ? ACCEPTED
                                                                                            : REFUSED_BLOCKED;
}

void perform_travel(Game *game, const Command *command, const Plan *plan)
{
    const Amount first_turn = game->run.turn;

    (void)command;
    (void)plan;
    tell_stop(game, follow_way(game, false, first_turn), first_turn);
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

void perform_rest(Game *game, const Command *command, const Plan *plan)
{
    const Amount first_turn = game->run.turn;
    Means stop = BY_NOTHING;

    (void)command;
    (void)plan;
    while (!stop && needs_rest(game))
        stop = take_turn(game, command_of(VERB_WAIT), first_turn);
    tell_stop(game, stop, first_turn);
}
