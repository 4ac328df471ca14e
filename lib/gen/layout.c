#include "gen/layout.h"

#include "gen/corridor.h"

#include <string.h>

enum { ROOM_TRIES = 40 };

Point random_point_in(Random *random, Rect rect)
{
    const int x = rect.x + random_below(random, rect.w);

    return (Point){x, rect.y + random_below(random, rect.h)};
}

static void add_room(Floor *floor, Rect room)
{
    for (int y = room.y; y < room.y + room.h; y++)
        memset(&floor->map.tiles[cell_of(floor->map.size, (Point){room.x, y})], TILE_GROUND, (size_t)room.w);
    floor->rooms[floor->room_count++] = room;
}

/* A room of a random size and place, inside `area`. */
static Rect random_room(const Layout *layout, Rect area, Random *random)
{
    const int w = random_in(random, (Range){layout->room_side.least, min_int(area.w, layout->room_side.most)});
    const int h = random_in(random, (Range){layout->room_side.least, min_int(area.h, layout->room_side.most)});
    const Point corner = random_point_in(random, (Rect){area.x, area.y, area.w - w + 1, area.h - h + 1});

    return (Rect){corner.x, corner.y, w, h};
}

static bool scatter_room(const Layout *layout, Floor *floor, Rect inside, Random *random)
{
    for (int attempt = 0; attempt < ROOM_TRIES; attempt++) {
        const Rect room = random_room(layout, inside, random);
        /* Space for a corridor between rooms looks best, so give it up only when the floor is crowded. */
        const int gap = attempt < ROOM_TRIES / 2 ? 3 : 1;
        bool fits = true;

        for (int i = 0; fits && i < floor->room_count; i++)
            fits = !rects_near(room, floor->rooms[i], gap);
        if (fits) {
            add_room(floor, room);
            return true;
        }
    }
    return false;
}

static bool scatter_rooms(const Layout *layout, Floor *floor, Rect inside, Random *random)
{
    for (int wanted = random_in(random, layout->rooms); wanted > 0; wanted--)
        if (!scatter_room(layout, floor, inside, random))
            return false;
    return true;
}

/* Starting at one end of the floor leaves room for a long way to the stairs. */
static void choose_start_room(Floor *floor, Random *random)
{
    const Point anchor = rect_centre(floor->rooms[random_below(random, floor->room_count)]);

    for (int i = 1; i < floor->room_count; i++) {
        const Rect room = floor->rooms[i];
        if (distance(anchor, rect_centre(room)) > distance(anchor, rect_centre(floor->rooms[0]))) {
            floor->rooms[i] = floor->rooms[0];
            floor->rooms[0] = room;
        }
    }
}

bool layout_dig(const Layout *layout, Floor *floor, Random *random)
{
    const Rect inside = {1, 1, layout->size.width - 2, layout->size.height - 2};

    floor_clear(floor, layout->size);
    if (!scatter_rooms(layout, floor, inside, random))
        return false;
    choose_start_room(floor, random);
    return corridors_dig(floor, random_in(random, layout->loops), random);
}
