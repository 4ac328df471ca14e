#include "model/formula.h"
#include "model/pack.h"
#include "play/combat/traits.h"
#include "play/plan.h"
#include "play/world/hazards.h"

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

void plan_flight(const Game *game, int range, Amount passes, Plan *plan)
{
    const Map *map = plan->as_known ? &game->known : &game->floor.map;

    for (int flown = 0; flown < range && passes >= 0; flown++) {
        const Point next = point_step(plan->end, plan->facing, 1);
        if (!size_contains(map->size, next))
            return;
        const int enemy = plan->as_known && !in_sight(game, next) ? -1 : occupant_at(game, next);
        passes -= enemy >= 0 || map_tile(map, next) == TILE_WALL;
        if (enemy >= 0)
            plan_target(plan, enemy);
        else if (passes < 0)
            return;
        plan->end = next;
        plan_cover(plan, next);
    }
}

static bool is_covered(const Preview *preview, Point point)
{
    for (int i = 0; i < preview->tile_count; i++)
        if (point_equal(preview->tiles[i], point))
            return true;
    return false;
}

void plan_blast(const Game *game, const Attack *attack, Plan *plan)
{
    const HazardKind *hazard = &game->rules->hazards[attack->leaves];
    const Point player = game->run.player.actor.at;
    const bool doused = hazard->burns && terrain_of(game->rules, map_tile(&game->known, player))->douses;
    Preview *preview = plan->preview;

    if ((!attack->leaves && !attack->blast) || player_is_safe(game))
        return;
    plan->hazard = attack->leaves;
    FOR_EACH_WITHIN (point, plan->end, attack->blast) {
        if (!hazard_would_reach(&game->known, plan->end, point) || map_tile(&game->known, point) == TILE_WALL)
            continue;
        plan->catches_player |= hazard->effect && !doused && point_equal(point, player);
        if (preview && !is_covered(preview, point))
            plan_cover(plan, point);
    }
}

Refusal plan_hold_fire(const Game *game, Plan *plan)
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

    plan->facing = straight ? command->direction : player->facing;
    plan->blow = shot_blow(game);
    plan->time = plan->blow.attack.time;
    plan->hp_cost = shot_cost(game->rules, player);
    if (locked >= 0) {
        plan->end = game->floor.enemies[locked].at;
        plan_cover(plan, plan->end);
        plan_target(plan, locked);
    } else {
        plan_flight(game, game->rules->combat.shot_range, passive_amount(game->rules, player, SKILL_PIERCE), plan);
    }
    if (plan->as_known)
        plan_blast(game, &plan->blow.attack, plan);
    if (pack_lacks_ammunition(game->rules, &player->pack))
        return REFUSED_NO_AMMUNITION;
    if (plan->hp_cost >= player->actor.hp)
        return REFUSED_LOW_HP;
    return player_is_safe(game) ? plan_hold_fire(game, plan) : ACCEPTED;
}

bool plan_blast_hits(const Game *game, const Plan *plan, const Actor *enemy, Blow *blow)
{
    const int gap = distance(enemy->at, plan->end);

    if (plan->blow.by != BY_SHOT || gap == 0 || gap > plan->blow.attack.blast)
        return false;
    if (is_corrected(game, CORRECTION_BLAST_WALLS) &&
        !hazard_would_reach(plan->as_known ? &game->known : &game->floor.map, plan->end, enemy->at))
        return false;
    *blow = plan->blow;
    blow->sure = true;
    blow->weapon = 0;
    return true;
}

static void explode(Game *game, const Plan *plan)
{
    Blow blast;

    for (int i = 0; i < game->floor.enemy_count; i++)
        if (plan_blast_hits(game, plan, &game->floor.enemies[i], &blast))
            strike(game, &game->run.player.actor, &game->floor.enemies[i], &blast);
    hazards_spread(game, plan->blow.attack.leaves, plan->end, plan->blow.attack.blast);
}

Point plan_last_seen(const Game *game, const Plan *plan)
{
    Point end = plan->end;
    while (!in_sight(game, end))
        end = point_step(end, direction_toward(end, game->run.player.actor.at), 1);
    return end;
}

void perform_fire(Game *game, const Command *command, const Plan *plan)
{
    Actor *player = &game->run.player.actor;

    (void)command;
    player->hp -= plan->hp_cost;
    game_tell(
        game,
        (Event){.type = EVENT_SHOT, .from = player->at, .at = plan_last_seen(game, plan), .amount = plan->hp_cost});
    for (int i = 0; i < plan->target_count; i++)
        strike(game, player, &game->floor.enemies[plan->targets[i]], &plan->blow);
    if (!player_is_safe(game))
        explode(game, plan);
    if (game->rules->shots.ammunition)
        pack_take(&game->run.player.pack, pack_find_worn(game->rules, &game->run.player.pack, GEAR_AMMO), 1);
}

Refusal plan_aim(const Game *game, const Command *command, Plan *plan)
{
    (void)command;
    plan->time = TURN_COST;
    if (pack_lacks_ammunition(game->rules, &game->run.player.pack))
        return REFUSED_NO_AMMUNITION;
    return game->run.player.aim < game->rules->shots.most_aim ? ACCEPTED : REFUSED_AIMED;
}

void perform_aim(Game *game, const Command *command, const Plan *plan)
{
    (void)command;
    (void)plan;
    game_tell(game, (Event){.type = EVENT_AIM, .amount = ++game->run.player.aim});
}
