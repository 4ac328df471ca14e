#pragma once

#include "model/actor.h"

enum { MAX_ENEMIES = 4096, MAX_ITEMS = 4096, MAX_ROOMS = 256, MAX_HAZARDS = 1024, MAX_THREATS = 512, MAX_TIMERS = 512 };
enum { MAX_SET_PIECES = 64 + MAX_VAULTS };

typedef struct {
    Size size;
    char tiles[MAX_CELLS];
} Map;

typedef struct {
    int kind;
    Point at;
    Amount count;
    ItemMarks marks;
    bool seen;
    bool passed;  /* the player has stood on it and left it */
    bool no_room; /* only because the pack was full */
    bool gone;    /* it is only a memory, until the player sees its tile again */
} Item;

typedef struct {
    int kind;
    Point at;
    int turns;
} Hazard;

/* A tile that an announced move will hit. */
typedef struct {
    int enemy;
    Point at;
} Threat;

/* A tile that will change back. */
typedef struct {
    Point at;
    int turns;
    char tile;
} Timer;

typedef struct {
    int number, layout;
    Point start;
    Rect vault; /* with its walls; of no size if there is none */
    Rect more_vaults[MAX_VAULTS - 1];
    int arena; /* that it is, if any */
    int summons, more_vault_count, set_piece_count;
    int room_count, enemy_count, item_count, hazard_count, threat_count, timer_count;
    Rect rooms[MAX_ROOMS];          /* the first is the start room */
    int set_pieces[MAX_SET_PIECES]; /* the entries of `vaults` that the generator drew in; play never reads them */
    Map map;
    Hazard hazards[MAX_HAZARDS];
    Threat threats[MAX_THREATS];
    Timer timers[MAX_TIMERS];
    Item items[MAX_ITEMS];
    Actor enemies[MAX_ENEMIES]; /* in order of id */
} Floor;

/* All beyond the edge is wall, for hand-written floors need not draw one. */
static inline Tile map_tile(const Map *map, Point point)
{
    return size_contains(map->size, point) ? (Tile)map->tiles[cell_of(map->size, point)] : TILE_WALL;
}

static inline const Terrain *terrain_at(const Rules *rules, const Map *map, Point point)
{
    return terrain_of(rules, map_tile(map, point));
}

static inline Stack item_stack(const Item *item)
{
    return (Stack){.kind = item->kind, .count = item->count, .marks = item->marks};
}

static inline void map_set(Map *map, Point point, Tile tile)
{
    map->tiles[cell_of(map->size, point)] = (char)tile;
}

static inline bool in_start_room(const Floor *floor, Point point)
{
    return floor->room_count > 0 && rect_contains(floor->rooms[0], point);
}

static inline bool in_vault(const Floor *floor, Point point)
{
    for (int i = 0; i < floor->more_vault_count; i++)
        if (rect_contains(floor->more_vaults[i], point))
            return true;
    return rect_contains(floor->vault, point);
}

void map_fill(Map *map, Rect rect, Tile tile);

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

/* Adds to a like stack on that tile, or starts one. NULL if the floor is full. */
Item *floor_add_item(Floor *floor, Stack stack, Point at);
void floor_remove_item(Floor *floor, int index);

/* By its id; or NULL. */
const Actor *floor_find_enemy(const Floor *floor, int id);
