#include "gen/vault.h"

#include "gen/layout.h"
#include "model/formula.h"

#include <string.h>

enum { VAULT_TRIES = 150, LONGEST_PASSAGE = 12 };

Direction vault_door(const Vault *vault, Point *door)
{
    Direction way_out = NO_DIRECTION;
    int openings = 0;

    for (int cell = 0; cell < (int)size_cells(vault->size); cell++)
        for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
            const Point point = point_of(vault->size, cell);
            if (vault->rows[cell] == TILE_WALL || size_contains(vault->size, point_step(point, direction, 1)))
                continue;
            openings++;
            way_out = vault->rows[cell] == VAULT_DOOR ? direction : NO_DIRECTION;
            *door = point;
        }
    return openings == 1 ? way_out : NO_DIRECTION;
}

static bool is_solid(const Map *map, Rect rect)
{
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++)
            if (map_tile(map, (Point){x, y}) != TILE_WALL)
                return false;
    return true;
}

/* The length of a straight passage from the door to open ground, with rock on both sides all the way; or -1. */
static int measure_passage(const Floor *floor, Point door, Direction way_out)
{
    const Direction aside = direction_across(way_out);

    for (int length = 0; length <= LONGEST_PASSAGE; length++) {
        const Point at = point_step(door, way_out, length + 1);
        if (map_tile(&floor->map, at) != TILE_WALL)
            return in_start_room(floor, at) ? -1 : length;
        if (map_tile(&floor->map, point_step(at, aside, 1)) != TILE_WALL ||
            map_tile(&floor->map, point_step(at, aside, -1)) != TILE_WALL)
            break;
    }
    return -1;
}

static bool try_place(const Vault *vault, Floor *floor, Random *random)
{
    const Size size = floor->map.size;
    const Point corner =
        random_point_in(random, (Rect){0, 0, size.width - vault->size.width + 1, size.height - vault->size.height + 1});
    const Rect rect = {corner.x, corner.y, vault->size.width, vault->size.height};
    Point door = {0};

    if (rect.w > size.width || rect.h > size.height || !is_solid(&floor->map, rect))
        return false;
    const Direction way_out = vault_door(vault, &door);

    door = (Point){corner.x + door.x, corner.y + door.y};
    const int length = measure_passage(floor, door, way_out);
    if (length < 0)
        return false;
    for (int step = 1; step <= length; step++)
        map_set(&floor->map, point_step(door, way_out, step), TILE_GROUND);
    for (int cell = 0; cell < (int)size_cells(vault->size); cell++) {
        const Point at = point_of(vault->size, cell);
        map_set(&floor->map, (Point){corner.x + at.x, corner.y + at.y},
                strchr(TILE_CHARACTERS, vault->rows[cell]) ? (Tile)vault->rows[cell] : TILE_GROUND);
    }
    floor->vault = rect;
    return true;
}

int vault_dig(const Rules *rules, Floor *floor, Random *random)
{
    int weights[MAX_ENTRIES + 1] = {0};

    if (is_boss_floor(rules, floor->number) || !random_percent(random, rules->layouts[floor->layout].vault_chance))
        return 0;
    for (int kind = 1; kind <= rules_count(rules, CATALOG_VAULTS); kind++)
        weights[kind] = spawn_weight(&rules->vaults[kind].spawn, floor->number);
    const int kind = random_weighted(random, weights, rules_count(rules, CATALOG_VAULTS) + 1);

    for (int attempt = 0; kind > 0 && attempt < VAULT_TRIES; attempt++)
        if (try_place(&rules->vaults[kind], floor, random))
            return kind;
    return 0;
}
