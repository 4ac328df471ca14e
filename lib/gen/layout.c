#include "gen/layout.h"

#include "gen/cave.h"
#include "gen/corridor.h"

enum { ROOM_TRIES = 40 };

Point random_point_in(Random *random, Rect rect)
{
    const int x = rect.x + random_below(random, rect.w);

    return (Point){x, rect.y + random_below(random, rect.h)};
}

void layout_add_room(Floor *floor, Rect room)
{
    map_fill(&floor->map, room, TILE_GROUND);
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
            layout_add_room(floor, room);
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

/* Splits the largest part along its longer side, leaving a wall between the halves. */
static bool split_largest(const Layout *layout, Rect *parts, int count, Random *random)
{
    Rect *part = parts;

    for (int i = 1; i < count; i++)
        if (parts[i].w * parts[i].h > part->w * part->h)
            part = &parts[i];
    const bool across = part->w >= 2 * part->h || part->h <= 2 * layout->room_side.least;
    const int length = across ? part->w : part->h;
    const int least = max_int(layout->room_side.least, length / 3);
    if (length <= 2 * least)
        return false;
    const int cut = random_in(random, (Range){least, length - least - 1});

    parts[count] = across ? (Rect){part->x + cut + 1, part->y, length - cut - 1, part->h}
                          : (Rect){part->x, part->y + cut + 1, part->w, length - cut - 1};
    *(across ? &part->w : &part->h) = cut;
    return true;
}

/* Binary space partition: each room all but fills its part, so the floor reads as one building. One part stays rock. */
static bool partition(const Layout *layout, Floor *floor, Rect inside, Random *random)
{
    const int count = random_in(random, layout->rooms) + 1;
    Rect parts[MAX_ROOMS] = {inside};

    for (int made = 1; made < count; made++)
        if (!split_largest(layout, parts, made, random))
            return false;
    parts[random_below(random, count)] = parts[count - 1];
    for (int i = 0; i < count - 1; i++) {
        const int w =
            (int)between(layout->room_side.least, layout->room_side.most, parts[i].w - random_below(random, 2));
        const int h = (int)between(layout->room_side.least, layout->room_side.most, parts[i].h);

        layout_add_room(floor, (Rect){parts[i].x + (parts[i].w - w) / 2, parts[i].y + (parts[i].h - h) / 2, w, h});
    }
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
    if (layout->mechanism == LAYOUT_CAVES)
        return cave_dig(layout, floor, random);
    if (!(layout->mechanism == LAYOUT_PARTITION ? partition : scatter_rooms)(layout, floor, inside, random))
        return false;
    choose_start_room(floor, random);
    return corridors_dig(floor, random_in(random, layout->loops), random);
}
