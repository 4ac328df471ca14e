#include "gen/placement.h"

#include <string.h>

static bool check_spot(const Floor *floor, Point point, Error *error)
{
    const Size size = floor->map.size;

    if (!size_contains(size, point))
        return fail(error, "(%d,%d) is off the %dx%d map", point.x, point.y, size.width, size.height);
    if (map_tile(&floor->map, point) == TILE_WALL)
        return fail(error, "(%d,%d) is in a wall", point.x, point.y);
    return true;
}

static bool check_enemy_spot(const Floor *floor, Point at, bool *taken, Error *error)
{
    if (!check_spot(floor, at, error))
        return false;
    if (in_start_room(floor, at))
        return fail(error, "(%d,%d) is in the start room, where no enemy may be", at.x, at.y);
    if (taken[cell_of(floor->map.size, at)])
        return fail(error, "two stand on the one tile (%d,%d)", at.x, at.y);
    taken[cell_of(floor->map.size, at)] = true;
    return true;
}

bool floor_check_placement(const Floor *floor, Point player, const char *player_path, Error *error)
{
    bool taken[MAX_CELLS];

    if (!check_spot(floor, player, error))
        return blame(error, "%s", player_path);
    memset(taken, false, size_cells(floor->map.size));
    taken[cell_of(floor->map.size, player)] = true;
    for (int i = 0; i < floor->room_count; i++) {
        const Rect room = floor->rooms[i];
        if (!size_contains(floor->map.size, (Point){room.x + room.w - 1, room.y + room.h - 1})) {
            fail(error, "the room runs off the map");
            return blame(error, ".rooms[%d]", i);
        }
    }
    for (int i = 0; i < floor->enemy_count; i++)
        if (!check_enemy_spot(floor, floor->enemies[i].at, taken, error))
            return blame(error, ".enemies[%d]", i);
    for (int i = 0; i < floor->item_count; i++)
        if (!check_spot(floor, floor->items[i].at, error))
            return blame(error, ".items[%d]", i);
    for (int i = 0; i < floor->hazard_count; i++)
        if (!check_spot(floor, floor->hazards[i].at, error))
            return blame(error, ".hazards[%d]", i);
    for (int i = 0; i < floor->threat_count; i++)
        if (!check_spot(floor, floor->threats[i].at, error))
            return blame(error, ".threats[%d]", i);
    return true;
}
