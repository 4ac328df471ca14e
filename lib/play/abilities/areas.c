/* The shape of each area. */
#include "grid/line.h"
#include "play/abilities/cover.h"
#include "play/ai/sides.h"
#include "play/world/hazards.h"
#include "play/world/movement.h"

typedef enum { FOOTING_NONE, FOOTING_FREE, FOOTING_UNSEEN } Footing;

static bool stops_shots(const Game *game, const Cover *cover, Point point)
{
    return terrain_is(terrain_at(game->rules, cover_map(game, cover), point), TERRAIN_BLOCKS_SHOT);
}

/* A door may burn, but plain wall is touched only by what digs. */
static void cover_if_touched(const Game *game, const Reach *reach, Cover *cover, Point point)
{
    if (size_contains(game->floor.map.size, point) &&
        (reach->digs || map_tile(cover_map(game, cover), point) != TILE_WALL))
        cover_tile(game, cover, point);
}

static bool user_sees(const Game *game, const Reach *reach, Point point)
{
    if (reach->user && is_player(reach->user) && point_equal(reach->from, reach->user->at))
        return in_sight(game, point);
    return size_contains(game->floor.map.size, point) && line_is_clear(game, reach->from, point, TERRAIN_BLOCKS_SHOT);
}

static void cover_blast(const Game *game, const Reach *reach, Point centre, int radius, Cover *cover)
{
    const bool has_path = cover->tile_count > 0;

    cover->centre = cover->end = centre;
    FOR_EACH_WITHIN (point, centre, radius)
        if ((reach->area->through_walls || blast_reaches(game->rules, cover_map(game, cover), centre, point)) &&
            !(has_path && cover_has_tile(game, cover, point)))
            cover_if_touched(game, reach, cover, point);
}

static void cover_ray(const Game *game, const Reach *reach, Point from, Point toward, Cover *cover)
{
    const bool bolt = reach->area->kind == AREA_BOLT;

    for (int step = 1; !point_equal(from, toward); step++) {
        const Point point = cover_line_point(game, from, toward, step);
        if (distance(from, point) > reach->size)
            return;
        cover_if_touched(game, reach, cover, point);
        if (stops_shots(game, cover, point) && !(reach->digs && size_contains(game->floor.map.size, point)))
            return;
        cover->end = point;
        if (bolt && !cover->marking && actor_at(game, point) && (!cover->as_known || in_sight(game, point)))
            return;
    }
}

static void cover_line(const Game *game, const Reach *reach, Aim aim, Cover *cover)
{
    Reach shortened = *reach;

    /* A bolt that bursts does so on the tile aimed at, if it gets there. */
    if (aim.has_at && reach->area->radius)
        shortened.size = min_int(reach->size, distance(reach->from, aim.at));
    cover_ray(game, &shortened, reach->from, aim.has_at ? aim.at : point_step(reach->from, aim.direction, 1), cover);
    if (reach->area->radius)
        cover_blast(game, reach, cover->end, reach->area->radius, cover);
}

static void cover_cross(const Game *game, const Reach *reach, Point centre, Cover *cover)
{
    cover_if_touched(game, reach, cover, centre);
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        cover_ray(game, reach, centre, point_step(centre, direction, 1), cover);
    cover->centre = cover->end = centre;
}

/* Rows across the way faced, each `spread` wider to either side than the last. */
static void cover_rows(const Game *game, const Reach *reach, int depth, int first_spread, Cover *cover)
{
    const Direction across = direction_reverse(direction_across(cover->direction));

    for (int row = 1, spread = first_spread; row <= depth; row++, spread++)
        for (int side = -spread; side <= spread; side++) {
            const Point point = point_step(point_step(reach->from, cover->direction, row), across, side);
            if (user_sees(game, reach, point))
                cover_if_touched(game, reach, cover, point);
        }
}

static void target_if_within(const Game *game, const Reach *reach, const Actor *actor, Cover *cover)
{
    const int gap = distance(actor->at, reach->from);

    if (actor->hp == 0 ||
        (cover->as_known && !in_sight(game, actor->at) && (cover->whole_floor || !reach->senses_hidden)) ||
        (!cover->whole_floor && (gap > reach->size || gap == 0)))
        return;
    if ((cover->whole_floor || reach->area->through_walls || user_sees(game, reach, actor->at)) &&
        is_on_side(game, reach->user, actor, reach->affects))
        cover_target(game, cover, actor);
}

