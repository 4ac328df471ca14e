#include "gen/locks.h"

#include "grid/flood.h"
#include "model/pack.h"

#include <string.h>

enum { KEY_TRIES = 200, LOCK = 'l', SHUT = '#', OPEN = '.' };

static bool has_locks(const Rules *rules, const Map *map)
{
    for (const char *tile = rules->content.tiles; *tile; tile++)
        if (terrain_of(rules, (Tile)*tile)->key && memchr(map->tiles, *tile, size_cells(map->size)))
            return true;
    return false;
}

static int key_for(const Rules *rules, const Floor *floor, int cell)
{
    return terrain_of(rules, (Tile)floor->map.tiles[cell])->key;
}

/* `shut` lists the tiles, other than locks, that may not be crossed. */
static void simplify(const Rules *rules, const Floor *floor, const char *shut, char *plan)
{
    char simple[TILE_COUNT] = {0};

    for (const char *tile = rules->content.tiles; *tile; tile++)
        simple[(Tile)*tile] = (char)(terrain_of(rules, (Tile)*tile)->key ? LOCK : strchr(shut, *tile) ? SHUT : OPEN);
    for (int cell = 0; cell < (int)size_cells(floor->map.size); cell++)
        plan[cell] = simple[(Tile)floor->map.tiles[cell]];
}

static void count_keys(const Floor *floor, const Flood *flood, Amount *keys)
{
    for (int i = 0; i < floor->item_count; i++)
        if (flood->steps[cell_of(floor->map.size, floor->items[i].at)])
            keys[floor->items[i].kind] = amount_add(keys[floor->items[i].kind], floor->items[i].count);
}

/* A key under a statue or a barrel would be neither seen nor reached. */
static bool is_bare(const Floor *floor, Point at)
{
    for (int i = 0; i < floor->enemy_count; i++)
        if (point_equal(floor->enemies[i].at, at))
            return false;
    return map_tile(&floor->map, at) == TILE_GROUND && !point_equal(at, floor->start);
}

static bool lay_key(const Rules *rules, Floor *floor, const Flood *flood, int key, Random *random)
{
    for (int attempt = 0; attempt < KEY_TRIES; attempt++) {
        const Point at = point_of(floor->map.size, flood->cells[random_below(random, flood->count)]);
        if (is_bare(floor, at) && (!in_start_room(floor, at) || attempt >= KEY_TRIES / 2))
            return floor_add_item(floor, stack_of(rules, key, 1), at) != NULL;
    }
    return false;
}

/* Opens locks for as long as keys in reach fit them. Returns the cell of one that stays shut, or -1. */
static int open_locks(const Rules *rules, const Floor *floor, const char *shut)
{
    char plan[MAX_CELLS];
    Tally spent = {0};
    Flood flood;
    int stuck = -1;

    simplify(rules, floor, shut, plan);
    for (bool opened = true; opened;) {
        Tally keys = {0};

        opened = false;
        stuck = -1;
        flood_fill(&flood, floor->map.size, plan, (char[]){LOCK, SHUT, '\0'}, floor->start);
        count_keys(floor, &flood, keys);
        for (int cell = 0; cell < (int)size_cells(floor->map.size); cell++) {
            const int key =
                plan[cell] == LOCK && flood_is_beside(&flood, floor->map.size, cell) ? key_for(rules, floor, cell) : 0;
            if (key && keys[key] > spent[key]) {
                spent[key]++;
                plan[cell] = OPEN;
                opened = true;
            } else if (key) {
                stuck = cell;
            }
        }
    }
    return stuck;
}

int floor_first_keyless_lock(const Rules *rules, const Floor *floor)
{
    return has_locks(rules, &floor->map) ? open_locks(rules, floor, rules->content.walls) : -1;
}

bool floor_add_keys(const Rules *rules, Floor *floor, Random *random)
{
    char shut[2 * TILE_COUNT];
    char plan[MAX_CELLS];
    Flood flood;

    if (!has_locks(rules, &floor->map))
        return true;
    const size_t length = strlen(rules->content.dangers);

    memcpy(shut, rules->content.dangers, length);
    memcpy(shut + length, rules->content.barriers, sizeof rules->content.barriers);
    simplify(rules, floor, shut, plan);
    flood_fill(&flood, floor->map.size, plan, (char[]){LOCK, SHUT, '\0'}, floor->start);
    for (int cell = open_locks(rules, floor, shut); cell >= 0; cell = open_locks(rules, floor, shut))
        if (!lay_key(rules, floor, &flood, key_for(rules, floor, cell), random))
            return false;
    return true;
}
