#include "gen/scatter.h"

#include "gen/layout.h"
#include "grid/flood.h"

#include <string.h>

enum { SITE_TRIES = 400, MOST_PATCH = 200 };

typedef struct {
    const Rules *rules;
    Floor *floor;
    Random *random;
    char obstacles[2 * TILE_COUNT]; /* what a safe walk cannot cross, keys in hand */
    int reached;
    bool taken[MAX_CELLS];
    Flood flood;
} Scatterer;

static bool is_wall(const Floor *floor, Point point)
{
    return map_tile(&floor->map, point) == TILE_WALL;
}

static bool is_doorway(const Floor *floor, Point point)
{
    const bool in_passage =
        (is_wall(floor, point_step(point, NORTH, 1)) && is_wall(floor, point_step(point, SOUTH, 1))) !=
        (is_wall(floor, point_step(point, WEST, 1)) && is_wall(floor, point_step(point, EAST, 1)));

    for (int room = 0; room < floor->room_count && in_passage; room++)
        if (rect_contains(floor->rooms[room], point))
            return false;
    for (int room = 0; room < floor->room_count && in_passage; room++)
        for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
            if (rect_contains(floor->rooms[room], point_step(point, direction, 1)))
                return true;
    return false;
}

static bool is_open_ground(const Floor *floor, Point point)
{
    for (int room = 1; room < floor->room_count; room++)
        if (rect_contains(floor->rooms[room], point))
            return true;
    return floor->room_count <= 1;
}

static bool faces_ground(const Floor *floor, Point point)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point, direction, 1);
        if (map_tile(&floor->map, next) == TILE_GROUND && is_open_ground(floor, next))
            return true;
    }
    return false;
}

static bool may_cover(const Scatterer *scatterer, Site site, Point point)
{
    const Floor *floor = scatterer->floor;
    const Rect inside = {1, 1, floor->map.size.width - 2, floor->map.size.height - 2};

    if (map_tile(&floor->map, point) != (site == SITE_WALLS ? TILE_WALL : TILE_GROUND))
        return false;
    if (!rect_contains(inside, point) || in_start_room(floor, point) || in_vault(floor, point) ||
        scatterer->taken[cell_of(floor->map.size, point)])
        return false;
    if (site == SITE_WALLS)
        return faces_ground(floor, point);
    return site != SITE_DOORWAYS || is_doorway(floor, point);
}

static int count_reached(Scatterer *scatterer)
{
    const Floor *floor = scatterer->floor;

    flood_fill(&scatterer->flood, floor->map.size, floor->map.tiles, scatterer->obstacles, floor->start);
    return scatterer->flood.count;
}

/* A lone obstacle with open tiles all round cuts nothing off, which spares a flood. */
static bool stands_clear(const Scatterer *scatterer, Point at)
{
    const Map *map = &scatterer->floor->map;

    for (Point next = {0, at.y - 1}; next.y <= at.y + 1; next.y++)
        for (next.x = at.x - 1; next.x <= at.x + 1; next.x++)
            if (!point_equal(next, at) && strchr(scatterer->obstacles, (int)map_tile(map, next)))
                return false;
    return scatterer->flood.steps[cell_of(map->size, at)];
}

static void lay_patch(Scatterer *scatterer, const Scatter *scatter, Tile tile, Point at)
{
    Map *map = &scatterer->floor->map;
    Point laid[MOST_PATCH];
    int count = 0;

    for (int step = 0; step < scatter->size; step++) {
        const Point next = point_step(at, (Direction)random_below(scatterer->random, NO_DIRECTION), 1);
        if (map_tile(map, at) != tile) {
            map_set(map, at, tile);
            laid[count++] = at;
        }
        at =
            may_cover(scatterer, scatter->site, next) || (map_tile(map, next) == tile && tile != TILE_WALL) ? next : at;
    }
    const bool obstructs = strchr(scatterer->obstacles, (int)tile) && scatter->site != SITE_WALLS;

    if (obstructs &&
        ((count == 1 && stands_clear(scatterer, laid[0])) || count_reached(scatterer) == scatterer->reached - count)) {
        scatterer->reached -= count;
        return;
    }
    for (int i = 0; i < count && obstructs; i++)
        map_set(map, laid[i], TILE_GROUND);
    if (obstructs || scatter->site == SITE_WALLS)
        scatterer->reached = count_reached(scatterer);
}

static void scatter_tile(Scatterer *scatterer, const Scatter *scatter, Tile tile)
{
    const Floor *floor = scatterer->floor;
    const Rect whole = {0, 0, floor->map.size.width, floor->map.size.height};

    /* No way leads past a boss. */
    if (terrain_of(scatterer->rules, tile)->place == PLACE_STAIRS && is_boss_floor(scatterer->rules, floor->number))
        return;
    if (floor->number < scatter->from || floor->number > scatter->to ||
        (scatter->layout && scatter->layout != floor->layout))
        return;
    for (int left = random_in(scatterer->random, scatter->count); left > 0; left--)
        for (int attempt = 0; attempt < SITE_TRIES; attempt++) {
            const Point at = random_point_in(scatterer->random, whole);
            if (may_cover(scatterer, scatter->site, at) && (scatter->site != SITE_ROOMS || is_open_ground(floor, at))) {
                lay_patch(scatterer, scatter, tile, at);
                break;
            }
        }
}

static void list_obstacles(const Rules *rules, char *obstacles)
{
    for (const char *tile = rules->content.tiles; *tile; tile++) {
        const Terrain *terrain = terrain_of(rules, (Tile)*tile);
        if (strchr(rules->content.dangers, *tile) || (terrain_is(terrain, TERRAIN_BLOCKS_STEP) && !terrain->opens_to))
            *obstacles++ = *tile;
    }
    *obstacles = '\0';
}

/* Explore will not strike a thing that is in its way, so the way round one must stay open as if it were wall. */
static void swap_ground_under_things(const Rules *rules, Floor *floor, Tile from, Tile to)
{
    for (const Actor *thing = floor->enemies; thing < floor->enemies + floor->enemy_count; thing++)
        if (rules->enemies[thing->kind].modifiers.flags & bit(FLAG_INERT) && map_tile(&floor->map, thing->at) == from)
            map_set(&floor->map, thing->at, to);
}

void floor_scatter(const Rules *rules, Floor *floor, Random *random)
{
    if (!rules->scatter_count)
        return;
    Scatterer scatterer;
    const Size size = floor->map.size;

    scatterer.rules = rules;
    scatterer.floor = floor;
    scatterer.random = random;
    scatterer.flood.count = 0;
    list_obstacles(rules, scatterer.obstacles);
    memset(scatterer.taken, false, size_cells(size));
    for (int i = 0; i < floor->enemy_count; i++)
        scatterer.taken[cell_of(size, floor->enemies[i].at)] = true;
    for (int i = 0; i < floor->item_count; i++)
        scatterer.taken[cell_of(size, floor->items[i].at)] = true;
    swap_ground_under_things(rules, floor, TILE_GROUND, TILE_WALL);
    scatterer.reached = count_reached(&scatterer);
    for (int entry = 1; entry <= rules_count(rules, CATALOG_TILES); entry++)
        FOR_EACH_IN (place, rules->tiles[entry].scatter)
            scatter_tile(&scatterer, &rules->scatters[place], (Tile)rules->tiles[entry].glyph);
    swap_ground_under_things(rules, floor, TILE_WALL, TILE_GROUND);
}