/* Its targets come in order of id, and not of place. */
static void cover_around(const Game *game, const Reach *reach, Cover *cover)
{
    cover->whole_floor = reach->area->kind == AREA_FLOOR;
    target_if_within(game, reach, &game->run.player.actor, cover);
    for (int i = 0; i < game->floor.enemy_count; i++)
        target_if_within(game, reach, &game->floor.enemies[i], cover);
    cover_pick(game, reach, cover);
    if (!cover->lists_all || cover->whole_floor)
        return;
    FOR_EACH_WITHIN (point, reach->from, reach->size)
        if (!point_equal(point, reach->from) &&
            (reach->area->through_walls ? size_contains(game->known.size, point) : user_sees(game, reach, point)))
            cover_tile(game, cover, point);
}

static void cover_connected(const Game *game, const Reach *reach, Point centre, Cover *cover)
{
    enum { SIDE = 2 * MAX_REACH + 1 };
    const Map *map = cover_map(game, cover);
    bool reached[SIDE][SIDE] = {{false}};

    reached[MAX_REACH][MAX_REACH] = true;
    cover->centre = cover->end = centre;
    cover_tile(game, cover, centre);
    for (int done = 0; done < cover->tile_count; done++)
        for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
            const Point next = point_step(covered_point(game, cover, done), direction, 1);
            if (distance(next, centre) > reach->size || !size_contains(map->size, next) ||
                map_tile(map, next) != map_tile(map, centre))
                continue;
            bool *seen = &reached[next.y - centre.y + MAX_REACH][next.x - centre.x + MAX_REACH];
            if (!*seen)
                cover_tile(game, cover, next);
            *seen = true;
        }
}

static Footing footing_at(const Game *game, const Reach *reach, const Cover *cover, Point point)
{
    if (!cover->as_known || in_sight(game, point))
        return actor_can_enter(game, reach->user, point) ? FOOTING_FREE : FOOTING_NONE;
    if (map_tile(&game->known, point) == TILE_UNSEEN)
        return FOOTING_UNSEEN;
    return terrain_is(terrain_at(game->rules, &game->known, point), TERRAIN_BLOCKS_STEP) ? FOOTING_NONE : FOOTING_FREE;
}

/* Notes a tile that a leap may end on. After an unseen one, a preview can name no landing. */
static void cover_landing(const Game *game, Cover *cover, Point point, Footing footing)
{
    cover_tile(game, cover, point);
    cover->lands_unseen |= footing == FOOTING_UNSEEN;
    cover->lands = !cover->lands_unseen;
    cover->end = point;
}

static void cover_leap(const Game *game, const Reach *reach, Aim aim, Cover *cover)
{
    const int size = aim.has_at ? min_int(reach->size, distance(reach->from, aim.at)) : reach->size;
    const bool runs = reach->area->kind == AREA_RUN;

    for (int i = 0; i < size; i++) {
        const Point point = point_step(reach->from, cover->direction, runs ? i + 1 : size - i);
        const Footing footing = footing_at(game, reach, cover, point);
        if (footing != FOOTING_NONE)
            cover_landing(game, cover, point, footing);
        if (footing == (runs ? FOOTING_NONE : FOOTING_FREE))
            return;
    }
}

void cover_area(const Game *game, const Reach *reach, Aim aim, Cover *cover)
{
    const Point centre = aim.has_at ? aim.at : reach->from;

    cover->direction =
        aim.has_at && !point_equal(centre, reach->from) ? direction_toward(reach->from, centre) : aim.direction;
    if (aim.has_at && point_equal(centre, reach->from))
        aim.has_at = false;
    /* clang-format off */
    switch (reach->area->kind) {
    case AREA_BURST:
    case AREA_FLOOR:     cover_around(game, reach, cover); return;
    case AREA_RUN:
    case AREA_JUMP:      cover_leap(game, reach, aim, cover); return;
    case AREA_LINE:
    case AREA_BOLT:      cover_line(game, reach, aim, cover); break;
    case AREA_CONE:      cover_rows(game, reach, reach->size, 0, cover); break;
    case AREA_ARC:       cover_rows(game, reach, 1, reach->size, cover); break;
    case AREA_BLAST:
    case AREA_RAIN:      cover_blast(game, reach, centre, reach->size, cover); break;
    case AREA_CROSS:     cover_cross(game, reach, centre, cover); break;
    case AREA_CONNECTED: cover_connected(game, reach, centre, cover); break;
    case AREA_NONE:      cover_tile(game, cover, centre); cover->end = centre; break;
    }
    /* clang-format on */
    cover_find_targets(game, reach, cover);
}
