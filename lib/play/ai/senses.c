#include "play/ai/senses.h"

#include "play/abilities/ability.h"
#include "play/abilities/cover.h"
#include "play/ai/enemy.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"

/* 0 is no limit. */
static int monster_sight(const Game *game, const Actor *monster)
{
    const int own = game->rules->enemies[monster->kind].sight;

    return own ? max_int(1, own + trait_of(game, monster, TRAIT_SIGHT)) : game->rules->floors.sight;
}

/* A bonus to sight may ask what the player sees. It is told what they would see with no bonuses. */
static bool player_sees_tile(const Game *game, Point point)
{
    if (!game->stage->measuring_sight)
        return in_sight(game, point);
    const Point from = game->run.player.actor.at;
    const int radius = sight_radius(game);

    return size_contains(game->floor.map.size, point) && (!radius || distance(from, point) <= radius) &&
           line_is_clear(game, from, point, TERRAIN_BLOCKS_SIGHT);
}

bool actor_sees_tile(const Game *game, const Actor *actor, Point point)
{
    if (is_player(actor))
        return player_sees_tile(game, point);
    const Actor *player = &game->run.player.actor;
    const int gap = distance(actor->at, point);

    if (gap > 1 && has_flag(game, actor, FLAG_BLIND))
        return false;
    if (point_equal(point, player->at) && !game->rules->enemies[actor->kind].sight &&
        !has_flag(game, player, FLAG_BLIND))
        return player_sees_tile(game, actor->at);
    const int range = monster_sight(game, actor);

    return size_contains(game->floor.map.size, point) && (!range || gap <= range) &&
           line_is_clear(game, actor->at, point, TERRAIN_BLOCKS_SIGHT);
}

bool actor_sees(const Game *game, const Actor *actor, const Actor *other)
{
    if (!actor_sees_tile(game, actor, other->at))
        return false;
    return is_player(actor) || distance(actor->at, other->at) <= 1 || !has_flag(game, other, FLAG_UNNOTICED);
}

/* Each of a crowd asks this of all the rest, so what is the same for them all is worked out once. */
static const Actor *nearer_foe(const Game *game, const Actor *monster, const Actor *nearest)
{
    const Loyalty own = loyalty_of(game, monster);
    const int sight = monster_sight(game, monster);
    int reach = sight ? min_int(sight, MAX_REACH) : MAX_REACH;

    if (nearest)
        reach = min_int(reach, distance(monster->at, nearest->at) - 1);
    for (const Actor *other = game->floor.enemies, *end = other + game->floor.enemy_count; other < end; other++) {
        const int gap = distance(monster->at, other->at);
        /* An ally lets sleepers lie. */
        if (gap > reach || other->hp == 0 || other->id == monster->id ||
            (other->mind == MIND_SLEEP && own.stance == STANCE_ALLY))
            continue;
        if (loyalties_clash(game->rules, own, loyalty_of(game, other)) && !has_flag(game, other, FLAG_INERT) &&
            actor_sees(game, monster, other)) {
            nearest = other;
            reach = gap - 1;
        }
    }
    return nearest;
}

const Actor *monster_nearest_foe(const Game *game, const Actor *monster)
{
    const Actor *player = &game->run.player.actor;
    const Actor *seen =
        !player_is_safe(game) && are_foes(game, monster, player) && actor_sees(game, monster, player) ? player : NULL;

    return game->has_sides && monsters_may_clash(game) ? nearer_foe(game, monster, seen) : seen;
}

bool actor_faces(const Game *game, const Actor *actor, Point point)
{
    const Point ahead = point_step((Point){0, 0}, facing_of(game, actor), 1);
    const Point gap = {point.x - actor->at.x, point.y - actor->at.y};
    const int depth = gap.x * ahead.x + gap.y * ahead.y;

    return depth > 0 && depth >= abs(gap.x * ahead.y + gap.y * ahead.x);
}

bool monster_notices(const Game *game, const Actor *monster, const Actor *other)
{
    const EnemyKind *kind = &game->rules->enemies[monster->kind];
    const int light =
        kind->ignores_light || !is_player(other) ? 0 : max_int(0, game->sight_radius - game->rules->floors.sight);
    const int reach = max_int(1, kind->notice) + light * game->rules->chase.light_percent / 100;

    if (distance(monster->at, other->at) > max_int(1, reach - trait_of(game, other, TRAIT_STEALTH)))
        return false;
    return !has_flag(game, other, FLAG_UNHEARD) ||
           (monster->mind != MIND_SLEEP && actor_faces(game, monster, other->at));
}

bool actor_is_unaware(const Game *game, const Actor *actor)
{
    return (!is_player(actor) && !is_alert(actor->mind)) || has_flag(game, actor, FLAG_ASLEEP);
}

void make_noise(Game *game, Point at, int radius)
{
    if (radius <= 0 || player_is_safe(game))
        return;
    for (int i = 0; i < game->floor.enemy_count; i++) {
        Actor *monster = &game->floor.enemies[i];
        if (monster->hp > 0 && !is_alert(monster->mind) &&
            distance(monster->at, at) <= radius + game->rules->enemies[monster->kind].hearing)
            enemy_investigate(game, monster, at);
    }
}

void player_makes_noise(Game *game, Point at, int radius)
{
    const Actor *player = &game->run.player.actor;

    if (radius)
        make_noise(game, at, radius - trait_of(game, player, TRAIT_STEALTH));
}
