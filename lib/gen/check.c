#include "gen/check.h"

#include "gen/corridor.h"
#include "gen/furnish.h"
#include "grid/flood.h"

#include <string.h>

#include "gen/locks.h"
#include "gen/placement.h"

static int count_tiles(const Map *map, Tile tile)
{
    const size_t cells = size_cells(map->size);
    int count = 0;

    for (size_t cell = 0; cell < cells; cell++)
        count += map->tiles[cell] == (char)tile;
    return count;
}

/* The first tile, other than the barriers, that cannot be reached without crossing one; or -1. */
static int first_cut_off(const Floor *floor, const char *barriers)
{
    const int cells = (int)size_cells(floor->map.size);
    bool is_barrier[TILE_COUNT] = {false};
    Flood flood;

    flood_fill(&flood, floor->map.size, floor->map.tiles, barriers, floor->start);
    for (const char *barrier = barriers; *barrier; barrier++)
        is_barrier[(Tile)*barrier] = true;
    for (int cell = 0; cell < cells; cell++)
        if (!is_barrier[(Tile)floor->map.tiles[cell]] && !flood.steps[cell])
            return cell;
    return -1;
}

/* The first tile that no walk can reach, or -1. */
static int first_walled_off(const Rules *rules, const Floor *floor)
{
    return first_cut_off(floor, rules->content.walls);
}

bool floor_is_connected(const Rules *rules, const Floor *floor)
{
    enum { SAFE, DANGEROUS, SOLID };
    const Map *map = &floor->map;
    const int cells = (int)size_cells(map->size);
    uint8_t kinds[TILE_COUNT] = {SAFE};
    bool has_far_danger = false;
    Flood flood;

    for (const char *tile = rules->content.dangers; *tile; tile++)
        kinds[(Tile)*tile] = strchr(rules->content.walls, *tile) ? SOLID : DANGEROUS;
    flood_fill(&flood, map->size, map->tiles, rules->content.dangers, floor->start);
    for (int cell = 0; cell < cells; cell++) {
        const int kind = kinds[(Tile)map->tiles[cell]];

        if ((kind == SOLID) | (flood.steps[cell] > 0))
            continue;
        if (kind == SAFE)
            return false;
        has_far_danger = has_far_danger || !flood_is_beside(&flood, map->size, cell);
    }
    /* A danger beside safe ground can be reached, which spares most floors a second flood. */
    return !has_far_danger || first_walled_off(rules, floor) < 0;
}

static bool fail_tile(const Floor *floor, int cell, const char *problem, Error *error)
{
    const Point point = point_of(floor->map.size, cell);

    fail(error, "(%d,%d) %s", point.x, point.y, problem);
    return blame(error, ".tiles[%d]", point.y);
}

static bool is_drawn(const Rules *rules, const Floor *floor)
{
    return floor->arena || floor->number <= rules->campaign.floor_count;
}

static bool check_reach(const Rules *rules, const Floor *floor, Error *error)
{
    int cell = first_walled_off(rules, floor);
    if (cell >= 0)
        return fail_tile(floor, cell, "cannot be reached from the start", error);
    cell = floor_first_keyless_lock(rules, floor);
    if (cell >= 0)
        return fail_tile(floor, cell, "is a lock whose key cannot be reached", error);
    /* Crossing a peril may be the very puzzle that a campaign sets. */
    cell = is_drawn(rules, floor) ? -1 : first_cut_off(floor, rules->content.dangers);
    return cell < 0 || fail_tile(floor, cell, "cannot be reached without stepping on a trap", error);
}

static bool check_border(const Rules *rules, const Floor *floor, Error *error)
{
    const Size size = floor->map.size;

    (void)rules;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x += y == 0 || y == size.height - 1 ? 1 : max_int(1, size.width - 1))
            if (map_tile(&floor->map, (Point){x, y}) != TILE_WALL)
                return fail_tile(floor, cell_of(size, (Point){x, y}), "is a gap in the outer wall", error);
    return true;
}

