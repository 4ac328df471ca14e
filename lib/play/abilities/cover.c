/* Who in an area is a target, and the lines that areas share. */
#include "play/abilities/cover.h"

#include "grid/line.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"
#include "play/world/world.h"

static bool stops(const Game *game, Point point, TerrainFlag flag)
{
    if (flag == TERRAIN_BLOCKS_SIGHT && hazard_at(game, point)->opaque)
        return true;
    return terrain_is(ground_at(game, point), flag);
}

Point cover_line_point(const Game *game, Point from, Point to, int step)
{
    const Crossing crossing = line_crossing(from, to, step);

    return stops(game, crossing.first, TERRAIN_BLOCKS_SHOT) ? crossing.second : crossing.first;
}

bool line_is_clear(const Game *game, Point from, Point to, TerrainFlag flag)
{
    for (int step = 1; step < line_length(from, to); step++) {
        const Crossing crossing = line_crossing(from, to, step);
        if (stops(game, crossing.first, flag) && stops(game, crossing.second, flag))
            return false;
    }
    return true;
}

bool line_is_known_clear(const Game *game, Point from, Point to)
{
    for (int step = 1; step < line_length(from, to); step++) {
        const Crossing crossing = line_crossing(from, to, step);
        if (terrain_is(terrain_at(game->rules, &game->known, crossing.first), TERRAIN_BLOCKS_SHOT) &&
            terrain_is(terrain_at(game->rules, &game->known, crossing.second), TERRAIN_BLOCKS_SHOT))
            return false;
    }
    return true;
}

bool cover_has_tile(const Game *game, const Cover *cover, Point point)
{
    for (int i = 0; i < cover->tile_count; i++)
        if (cover->cells[i] == cell_of(game->floor.map.size, point))
            return true;
    return cover->whole_floor;
}

bool cover_has_target(const Game *game, const Cover *cover, const Actor *actor)
{
    for (int i = 0; i < cover->target_count; i++)
        if (covered_actor(game, cover, i) == actor)
            return true;
    return false;
}

static Amount rank_for_pick(const Reach *reach, const Actor *actor)
{
    return reach->area->pick == PICK_WEAKEST ? actor->hp : distance(reach->from, actor->at);
}

static void keep_only(Cover *cover, int index)
{
    cover->targets[0] = cover->targets[index];
    cover->target_count = 1;
}

static void drop_things(const Game *game, Cover *cover)
{
    int kept = 0;

    for (int i = 0; i < cover->target_count; i++)
        if (!has_flag(game, covered_actor(game, cover, i), FLAG_INERT))
            cover->targets[kept++] = cover->targets[i];
    cover->target_count = kept;
}

void cover_pick(const Game *game, const Reach *reach, Cover *cover)
{
    int best = 0;

    cover->picks = reach->area->pick != PICK_ALL;
    if (cover->picks)
        drop_things(game, cover);
    if (cover->target_count == 0 || (reach->area->pick != PICK_NEAREST && reach->area->pick != PICK_WEAKEST))
        return;
    for (int i = 1; i < cover->target_count; i++)
        if (rank_for_pick(reach, covered_actor(game, cover, i)) <
            rank_for_pick(reach, covered_actor(game, cover, best)))
            best = i;
    keep_only(cover, best);
}

void cover_find_targets(const Game *game, const Reach *reach, Cover *cover)
{
    cover->target_count = 0;
    for (int i = 0; i < cover->tile_count && cover->target_count <= MAX_ENEMIES; i++) {
        const Point point = covered_point(game, cover, i);
        const Actor *actor = actor_at(game, point);
        if (actor && (!cover->as_known || in_sight(game, point)) &&
            is_on_side(game, reach->user, actor, reach->affects))
            cover_target(game, cover, actor);
    }
    cover_pick(game, reach, cover);
}

static void roll_rain(Game *game, const Reach *reach, Cover *cover)
{
    const Point centre = cover->end;
    const int first = random_below(&game->run.combat, NO_DIRECTION);
    Point spared = reach->from;

    for (int i = 0; i < NO_DIRECTION; i++) {
        const Point next = point_step(centre, (Direction)((first + i) % NO_DIRECTION), 1);
        spared = world_is_free(game, next) ? next : spared;
    }
    cover->tile_count = 0;
    FOR_EACH_WITHIN (point, centre, reach->size) {
        if (point_equal(point, spared) && !point_equal(point, centre))
            continue;
        if ((point_equal(point, centre) || random_percent(&game->run.combat, reach->area->cover_percent)) &&
            !stops(game, point, TERRAIN_BLOCKS_STEP))
            cover_tile(game, cover, point);
    }
    cover_find_targets(game, reach, cover);
}

void cover_roll(Game *game, const Reach *reach, Cover *cover)
{
    if (reach->area->kind == AREA_RAIN)
        roll_rain(game, reach, cover);
    if (reach->area->pick == PICK_RANDOM && cover->target_count && !cover->marking)
        keep_only(cover, random_below(&game->run.combat, cover->target_count));
}
