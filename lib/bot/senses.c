#include "bot/policy.h"

const Sighting *nearest_enemy(const View *view)
{
    const Sighting *nearest = NULL;

    FOR_EACH_FOE (enemy, view)
        if (!nearest || gap_to(view, enemy) < gap_to(view, nearest))
            nearest = enemy;
    return nearest;
}

const Sighting *enemy_at(const View *view, Point point)
{
    for (int i = 0; i < view->enemy_count; i++)
        if (point_equal(view->enemies[i].at, point))
            return &view->enemies[i];
    return NULL;
}

bool is_safe(const View *view)
{
    return rect_contains(view->start_room, view->player.actor.at);
}

bool is_footing(const View *view, Point point)
{
    const Tile tile = map_tile(view->map, point);

    return tile != TILE_UNSEEN && !(terrain_of(view->rules, tile)->flags &
                                    (bit(TERRAIN_BLOCKS_STEP) | bit(TERRAIN_TRAP) | bit(TERRAIN_PERILOUS)));
}

bool is_clear(const View *view, Point point)
{
    return is_footing(view, point) && !enemy_at(view, point) && !is_harmful(view, point);
}

bool is_harmful(const View *view, Point point)
{
    for (int i = 0; i < view->threat_count; i++)
        if (point_equal(view->threats[i].at, point))
            return true;
    for (int i = 0; i < view->hazard_count; i++)
        if (point_equal(view->hazards[i].at, point) && hazard_is_harmful(&view->rules->hazards[view->hazards[i].kind]))
            return true;
    return false;
}

bool has_line_of_fire(const View *view, Point from, Point to)
{
    const Direction direction = direction_toward(from, to);

    if ((from.x != to.x && from.y != to.y) || point_equal(from, to) ||
        distance(from, to) > view->rules->combat.shot_range)
        return false;
    for (from = point_step(from, direction, 1); !point_equal(from, to); from = point_step(from, direction, 1))
        if (!is_clear(view, from) && map_tile(view->map, from) != TILE_TRAP)
            return false;
    return true;
}

int hp_percent(const View *view)
{
    return (int)amount_scale(view->player.actor.hp, 100, view->player.actor.max_hp);
}

bool wounds_mend(const View *view)
{
    const Rules *rules = view->rules;

    return rules->recovery.resting || rules->recovery.safe ||
           (view->start_room.w && price_of_healing(rules) < AMOUNT_MAX);
}

int ready_slot(const View *view, const Skill *skill)
{
    return skill->cooldown == 0 && view->player.mp >= view->rules->skills[skill->kind].mp[skill->level - 1]
               ? skill->slot
               : 0;
}
