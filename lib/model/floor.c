#include "model/floor.h"

#include <stddef.h>
#include <string.h>

bool map_find(const Map *map, Tile tile, Point *found)
{
    const char *place = memchr(map->tiles, (int)tile, size_cells(map->size));

    if (place)
        *found = point_of(map->size, (int)(place - map->tiles));
    return place != NULL;
}

void map_fill(Map *map, Rect rect, Tile tile)
{
    for (int y = rect.y; y < rect.y + rect.h; y++)
        memset(&map->tiles[cell_of(map->size, (Point){rect.x, y})], (int)tile, (size_t)rect.w);
}

void map_copy(Map *to, const Map *from)
{
    to->size = from->size;
    memcpy(to->tiles, from->tiles, size_cells(from->size));
}

void floor_clear(Floor *floor, Size size)
{
    floor->room_count = floor->enemy_count = floor->item_count = floor->hazard_count = floor->threat_count = 0;
    floor->summons = floor->timer_count = floor->more_vault_count = floor->set_piece_count = floor->arena = 0;
    floor->vault = (Rect){0};
    floor->map.size = size;
    memset(floor->map.tiles, TILE_WALL, size_cells(size));
}

void map_visit_parts(Map *map, PartVisitor *visit, void *context)
{
    visit(context, &map->size, sizeof map->size);
    visit(context, map->tiles, size_cells(map->size));
}

void floor_visit_parts(Floor *floor, PartVisitor *visit, void *context)
{
    visit(context, floor, offsetof(Floor, rooms));
    visit(context, floor->rooms, (size_t)floor->room_count * sizeof(Rect));
    visit(context, floor->set_pieces, (size_t)floor->set_piece_count * sizeof(int));
    map_visit_parts(&floor->map, visit, context);
    visit(context, floor->hazards, (size_t)floor->hazard_count * sizeof(Hazard));
    visit(context, floor->threats, (size_t)floor->threat_count * sizeof(Threat));
    visit(context, floor->timers, (size_t)floor->timer_count * sizeof(Timer));
    visit(context, floor->items, (size_t)floor->item_count * sizeof(Item));
    visit(context, floor->enemies, (size_t)floor->enemy_count * sizeof(Actor));
}

typedef struct {
    const char *from, *to;
} Copy;

static void copy_part(void *context, void *part, size_t size)
{
    const Copy *copy = context;

    memcpy(part, copy->from + ((const char *)part - copy->to), size);
}

void floor_copy(Floor *to, const Floor *from)
{
    floor_visit_parts(to, copy_part, &(Copy){(const char *)from, (const char *)to});
}

Item *floor_add_item(Floor *floor, Stack stack, Point at)
{
    for (int i = 0; i < floor->item_count; i++) {
        Item *item = &floor->items[i];
        if (point_equal(item->at, at) && !item->gone && stacks_merge(item_stack(item), stack)) {
            item->count = amount_add(item->count, stack.count);
            return item;
        }
    }
    if (floor->item_count == MAX_ITEMS)
        return NULL;
    floor->items[floor->item_count] = (Item){.kind = stack.kind, .at = at, .count = stack.count, .marks = stack.marks};
    return &floor->items[floor->item_count++];
}

void floor_remove_item(Floor *floor, int index)
{
    floor->item_count--;
    memmove(&floor->items[index], &floor->items[index + 1], (size_t)(floor->item_count - index) * sizeof(Item));
}

static int compare_id(const void *id, const void *enemy)
{
    return *(const int *)id - ((const Actor *)enemy)->id;
}

const Actor *floor_find_enemy(const Floor *floor, int id)
{
    return bsearch(&id, floor->enemies, (size_t)floor->enemy_count, sizeof(Actor), compare_id);
}
