#include "gen/cave.h"

#include "gen/layout.h"
#include "grid/flood.h"

#include <string.h>

enum { GENERATIONS = 4, ROCK_NEIGHBOURS = 5, LEAST_OPEN_PERCENT = 30 };

static void smooth(Map *map)
{
    const int width = map->size.width;
    char above[MAX_SIDE];
    char here[MAX_SIDE];

    memcpy(above, map->tiles, (size_t)width);
    for (int y = 1; y < map->size.height - 1; y++) {
        char *row = &map->tiles[cell_of(map->size, (Point){0, y})];
        int columns[MAX_SIDE] = {0};

        memcpy(here, row, (size_t)width);
        for (int x = 0; x < width; x++)
            columns[x] = (above[x] == TILE_WALL) + (here[x] == TILE_WALL) + (row[x + width] == TILE_WALL);
        for (int x = 1; x < width - 1; x++)
            row[x] = columns[x - 1] + columns[x] + columns[x + 1] >= ROCK_NEIGHBOURS ? TILE_WALL : TILE_GROUND;
        memcpy(above, here, (size_t)width);
    }
}

static void wall_in_start_room(const Layout *layout, Floor *floor, Random *random)
{
    const Size size = floor->map.size;
    const int side = layout->room_side.least;
    const Direction inward = random_percent(random, 50) ? EAST : WEST;
    const Rect room = {inward == EAST ? 1 : size.width - 1 - side, 1 + random_below(random, size.height - 1 - side),
                       side, side};

    map_fill(&floor->map, (Rect){room.x - 1, room.y - 1, side + 2, side + 2}, TILE_WALL);
    layout_add_room(floor, room);
    for (Point at = rect_centre(room); at.x > 0 && at.x < size.width - 1; at = point_step(at, inward, 1)) {
        if (!rect_contains(room, at) && map_tile(&floor->map, at) != TILE_WALL)
            return;
        map_set(&floor->map, at, TILE_GROUND);
    }
}

bool cave_dig(const Layout *layout, Floor *floor, Random *random)
{
    Map *map = &floor->map;
    const int cells = (int)size_cells(map->size);
    Flood flood;

    for (int y = 1; y < map->size.height - 1; y++)
        for (int x = 1; x < map->size.width - 1; x++)
            map_set(map, (Point){x, y}, random_percent(random, layout->rock_percent) ? TILE_WALL : TILE_GROUND);
    for (int generation = 0; generation < GENERATIONS; generation++)
        smooth(map);
    wall_in_start_room(layout, floor, random);
    flood_fill(&flood, map->size, map->tiles, "#", rect_centre(floor->rooms[0]));
    for (int cell = 0; cell < cells; cell++)
        if (!flood.steps[cell])
            map->tiles[cell] = TILE_WALL;
    return flood.count * 100 >= cells * LEAST_OPEN_PERCENT;
}
