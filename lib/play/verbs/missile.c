#include "play/verbs/missile.h"

#include "play/abilities/ability.h"
#include "play/combat/traits.h"
#include "play/world/hazards.h"
#include "play/world/world.h"

static void fly(const Game *game, Point toward, int range, Amount passes, Plan *plan)
{
    const Map *map = cover_map(game, &plan->cover);
    const Point from = game->run.player.actor.at;
    const bool straight = from.x == toward.x || from.y == toward.y;
    Cover *cover = &plan->cover;

    for (int step = 1; passes >= 0; step++) {
        const Point next = straight ? point_step(from, plan->facing, step) : cover_line_point(game, from, toward, step);
        if (!size_contains(map->size, next) || distance(from, next) > range)
            return;
        const int enemy = cover->as_known && !in_sight(game, next) ? -1 : occupant_at(game, next);

        passes -= enemy >= 0 || terrain_is(terrain_at(game->rules, map, next), TERRAIN_BLOCKS_SHOT);
        if (enemy >= 0)
            cover_target(game, cover, &game->floor.enemies[enemy]);
        else if (passes < 0)
            return;
        cover->end = next;
        cover_tile(game, cover, next);
    }
}

Refusal plan_flight(const Game *game, const Command *command, int range, Amount passes, Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    const int reach = max_int(0, range + trait_of(game, player, TRAIT_RANGE));

    plan->range = game->rules->shots.at_tiles ? min_int(MAX_REACH, reach) : 0;
    if (!command->has_at) {
        plan->facing = command->direction == NO_DIRECTION ? plan->facing : command->direction;
        fly(game, point_step(player->at, plan->facing, 1), reach, passes, plan);
        return ACCEPTED;
    }
    if (!plan->range)
        return REFUSED_NO_AIM;
    if (!can_shoot_at(game, plan->range, command->at))
        return REFUSED_OUT_OF_REACH;
    plan->facing = direction_toward(player->at, command->at);
    fly(game, command->at, passes ? reach : distance(player->at, command->at), passes, plan);
    return ACCEPTED;
}

bool can_shoot_at(const Game *game, int range, Point at)
{
    const Actor *player = &game->run.player.actor;

    return !point_equal(at, player->at) && can_aim_at(game, player, range, at) &&
           !terrain_is(ground_at(game, at), TERRAIN_BLOCKS_SHOT);
}

void plan_blast(const Game *game, const Attack *attack, Plan *plan)
{
    const HazardKind *hazard = &game->rules->hazards[attack->leaves];
    const Point player = game->run.player.actor.at;
    const bool doused = hazard->burns && terrain_at(game->rules, &game->known, player)->ground.douses;
    const Point end = plan->cover.end;

    if ((!attack->leaves && !attack->blast) || player_is_safe(game))
        return;
    plan->hazard = attack->leaves;
    FOR_EACH_WITHIN (point, end, attack->blast) {
        if (!blast_reaches(game->rules, &game->known, end, point) || map_tile(&game->known, point) == TILE_WALL)
            continue;
        plan->catches_player |= hazard_is_harmful(hazard) && !doused && point_equal(point, player);
        if (plan->cover.lists_all && !cover_has_tile(game, &plan->cover, point))
            cover_tile(game, &plan->cover, point);
    }
}

Refusal plan_hold_fire(const Game *game, Plan *plan)
{
    for (int i = 0; i < plan->cover.target_count; i++)
        if (in_sight(game, covered_actor(game, &plan->cover, i)->at))
            return REFUSED_SAFE_ROOM;
    plan->cover.target_count = 0;
    return ACCEPTED;
}

bool plan_blast_hits(const Game *game, const Plan *plan, const Actor *enemy, Blow *blow)
{
    const int gap = distance(enemy->at, plan->cover.end);

    if (plan->blow.source.by != BY_SHOT || gap == 0 || gap > plan->blow.attack.blast)
        return false;
    if (is_corrected(game, CORRECTION_BLAST_WALLS) &&
        !blast_reaches(game->rules, cover_map(game, &plan->cover), plan->cover.end, enemy->at))
        return false;
    *blow = plan->blow;
    blow->sure = true;
    blow->weapon = 0;
    return true;
}

Point plan_last_seen(const Game *game, const Plan *plan)
{
    return world_last_seen(game, game->run.player.actor.at, plan->cover.end);
}
