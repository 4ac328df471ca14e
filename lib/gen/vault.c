#include "gen/vault.h"

#include "gen/drawing.h"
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
            return in_start_room(floor, at) || in_vault(floor, at) ? -1 : length;
        if (in_vault(floor, at) || map_tile(&floor->map, point_step(at, aside, 1)) != TILE_WALL ||
            map_tile(&floor->map, point_step(at, aside, -1)) != TILE_WALL)
            break;
    }
    return -1;
}

Tile vault_tile(const Rules *rules, const Vault *vault, char glyph)
{
    const Symbol *symbol = drawing_symbol(rules, vault->legend, glyph);

    return !symbol && (glyph == VAULT_DOOR || glyph == VAULT_LOOT || glyph == VAULT_GUARD)
               ? TILE_GROUND
               : drawing_tile(rules, symbol, glyph);
}

Vault vault_turn(const Vault *vault, Random *random)
{
    if (!vault->rotates)
        return *vault;
    const unsigned way = (unsigned)random_below(random, 8);
    const Size size = vault->size;
    Vault turned = *vault;

    turned.size = way & 4U ? (Size){size.height, size.width} : size;
    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point from = point_of(size, cell);
        const Point mirrored = {way & 1U ? size.width - 1 - from.x : from.x,
                                way & 2U ? size.height - 1 - from.y : from.y};
        turned.rows[cell_of(turned.size, way & 4U ? (Point){mirrored.y, mirrored.x} : mirrored)] = vault->rows[cell];
    }
    return turned;
}

static bool try_place(const Rules *rules, const Vault *vault, Floor *floor, Rect *placed, Random *random)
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
        map_set(&floor->map, (Point){corner.x + at.x, corner.y + at.y}, vault_tile(rules, vault, vault->rows[cell]));
    }
    *placed = rect;
    return true;
}

Vault vault_dig(const Rules *rules, Floor *floor, Rect *placed, Random *random)
{
    int weights[MAX_ENTRIES + 1] = {0};

    if (is_boss_floor(rules, floor->number) || !random_percent(random, rules->layouts[floor->layout].vault_chance))
        return (Vault){0};
    for (int kind = 1; kind <= rules_count(rules, CATALOG_VAULTS); kind++)
        weights[kind] =
            rules->vaults[kind].role == ROLE_VAULT ? spawn_weight(&rules->vaults[kind].spawn, floor->number) : 0;
    const int kind = random_weighted(random, weights, rules_count(rules, CATALOG_VAULTS) + 1);

    if (kind <= 0)
        return (Vault){0};
    for (int attempt = 0; attempt < VAULT_TRIES; attempt++) {
        const Vault *drawn = &rules->vaults[kind];
        const Vault turned = vault_turn(drawn, random);
        if (try_place(rules, &turned, floor, placed, random)) {
            floor->set_pieces[floor->set_piece_count++] = kind;
            return turned;
        }
    }
    return (Vault){0};
}
