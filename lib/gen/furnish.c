#include "gen/furnish.h"

#include "gen/generate.h"
#include "gen/layout.h"
#include "grid/flood.h"
#include "model/formula.h"

#include <string.h>

enum { SPOT_TRIES = 50, ANY_ROOM = -1 };

typedef struct {
    const Rules *rules;
    Floor *floor;
    Random *random;
    bool crowded;
    bool taken[MAX_CELLS];
} Furnisher;

static bool is_doorway(const Floor *floor, Rect room, Point point)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point, direction, 1);
        if (!rect_contains(room, next) && map_tile(&floor->map, next) != TILE_WALL)
            return true;
    }
    return false;
}

/* Takes a free tile of a room, clear of its doors. ANY_ROOM is any but the start room. */
static Point take_spot(Furnisher *furnisher, int wanted)
{
    const Floor *floor = furnisher->floor;

    for (int attempt = 0; attempt < SPOT_TRIES && !furnisher->crowded; attempt++) {
        const int number = wanted == ANY_ROOM ? 1 + random_below(furnisher->random, floor->room_count - 1) : wanted;
        const Point point = random_point_in(furnisher->random, floor->rooms[number]);
        bool *taken = &furnisher->taken[cell_of(floor->map.size, point)];

        if (!*taken && map_tile(&floor->map, point) == TILE_GROUND && !is_doorway(floor, floor->rooms[number], point)) {
            *taken = true;
            return point;
        }
    }
    furnisher->crowded = true;
    return (Point){0, 0};
}

static void place_tile(Furnisher *furnisher, int room, Tile tile)
{
    map_set(&furnisher->floor->map, take_spot(furnisher, room), tile);
}

static void place_enemy(Furnisher *furnisher, int room, int kind)
{
    Floor *floor = furnisher->floor;
    Actor *enemy = &floor->enemies[floor->enemy_count++];

    *enemy = enemy_roll(furnisher->rules, kind, floor->number, furnisher->random);
    enemy->at = take_spot(furnisher, room);
}

static int farthest_room(const Floor *floor)
{
    Flood flood;
    int farthest = 1;
    int most_steps = 0;

    flood_fill(&flood, floor->map.size, floor->map.tiles, "#", floor->start);
    for (int i = 1; i < floor->room_count; i++) {
        const int steps = flood.steps[cell_of(floor->map.size, rect_centre(floor->rooms[i]))];
        if (steps > most_steps) {
            most_steps = steps;
            farthest = i;
        }
    }
    return farthest;
}

static int draw_enemy(const Rules *rules, int number, bool boss, Random *random)
{
    const int count = rules_count(rules, CATALOG_ENEMIES);
    int weights[MAX_ENTRIES + 1];

    weights[0] = 0;
    for (int kind = 1; kind <= count; kind++) {
        const EnemyKind *entry = &rules->enemies[kind];
        weights[kind] = entry->boss == boss ? spawn_weight(&entry->spawn, number) : 0;
        if (entry->boss == boss && random_percent(random, formula_at(&entry->chance, number, NULL)))
            return kind;
    }
    return random_weighted(random, weights, count + 1);
}

static void place_items(Furnisher *furnisher)
{
    const Rules *rules = furnisher->rules;
    int weights[MAX_ENTRIES + 1] = {0};

    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        weights[kind] = spawn_weight(&rules->items[kind].spawn, furnisher->floor->number);
    for (int left = random_in(furnisher->random, rules->floors.items); left > 0; left--) {
        const int kind = random_weighted(furnisher->random, weights, rules_count(rules, CATALOG_ITEMS) + 1);
        if (kind < 0)
            return;
        const Point at = take_spot(furnisher, ANY_ROOM);
        floor_add_item(furnisher->floor, kind, at, random_in(furnisher->random, rules->items[kind].count));
    }
}

int floor_enemy_quota(const Rules *rules, const Floor *floor)
{
    if (is_boss_floor(rules, floor->number))
        return 1;
    return (int)at_most(MAX_ENEMIES, formula_at(&rules->floors.enemies, floor->number, NULL));
}

bool floor_furnish(const Rules *rules, Floor *floor, Random *random)
{
    const bool boss = is_boss_floor(rules, floor->number);
    Furnisher furnisher;

    furnisher.rules = rules;
    furnisher.floor = floor;
    furnisher.random = random;
    furnisher.crowded = false;
    memset(furnisher.taken, false, size_cells(floor->map.size));

    floor->start = take_spot(&furnisher, 0);
    const int far_room = farthest_room(floor);
    place_tile(&furnisher, 0, TILE_SHOP);
    if (!boss)
        place_tile(&furnisher, far_room, TILE_STAIRS);
    if (random_percent(random, rules->floors.library_chance))
        place_tile(&furnisher, ANY_ROOM, TILE_LIBRARY);
    for (int left = random_in(random, rules->floors.traps); left > 0; left--)
        place_tile(&furnisher, ANY_ROOM, TILE_TRAP);
    for (int left = floor_enemy_quota(rules, floor); left > 0 && !furnisher.crowded; left--)
        place_enemy(&furnisher, boss ? far_room : ANY_ROOM, draw_enemy(rules, floor->number, boss, random));
    place_items(&furnisher);
    return !furnisher.crowded;
}
