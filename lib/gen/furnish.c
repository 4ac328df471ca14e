#include "gen/furnish.h"

#include "gen/generate.h"
#include "gen/layout.h"
#include "gen/vault.h"
#include "grid/flood.h"
#include "model/formula.h"

#include <string.h>

#include "gen/drawing.h"
#include "gen/loot.h"
#include "gen/ways_down.h"

enum { SPOT_TRIES = 200, PATCH_STEPS = 14, DOORSTEP = 4 };

typedef struct {
    const Rules *rules;
    Floor *floor;
    Random *random;
    uint64_t seed;
    bool crowded;
    bool taken[MAX_CELLS];
} Furnisher;

/* Where a thing may be put: a room, or a stretch of cave. With no size, anywhere outside the start room. */
typedef Rect Zone;
static const Zone ANYWHERE = {0};

static bool is_cave(const Furnisher *furnisher)
{
    return furnisher->rules->layouts[furnisher->floor->layout].mechanism == LAYOUT_CAVES;
}

/* In a room, that is a doorway. In a cave, it is any tile that a passage might hang on, or at the start room's door. */
static bool is_in_the_way(const Furnisher *furnisher, Zone zone, Point point)
{
    const Floor *floor = furnisher->floor;
    const bool in_cave = is_cave(furnisher) && memcmp(&zone, &floor->rooms[0], sizeof zone) != 0;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point, direction, 1);
        const bool wall = map_tile(&floor->map, next) == TILE_WALL;
        if (in_cave ? wall : !wall && !rect_contains(zone, next))
            return true;
    }
    return in_cave && (rects_near(floor->rooms[0], (Rect){point.x, point.y, 1, 1}, DOORSTEP) || in_vault(floor, point));
}

static Zone any_zone(const Furnisher *furnisher)
{
    const Floor *floor = furnisher->floor;

    if (is_cave(furnisher))
        return (Zone){0, 0, floor->map.size.width, floor->map.size.height};
    return floor->rooms[1 + random_below(furnisher->random, floor->room_count - 1)];
}

static Zone zone_around(const Furnisher *furnisher, Point point)
{
    const Floor *floor = furnisher->floor;

    for (int i = 1; i < floor->room_count; i++)
        if (rect_contains(floor->rooms[i], point))
            return floor->rooms[i];
    return (Zone){point.x - DOORSTEP, point.y - DOORSTEP, 2 * DOORSTEP + 1, 2 * DOORSTEP + 1};
}

static Point take_spot(Furnisher *furnisher, Zone wanted)
{
    const Floor *floor = furnisher->floor;

    for (int attempt = 0; attempt < SPOT_TRIES && !furnisher->crowded; attempt++) {
        const Zone zone = wanted.w ? wanted : any_zone(furnisher);
        const Point point = random_point_in(furnisher->random, zone);

        if (map_tile(&floor->map, point) == TILE_GROUND && !furnisher->taken[cell_of(floor->map.size, point)] &&
            !is_in_the_way(furnisher, zone, point)) {
            furnisher->taken[cell_of(floor->map.size, point)] = true;
            return point;
        }
    }
    furnisher->crowded = true;
    return (Point){0, 0};
}

static void place_tile(Furnisher *furnisher, Zone zone, Tile tile)
{
    map_set(&furnisher->floor->map, take_spot(furnisher, zone), tile);
}

static Actor *add_enemy(Furnisher *furnisher, int kind)
{
    Floor *floor = furnisher->floor;

    floor->enemies[floor->enemy_count] = enemy_roll(furnisher->rules, kind, floor->number, furnisher->random);
    if (random_percent(furnisher->random, furnisher->rules->enemies[kind].sleep_chance))
        floor->enemies[floor->enemy_count].mind = MIND_SLEEP;
    /* By turns, so that a band looks different ways and no number is drawn. */
    if (furnisher->rules->content.facing_in_use)
        floor->enemies[floor->enemy_count].facing = (Direction)(floor->enemy_count % NO_DIRECTION);
    return &floor->enemies[floor->enemy_count++];
}

static Zone farthest_zone(const Furnisher *furnisher)
{
    const Floor *floor = furnisher->floor;
    Flood flood;
    int farthest = 1;
    int most_steps = 0;

    flood_fill(&flood, floor->map.size, floor->map.tiles, "#", floor->start);
    for (int i = flood.count - 1; is_cave(furnisher) && i >= 0; i--)
        if (i == 0 || !is_in_the_way(furnisher, ANYWHERE, point_of(floor->map.size, flood.cells[i])))
            return zone_around(furnisher, point_of(floor->map.size, flood.cells[i]));
    for (int i = 1; i < floor->room_count; i++) {
        const int steps = flood.steps[cell_of(floor->map.size, rect_centre(floor->rooms[i]))];
        if (steps > most_steps) {
            most_steps = steps;
            farthest = i;
        }
    }
    return floor->rooms[farthest];
}

