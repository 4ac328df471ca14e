#pragma once

#include "model/actor.h"

enum { MAX_ENEMIES = 4096, MAX_ITEMS = 4096, MAX_ROOMS = 256 };

typedef enum {
    TILE_UNSEEN = ' ',
    TILE_WALL = '#',
    TILE_GROUND = '.',
    TILE_STAIRS = '>',
    TILE_TRAP = '^',
    TILE_SHOP = 'S',
    TILE_LIBRARY = 'L',
} Tile;
#define TILE_CHARACTERS "#.>^SL"

typedef struct {
    Size size;
    char tiles[MAX_CELLS];
} Map;

typedef struct {
    int kind;
    Point at;
    Amount count;
    bool seen;
} Item;

typedef struct {
    int number, layout;
    Point start;
    int room_count, enemy_count, item_count;
    Rect rooms[MAX_ROOMS]; /* the first is the start room */
    Map map;
    Item items[MAX_ITEMS];
    Actor enemies[MAX_ENEMIES]; /* in order of id */
} Floor;

/* All beyond the edge is wall, for hand-written floors need not draw one. */
static inline Tile map_tile(const Map *map, Point point)
{
    return size_contains(map->size, point) ? (Tile)map->tiles[cell_of(map->size, point)] : TILE_WALL;
}

static inline void map_set(Map *map, Point point, Tile tile)
{
    map->tiles[cell_of(map->size, point)] = (char)tile;
}

static inline bool in_start_room(const Floor *floor, Point point)
{
    return floor->room_count > 0 && rect_contains(floor->rooms[0], point);
}

/* Finds the first such tile in reading order. */
bool map_find(const Map *map, Tile tile, Point *found);

/* All wall, with nothing on it. */
void floor_clear(Floor *floor, Size size);

/* These copy only the parts in use. */
void map_copy(Map *to, const Map *from);
void floor_copy(Floor *to, const Floor *from);

/* Visits the parts in use, each count before what it counts, so that the visitor may read them or fill them. */
typedef void PartVisitor(void *context, void *part, size_t size);
void map_visit_parts(Map *map, PartVisitor *visit, void *context);
void floor_visit_parts(Floor *floor, PartVisitor *visit, void *context);

/* Adds to the stack of that kind on that tile, or starts one. False if the floor is full. */
bool floor_add_item(Floor *floor, int kind, Point at, Amount count);
void floor_remove_item(Floor *floor, int index);
