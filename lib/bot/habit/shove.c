/* What a push would do, judged from what lies behind the foe. */
#include "bot/habit/habits.h"
#include "model/formula.h"

static Amount harm_of_ground(const View *view, const Terrain *terrain, const Sighting *target)
{
    const bool spared = target->flags & bit(FLAG_FLOATS) && !terrain_is(terrain, TERRAIN_TALL);

    if (spared || (terrain->spares.count && target->flags & bit(FLAG_SWIMS)))
        return 0;
    return at_least(target->forecast.melee, appraise_on(view, terrain->powers.hooks[ON_STEP], target).damage);
}

Amount shove_damage(const View *view, const Sighting *target, Point from, Direction direction, int tiles)
{
    const Amount collision = formula_at(&view->rules->collisions.damage, view->floor, NULL);

    if (target->flags & bit(FLAG_STEADFAST))
        return 0;
    for (int step = 1; step <= tiles; step++) {
        const Point next = point_step(from, direction, step);
        const Terrain *terrain = terrain_at(view->rules, view->map, next);
        const Sighting *other = enemy_at(view, next);

        if (other || terrain_is(terrain, TERRAIN_BLOCKS_STEP))
            return amount_times(collision, other && is_foe(other) ? 2 : 1);
        if (terrain->flags & (bit(TERRAIN_PERILOUS) | bit(TERRAIN_TRAP)) && harm_of_ground(view, terrain, target))
            return harm_of_ground(view, terrain, target);
    }
    return 0;
}