/* The first cell of a room that holds one of `tiles`, or -1. */
static int find_in_room(const Floor *floor, Rect room, const char *tiles)
{
    for (int y = room.y; y < room.y + room.h; y++)
        for (int x = room.x; x < room.x + room.w; x++)
            if (strchr(tiles, (int)map_tile(&floor->map, (Point){x, y})))
                return cell_of(floor->map.size, (Point){x, y});
    return -1;
}

static bool check_start_room(const Rules *rules, const Floor *floor, Error *error)
{
    if (floor->room_count == 0)
        return true;
    if (!in_start_room(floor, floor->start))
        return fail_at(error, ".start", "the start is outside the start room");
    if (find_in_room(floor, floor->rooms[0], "S") < 0 && rules->layouts[floor->layout].shop_chance == 100)
        return fail_at(error, ".rooms[0]", "the start room has no shop");
    const int cell = find_in_room(floor, floor->rooms[0], "^>");
    return cell < 0 || fail_tile(floor, cell, "is a trap or the stairs, in the start room", error);
}

static bool is_of_chambers(const Rules *rules, const Floor *floor)
{
    return rules->layouts[floor->layout].mechanism == LAYOUT_CHAMBERS;
}

static bool check_rooms(const Rules *rules, const Floor *floor, Error *error)
{
    for (int i = 0; i < floor->room_count; i++) {
        const int wall =
            rules->scatter_count || is_of_chambers(rules, floor) ? -1 : find_in_room(floor, floor->rooms[i], "#");
        if (wall >= 0)
            return fail_tile(floor, wall, "is a wall inside a room", error);
        for (int j = 0; j < i; j++)
            if (rects_near(floor->rooms[i], floor->rooms[j], 1)) {
                fail(error, "no wall lies between it and room %d", j);
                return blame(error, ".rooms[%d]", i);
            }
    }
    return true;
}

static bool check_corridors(const Rules *rules, const Floor *floor, Error *error)
{
    const Size size = floor->map.size;

    /* What is scattered in a wall is no corridor. */
    if (rules->layouts[floor->layout].mechanism == LAYOUT_CAVES || is_of_chambers(rules, floor) || rules->scatter_count)
        return true;
    for (int y = 0; floor->room_count && y < size.height - 1; y++)
        for (int x = 0; x < size.width - 1; x++)
            if (is_doubled_corridor(floor, (Point){x, y}))
                return fail_tile(floor, cell_of(size, (Point){x, y}), "is in a corridor two tiles wide", error);
    return true;
}

static bool check_count(const char *path, const char *what, int count, Range allowed, Error *error)
{
    if (count >= allowed.least && count <= allowed.most)
        return true;
    fail_at(error, path, "%s: %d, where the rules give %d", what, count, allowed.least);
    return allowed.most > allowed.least && error_append(error, " to %d", allowed.most);
}

static bool check_stairs(const Rules *rules, const Floor *floor, Error *error)
{
    const int wanted = !is_boss_floor(rules, floor->number);
    int ways = 0;

    if (wanted && is_of_chambers(rules, floor)) {
        for (int cell = 0; cell < (int)size_cells(floor->map.size); cell++)
            ways += terrain_of(rules, (Tile)floor->map.tiles[cell])->place == PLACE_STAIRS;
        return ways > 0 || fail_at(error, ".tiles", "there is no way down");
    }
    return check_count(".tiles", "stairs", count_tiles(&floor->map, TILE_STAIRS), (Range){wanted, wanted}, error);
}

static bool check_bosses(const Rules *rules, const Floor *floor, Error *error)
{
    const int wanted = is_boss_floor(rules, floor->number);
    int bosses = 0;

    for (int i = 0; i < floor->enemy_count; i++)
        bosses += rules->enemies[floor->enemies[i].kind].boss;
    if (wanted && floor->enemy_count > bosses && !is_of_chambers(rules, floor))
        return fail_at(error, ".enemies", "the boss must be the only enemy on its floor");
    return check_count(".enemies", "bosses", bosses, (Range){wanted, wanted}, error);
}

