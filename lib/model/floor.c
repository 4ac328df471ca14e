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

void map_copy(Map *to, const Map *from)
{
    to->size = from->size;
    memcpy(to->tiles, from->tiles, size_cells(from->size));
}

void floor_copy(Floor *to, const Floor *from)
{
    memcpy(to, from, offsetof(Floor, rooms) + (size_t)from->room_count * sizeof(Rect));
    map_copy(&to->map, &from->map);
    memcpy(to->items, from->items, (size_t)from->item_count * sizeof(Item));
    memcpy(to->enemies, from->enemies, (size_t)from->enemy_count * sizeof(Actor));
}

bool floor_add_item(Floor *floor, int kind, Point at, Amount count)
{
    for (int i = 0; i < floor->item_count; i++) {
        Item *item = &floor->items[i];
        if (item->kind == kind && point_equal(item->at, at)) {
            item->count = amount_add(item->count, count);
            return true;
        }
    }
    if (floor->item_count == MAX_ITEMS)
        return false;
    floor->items[floor->item_count++] = (Item){.kind = kind, .at = at, .count = count};
    return true;
}

void floor_remove_item(Floor *floor, int index)
{
    floor->item_count--;
    memmove(&floor->items[index], &floor->items[index + 1], (size_t)(floor->item_count - index) * sizeof(Item));
}