/* A blot of water or rubble, left by a short random walk. */
static void place_patches(Furnisher *furnisher, Range count, Tile tile)
{
    Floor *floor = furnisher->floor;

    for (int left = random_in(furnisher->random, count); left > 0; left--) {
        Point at = take_spot(furnisher, ANYWHERE);
        for (int step = 0; step < PATCH_STEPS; step++) {
            const Point next = point_step(at, (Direction)random_below(furnisher->random, NO_DIRECTION), 1);
            if (map_tile(&floor->map, at) == TILE_GROUND)
                map_set(&floor->map, at, tile);
            at = map_tile(&floor->map, next) == TILE_WALL || in_start_room(floor, next) ? at : next;
        }
    }
}

static int draw_enemy(const Furnisher *furnisher, bool boss)
{
    const Rules *rules = furnisher->rules;
    const int number = furnisher->floor->number;
    const int count = rules_count(rules, CATALOG_ENEMIES);
    int weights[MAX_ENTRIES + 1];
    int in_run[MAX_ENTRIES + 1];

    weights[0] = in_run[0] = 0;
    for (int kind = 1; kind <= count; kind++) {
        const EnemyKind *entry = &rules->enemies[kind];
        const Amount chance = entry->boss == boss ? formula_at(&entry->chance, number, NULL) : 0;

        weights[kind] = entry->boss == boss ? spawn_weight(&entry->spawn, number) : 0;
        const bool drawn =
            (weights[kind] || chance) && is_in_run(rules, furnisher->seed, CATALOG_ENEMIES, kind, entry->run_chance);

        in_run[kind] = drawn ? weights[kind] : 0;
        if (drawn && random_percent(furnisher->random, chance))
            return kind;
    }
    const int kind = random_weighted(furnisher->random, in_run, count + 1);

    /* A floor must have its enemies, even if the run has left out all that belong there. */
    return kind > 0 ? kind : random_weighted(furnisher->random, weights, count + 1);
}

/* A kind that hunts in groups has its fellows placed near it. */
static void place_enemies(Furnisher *furnisher, Zone far_zone)
{
    const Floor *floor = furnisher->floor;
    const bool boss = is_boss_floor(furnisher->rules, floor->number);
    const int quota = min_int(MAX_ENEMIES, floor->enemy_count + floor_enemy_quota(furnisher->rules, floor));
    const bool in_turn = furnisher->rules->layouts[floor->layout].mechanism == LAYOUT_CHAMBERS;
    const Amount least = in_turn ? formula_at(&furnisher->rules->floors.least_group, floor->number, NULL) : 0;
    int groups = 0;
    Amount group_ends = 0;

    while (floor->enemy_count < quota && !furnisher->crowded) {
        const int kind = draw_enemy(furnisher, boss);
        Zone zone = boss ? far_zone : ANYWHERE;

        /* Each chamber has one group before any has two, and the exit has the first. */
        if (floor->enemy_count >= group_ends) {
            groups++;
            group_ends = amount_add(floor->enemy_count, least);
        }
        if (in_turn)
            zone = floor->rooms[floor->room_count - 1 - (groups - 1) % (floor->room_count - 1)];
        for (int left = random_in(furnisher->random, furnisher->rules->enemies[kind].group);
             left > 0 && floor->enemy_count < quota; left--) {
            Actor *enemy = add_enemy(furnisher, kind);
            enemy->at = take_spot(furnisher, zone);
            zone = zone_around(furnisher, enemy->at);
        }
        const Refs *escorts = &furnisher->rules->enemies[kind].escorts;

        for (int i = 0; i < escorts->count && floor->enemy_count < quota; i++) {
            Actor *escort = add_enemy(furnisher, escorts->list[i]);
            escort->at = take_spot(furnisher, zone);
        }
    }
}

static void add_item(Furnisher *furnisher, int kind, Point at)
{
    if (!kind)
        return;

    floor_add_item(furnisher->floor,
                   loot_roll_found(furnisher->rules, kind, furnisher->floor->number, furnisher->random), at);
}

static void place_items(Furnisher *furnisher)
{
    const Rules *rules = furnisher->rules;

    for (Amount left = percent_of(random_in(furnisher->random, rules->floors.items),
                                  rules->layouts[furnisher->floor->layout].item_percent);
         left > 0; left--) {
        const int kind =
            loot_draw(rules, furnisher->seed, rules->loot.floor, furnisher->floor->number, furnisher->random);
        add_item(furnisher, kind, take_spot(furnisher, ANYWHERE));
    }
}