static bool check_measures(const Rules *rules, const Floor *floor, Error *error)
{
    const Layout *layout = &rules->layouts[max_int(1, floor->layout)];
    const Size size = layout->size;

    for (int i = 0; i < floor->room_count && !is_of_chambers(rules, floor); i++)
        if (!check_count(".w", "room width", floor->rooms[i].w, layout->room_side, error) ||
            !check_count(".h", "room height", floor->rooms[i].h, layout->room_side, error))
            return blame(error, ".rooms[%d]", i);
    return check_count(".tiles", "width", floor->map.size.width, (Range){size.width, size.width}, error) &&
           check_count(".tiles", "height", floor->map.size.height, (Range){size.height, size.height}, error) &&
           check_count(".rooms", "rooms", floor->room_count,
                       !layout->safe_room                  ? (Range){0, 0}
                       : layout->mechanism == LAYOUT_CAVES ? (Range){1, 1}
                                                           : layout->rooms,
                       error);
}

static bool check_contents(const Rules *rules, const Floor *floor, Error *error)
{
    const int quota = floor_enemy_quota(rules, floor);
    int enemies = 0;
    int tiles[TILE_COUNT] = {0};

    /* A chamber's drawing may hold anything, on top of the counts. */
    if (is_of_chambers(rules, floor))
        return check_count(".enemies", "enemies", floor->enemy_count, (Range){quota, MAX_ENEMIES}, error);
    /* What is in a vault comes on top of the counts. */
    for (int i = 0; i < floor->enemy_count; i++)
        enemies += !in_vault(floor, floor->enemies[i].at);
    for (int cell = 0; cell < (int)size_cells(floor->map.size); cell++)
        tiles[(unsigned char)floor->map.tiles[cell]] += !in_vault(floor, point_of(floor->map.size, cell));
    return check_count(".enemies", "enemies", enemies, (Range){quota, quota}, error) &&
           (rules->scatter_count || check_count(".tiles", "traps", tiles[TILE_TRAP], rules->floors.traps, error)) &&
           check_count(".tiles", "shops", tiles[TILE_SHOP],
                       (Range){rules->layouts[floor->layout].shop_chance == 100, 1}, error) &&
           check_count(".tiles", "libraries", tiles[TILE_LIBRARY], (Range){0, 1}, error);
}

static const struct {
    bool (*holds)(const Rules *rules, const Floor *floor, Error *error);
    enum { ANY_FLOOR, UNLESS_DRAWN, GENERATED_ONLY } binds;
} GUARANTEES[] = {
    {check_border, UNLESS_DRAWN}, {check_reach, ANY_FLOOR},         {check_start_room, UNLESS_DRAWN},
    {check_rooms, UNLESS_DRAWN},  {check_corridors, UNLESS_DRAWN},  {check_stairs, UNLESS_DRAWN},
    {check_bosses, UNLESS_DRAWN}, {check_measures, GENERATED_ONLY}, {check_contents, GENERATED_ONLY},
};

int floor_verify(const Rules *rules, const Floor *floor, bool generated, BreachHandler handler, void *context)
{
    const int strictness = is_drawn(rules, floor) ? ANY_FLOOR : generated ? GENERATED_ONLY : UNLESS_DRAWN;
    Error breach;
    int count = 0;

    /* The other checks walk the map from the start and through the rooms, so they need these in order. */
    if (!floor_check_placement(floor, floor->start, ".start", &breach)) {
        handler(context, &breach);
        return 1;
    }
    for (int i = 0; i < COUNT_OF(GUARANTEES); i++)
        if ((int)GUARANTEES[i].binds <= strictness && !GUARANTEES[i].holds(rules, floor, &breach)) {
            handler(context, &breach);
            count++;
        }
    return count;
}
