#include "gen/corridor.h"

#include "gen/layout.h"

enum { CORRIDOR_TRIES = 12 };

typedef struct {
    int count;
    Point points[4 * MAX_SIDE];
} Dug;

/* The corridors so far form a tree, in which each room but the first has a parent. */
typedef struct {
    int parent[MAX_ROOMS];
    bool looped[MAX_ROOMS];
} Tree;

/* One bit for each open tile of a 2×2 block, in reading order. */
static unsigned open_block(const Map *map, Point corner)
{
    const char *top = &map->tiles[cell_of(map->size, corner)];
    const char *bottom = top + map->size.width;

    return (top[0] != TILE_WALL ? 8U : 0U) | (top[1] != TILE_WALL ? 4U : 0U) | (bottom[0] != TILE_WALL ? 2U : 0U) |
           (bottom[1] != TILE_WALL ? 1U : 0U);
}

enum { ALL_OPEN = 15, FALLING_DIAGONAL = 9, RISING_DIAGONAL = 6 };

bool is_doubled_corridor(const Floor *floor, Point corner)
{
    if (open_block(&floor->map, corner) != ALL_OPEN || in_vault(floor, corner))
        return false;
    for (int i = 0; i < floor->room_count; i++)
        if (rect_contains(floor->rooms[i], corner) &&
            rect_contains(floor->rooms[i], (Point){corner.x + 1, corner.y + 1}))
            return false;
    return true;
}

static void dig_line(Map *map, Point from, Point to, Dug *dug)
{
    const Direction direction = direction_toward(from, to);

    for (; !point_equal(from, to); from = point_step(from, direction, 1))
        if (map_tile(map, from) == TILE_WALL) {
            map_set(map, from, TILE_GROUND);
            dug->points[dug->count++] = from;
        }
}

/* A new tile may neither widen a passage nor touch one by a corner alone, which would let sight leak. */
static bool is_neat(const Map *map, const Dug *dug)
{
    for (int i = 0; i < dug->count; i++)
        for (int corner = 0; corner < 4; corner++) {
            const unsigned block =
                open_block(map, (Point){dug->points[i].x - corner % 2, dug->points[i].y - corner / 2});
            if (block == ALL_OPEN || block == FALLING_DIAGONAL || block == RISING_DIAGONAL)
                return false;
        }
    return true;
}

/* Tries straight, L-shaped and Z-shaped ways between two rooms. */
static bool join(Floor *floor, Rect a, Rect b, Random *random)
{
    for (int attempt = 0; attempt < CORRIDOR_TRIES; attempt++) {
        const Point from = random_point_in(random, a);
        const Point to = random_point_in(random, b);
        const int bend = random_below(random, 5);
        Point first = {from.x + (to.x - from.x) * bend / 4, from.y};
        Point second = {first.x, to.y};
        Dug dug;

        if (abs(to.y - from.y) > abs(to.x - from.x)) {
            first = (Point){from.x, from.y + (to.y - from.y) * bend / 4};
            second = (Point){to.x, first.y};
        }
        dug.count = 0;
        dig_line(&floor->map, from, first, &dug);
        dig_line(&floor->map, first, second, &dug);
        dig_line(&floor->map, second, to, &dug);
        if (is_neat(&floor->map, &dug))
            return true;
        for (int i = 0; i < dug.count; i++)
            map_set(&floor->map, dug.points[i], TILE_WALL);
    }
    return false;
}

static int room_gap(const Floor *floor, int a, int b)
{
    return distance(rect_centre(floor->rooms[a]), rect_centre(floor->rooms[b]));
}

/* Prim's algorithm. The start room joins last, as a dead end: enemies cannot cross it, so it must not split the floor.
 */
static bool dig_tree(Floor *floor, Tree *tree, Random *random)
{
    bool joined[MAX_ROOMS] = {false};
    int newest = 1;

    for (int i = 0; i < floor->room_count; i++)
        tree->parent[i] = newest;
    for (int count = 1; count < floor->room_count; count++) {
        int next = 0;

        joined[newest] = true;
        for (int i = 0; i < floor->room_count; i++) {
            if (joined[i])
                continue;
            if (room_gap(floor, i, newest) < room_gap(floor, i, tree->parent[i]))
                tree->parent[i] = newest;
            if (next == 0 || room_gap(floor, i, tree->parent[i]) < room_gap(floor, next, tree->parent[next]))
                next = i;
        }
        if (!join(floor, floor->rooms[next], floor->rooms[tree->parent[next]], random))
            return false;
        newest = next;
    }
    return true;
}

/* Joins a random room to the nearest one that is not yet its neighbour. */
static void dig_loop(Floor *floor, Tree *tree, Random *random)
{
    const int room = 1 + random_below(random, floor->room_count - 1);
    int other = 0;

    for (int i = 1; i < floor->room_count; i++)
        if (i != room && tree->parent[i] != room && tree->parent[room] != i && !tree->looped[i] &&
            (other == 0 || room_gap(floor, room, i) < room_gap(floor, room, other)))
            other = i;
    if (other && join(floor, floor->rooms[room], floor->rooms[other], random))
        tree->looped[room] = tree->looped[other] = true;
}

bool corridors_dig(Floor *floor, int loops, Random *random)
{
    Tree tree = {0};

    if (!dig_tree(floor, &tree, random))
        return false;
    for (; loops > 0; loops--)
        dig_loop(floor, &tree, random);
    return true;
}
