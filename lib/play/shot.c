#include "model/formula.h"
#include "play/plan.h"

/* The nearest enemy in sight within `range`, the lowest id on a tie; or -1. */
static int lock_on(const Game *game, Amount range)
{
    int nearest = -1;

    for (int i = 0; range > 0 && i < game->floor.enemy_count; i++) {
        const Point at = game->floor.enemies[i].at;
        const int gap = distance(at, game->run.player.actor.at);
        if (gap <= range && in_sight(game, at)) {
            nearest = i;
            range = gap - 1;
        }
    }
    return nearest;
}

/* A preview follows the map as the player knows it, and so gives nothing away. */
static void trace_shot(const Game *game, Plan *plan)
{
    const Map *map = plan->preview ? &game->known : &game->floor.map;
    Amount passes = passive_amount(game->rules, &game->run.player, SKILL_PIERCE);

    for (int flown = 0; flown < game->rules->combat.shot_range && passes >= 0; flown++) {
        const Point next = point_step(plan->end, plan->facing, 1);
        if (!size_contains(map->size, next))
            return;
        const int enemy = plan->preview && !in_sight(game, next) ? -1 : occupant_at(game, next);
        passes -= enemy >= 0 || map_tile(map, next) == TILE_WALL;
        if (enemy >= 0)
            plan_target(plan, enemy);
        else if (passes < 0)
            return;
        plan->end = next;
        plan_cover(plan, next);
    }
}

/* From the start room a shot harms no one. At an enemy in plain sight, refusing it saves the player the cost. */
static Refusal hold_fire(const Game *game, Plan *plan)
{
    for (int i = 0; i < plan->target_count; i++)
        if (in_sight(game, game->floor.enemies[plan->targets[i]].at))
            return REFUSED_SAFE_ROOM;
    plan->target_count = 0;
    return ACCEPTED;
}

Refusal plan_fire(const Game *game, const Command *command, Plan *plan)
{
    const Player *player = &game->run.player;
    const bool straight = command->direction != NO_DIRECTION;
    const int locked = straight ? -1 : lock_on(game, passive_amount(game->rules, player, SKILL_AUTO_LOCK));

    plan->time = TURN_COST;
    plan->facing = straight ? command->direction : player->facing;
    plan->blow = shot_blow(game);
    plan->hp_cost = shot_cost(game->rules, player);
    if (locked >= 0) {
        plan->end = game->floor.enemies[locked].at;
        plan_cover(plan, plan->end);
        plan_target(plan, locked);
    } else {
        trace_shot(game, plan);
    }
    if (plan->hp_cost >= player->actor.hp)
        return REFUSED_LOW_HP;
    return player_is_safe(game) ? hold_fire(game, plan) : ACCEPTED;
}

void perform_fire(Game *game, const Command *command, const Plan *plan)
{
    Actor *player = &game->run.player.actor;

    (void)command;
    player->hp -= plan->hp_cost;
    game_tell(game, (Event){.type = EVENT_SHOT, .from = player->at, .at = plan->end, .amount = plan->hp_cost});
    for (int i = 0; i < plan->target_count; i++)
        strike(game, player, &game->floor.enemies[plan->targets[i]], &plan->blow);
}