static void fill_vault(Furnisher *furnisher, const Vault *vault, Rect placed)
{
    const Rules *rules = furnisher->rules;
    const Floor *floor = furnisher->floor;
    const bool ground_is_bare = !drawing_symbol(rules, vault->legend, TILE_GROUND);

    for (int cell = 0; cell < (int)size_cells(vault->size); cell++) {
        if (vault->rows[cell] == TILE_GROUND && ground_is_bare)
            continue;
        const Point at = {placed.x + point_of(vault->size, cell).x, placed.y + point_of(vault->size, cell).y};
        const Symbol *symbol =
            vault->rows[cell] == TILE_WALL ? NULL : drawing_symbol(rules, vault->legend, vault->rows[cell]);

        furnisher->taken[cell_of(floor->map.size, at)] |= vault->rows[cell] != TILE_GROUND;
        if (vault->rows[cell] == PLAYER_GLYPH)
            furnisher->floor->start = at;
        else if (symbol)
            drawing_place(rules, furnisher->seed, symbol, furnisher->floor, at, furnisher->random);
        else if (vault->rows[cell] == VAULT_LOOT)
            add_item(furnisher, loot_draw(rules, furnisher->seed, rules->loot.vault, floor->number, furnisher->random),
                     at);
        else if (vault->rows[cell] == VAULT_GUARD && floor->enemy_count < MAX_ENEMIES)
            add_enemy(furnisher, draw_enemy(furnisher, false))->at = at;
    }
}

static void dig_vaults(const Rules *rules, Floor *floor, Vault *vaults, Random *random)
{
    vaults[0] = vault_dig(rules, floor, &floor->vault, random);
    for (int left = rules->layouts[floor->layout].more_vaults; left > 0; left--) {
        Vault *vault = &vaults[floor->more_vault_count + 1];

        *vault = vault_dig(rules, floor, &floor->more_vaults[floor->more_vault_count], random);
        floor->more_vault_count += vault->size.width > 0;
    }
}

int floor_enemy_quota(const Rules *rules, const Floor *floor)
{
    if (is_boss_floor(rules, floor->number))
        return 1;
    return (int)at_most(MAX_ENEMIES, percent_of(formula_at(&rules->floors.enemies, floor->number, NULL),
                                                rules->layouts[floor->layout].enemy_percent));
}

static void begin(Furnisher *furnisher, const Rules *rules, uint64_t seed, Floor *floor, Random *random)
{
    furnisher->rules = rules;
    furnisher->floor = floor;
    furnisher->random = random;
    furnisher->seed = seed;
    furnisher->crowded = false;
    memset(furnisher->taken, false, size_cells(floor->map.size));
}

static void place_the_rest(Furnisher *furnisher, Zone far_zone)
{
    const Rules *rules = furnisher->rules;
    const Layout *layout = &rules->layouts[furnisher->floor->layout];

    if (random_percent(furnisher->random, rules->floors.library_chance))
        place_tile(furnisher, ANYWHERE, TILE_LIBRARY);
    for (int left = random_in(furnisher->random, rules->floors.traps); left > 0; left--)
        place_tile(furnisher, ANYWHERE, TILE_TRAP);
    place_enemies(furnisher, far_zone);
    place_items(furnisher);
    place_patches(furnisher, layout->pools, TILE_WATER);
    place_patches(furnisher, layout->rubble, TILE_RUBBLE);
}

bool floor_furnish(const Rules *rules, uint64_t seed, Floor *floor, Random *random)
{
    Furnisher furnisher;
    Vault vaults[MAX_VAULTS];

    begin(&furnisher, rules, seed, floor, random);
    dig_vaults(rules, floor, vaults, random);
    floor->start = take_spot(&furnisher, floor->rooms[0]);
    const Zone far_zone = farthest_zone(&furnisher);

    if (random_percent(random, rules->layouts[floor->layout].shop_chance))
        place_tile(&furnisher, floor->rooms[0], TILE_SHOP);
    if (!is_boss_floor(rules, floor->number))
        place_tile(&furnisher, far_zone, TILE_STAIRS);
    place_the_rest(&furnisher, far_zone);
    for (int i = 0; i <= floor->more_vault_count; i++)
        fill_vault(&furnisher, &vaults[i], i ? floor->more_vaults[i - 1] : floor->vault);
    return !furnisher.crowded;
}

/* A boss's stairs come with its death. */
static void remove_stairs(Map *map)
{
    Point at;

    while (map_find(map, TILE_STAIRS, &at))
        map_set(map, at, TILE_GROUND);
}

bool floor_furnish_chambers(const Rules *rules, uint64_t seed, const Chambers *chambers, Floor *floor, Random *random)
{
    const Zone exit_room = floor->rooms[floor->room_count - 1];
    Furnisher furnisher;

    begin(&furnisher, rules, seed, floor, random);
    for (int i = 0; i < chambers->count; i++)
        fill_vault(&furnisher, &chambers->list[i].drawing, chambers->list[i].rect);
    if (random_percent(random, rules->layouts[floor->layout].shop_chance))
        place_tile(&furnisher, floor->rooms[0], TILE_SHOP);
    if (is_boss_floor(rules, floor->number))
        remove_stairs(&floor->map);
    ways_down_draw(rules, floor, exit_room, random);
    place_the_rest(&furnisher, exit_room);
    return !furnisher.crowded;
}
