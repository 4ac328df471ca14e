/* What may be aimed at. */
#include "grid/line.h"
#include "play/abilities/ability.h"
#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"

int ability_range(const Game *game, const Actor *user, const Ability *ability, int row)
{
    const int range = ability->range[row];

    return ability->aim == AIM_TILE ? (int)between(1, MAX_REACH, range + trait_of(game, user, TRAIT_RANGE)) : range;
}

bool can_aim_at(const Game *game, const Actor *user, int range, Point at)
{
    if (distance(user->at, at) > range || !actor_sees_tile(game, user, at))
        return false;
    return is_player(user) ? line_is_known_clear(game, user->at, at)
                           : line_is_clear(game, user->at, at, TERRAIN_BLOCKS_SHOT);
}

bool ability_can_aim_at(const Game *game, const Actor *user, const Ability *ability, int row, Point at)
{
    const AreaKind area = ability->area.kind;
    const bool straight = ability->area.straight || area == AREA_RUN || area == AREA_JUMP;
    const int range = ability_range(game, user, ability, row);

    if (ability->aim == AIM_DIRECTION &&
        (point_equal(at, user->at) || (straight && at.x != user->at.x && at.y != user->at.y)))
        return false;
    if (area == AREA_JUMP)
        return distance(user->at, at) <= range && size_contains(game->floor.map.size, at);
    if (!can_aim_at(game, user, area == AREA_CONE ? 2 * range : range, at) ||
        (map_tile(&game->floor.map, at) == TILE_WALL && !ability->digs))
        return false;
    return area != AREA_CONE || line_length(user->at, at) <= range;
}

/* Less is better. */
static Amount worth_aiming_at(const Actor *user, const Actor *other, Side side)
{
    return side == SIDE_FRIENDS ? other->hp * 100 / other->max_hp : distance(user->at, other->at);
}

const Actor *best_target(const Game *game, const Actor *user, int range, Side side)
{
    const Actor *best = NULL;

    for (int i = -1; i < game->floor.enemy_count; i++) {
        const Actor *other = i < 0 ? &game->run.player.actor : &game->floor.enemies[i];
        if (other == user || other->hp == 0 || distance(user->at, other->at) > range)
            continue;
        if (best && worth_aiming_at(user, other, side) >= worth_aiming_at(user, best, side))
            continue;
        if (is_on_side(game, user, other, side == SIDE_FRIENDS ? SIDE_FRIENDS : SIDE_FOES) &&
            !has_flag(game, other, FLAG_INERT) && can_aim_at(game, user, range, other->at))
            best = other;
    }
    return best;
}
