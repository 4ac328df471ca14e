#include "play/ai/senses.h"

#include "play/abilities/cover.h"
#include "play/ai/enemy.h"
#include "play/combat/traits.h"

bool actor_sees_tile(const Game *game, const Actor *actor, Point point)
{
    if (is_player(actor))
        return in_sight(game, point);
    const int own = game->rules->enemies[actor->kind].sight;
    const int range = own ? max_int(1, own + trait_of(game, actor, TRAIT_SIGHT)) : game->rules->floors.sight;
    const int gap = distance(actor->at, point);

    if (!size_contains(game->floor.map.size, point) || (gap > 1 && has_flag(game, actor, FLAG_BLIND)))
        return false;
    if (!own && point_equal(point, game->run.player.actor.at) && !has_flag(game, &game->run.player.actor, FLAG_BLIND))
        return in_sight(game, actor->at);
    return (!range || gap <= range) && line_is_clear(game, actor->at, point, TERRAIN_BLOCKS_SIGHT);
}

bool actor_sees(const Game *game, const Actor *actor, const Actor *other)
{
    if (!actor_sees_tile(game, actor, other->at))
        return false;
    return is_player(actor) || distance(actor->at, other->at) <= 1 || !has_flag(game, other, FLAG_UNNOTICED);
}

bool monster_notices(const Game *game, const Actor *monster, const Actor *other)
{
    const EnemyKind *kind = &game->rules->enemies[monster->kind];
    const int light =
        kind->ignores_light || !is_player(other) ? 0 : max_int(0, game->sight_radius - game->rules->floors.sight);
    const int reach = max_int(1, kind->notice) + light * game->rules->chase.light_percent / 100;

    return distance(monster->at, other->at) <= max_int(1, reach - trait_of(game, other, TRAIT_STEALTH));
}

bool actor_is_unaware(const Game *game, const Actor *actor)
{
    return (!is_player(actor) && !is_alert(actor->mind)) || has_flag(game, actor, FLAG_ASLEEP);
}

void make_noise(Game *game, Point at, int radius)
{
    for (int i = 0; i < game->floor.enemy_count && radius > 0 && !player_is_safe(game); i++) {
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
