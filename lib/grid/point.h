/* Places on a grid. A cell is a point's index in a row-by-row array. */
#pragma once

#include "base/names.h"

#include <stdbool.h>
#include <stdlib.h>

enum { MAX_SIDE = 256, MAX_CELLS = MAX_SIDE * MAX_SIDE };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, w, h;
} Rect;

#define DIRECTIONS(X) X(NORTH, "north") X(SOUTH, "south") X(WEST, "west") X(EAST, "east")
typedef enum { DIRECTIONS(AS_ENUM) NO_DIRECTION } Direction;
extern const char *const DIRECTION_NAMES[];

static inline Point point_step(Point from, Direction direction, int steps)
{
    return (Point){from.x + steps * ((direction == EAST) - (direction == WEST)),
                   from.y + steps * ((direction == SOUTH) - (direction == NORTH))};
}

static inline Direction direction_reverse(Direction direction)
{
    return (Direction)(direction ^ 1U);
}

/* West or north, whichever is at right angles to it. */
static inline Direction direction_across(Direction direction)
{
    return direction == NORTH || direction == SOUTH ? WEST : NORTH;
}

/* The way that closes the longer gap between two points. */
static inline Direction direction_toward(Point from, Point to)
{
    if (abs(to.x - from.x) >= abs(to.y - from.y))
        return to.x < from.x ? WEST : EAST;
    return to.y < from.y ? NORTH : SOUTH;
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int distance(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The next in reading order, of the points within `radius` of a centre. */
static inline Point diamond_next(Point centre, int radius, Point point)
{
    if (distance(centre, (Point){point.x + 1, point.y}) <= radius)
        return (Point){point.x + 1, point.y};
    return (Point){centre.x + abs(point.y + 1 - centre.y) - radius, point.y + 1};
}

#define FOR_EACH_WITHIN(point, centre, radius) \
    for (Point point = point_step(centre, NORTH, radius); point.y <= (centre).y + (radius); \
         point = diamond_next(centre, radius, point))

static inline bool size_contains(Size size, Point point)
{
    return (unsigned)point.x < (unsigned)size.width && (unsigned)point.y < (unsigned)size.height;
}

static inline size_t size_cells(Size size)
{
    return (size_t)size.width * (size_t)size.height;
}

static inline int cell_of(Size size, Point point)
{
    return point.y * size.width + point.x;
}

static inline Point point_of(Size size, int cell)
{
    return (Point){cell % size.width, cell / size.width};
}

static inline bool rect_contains(Rect rect, Point point)
{
    return size_contains((Size){rect.w, rect.h}, (Point){point.x - rect.x, point.y - rect.y});
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* True if fewer than `gap` tiles lie between the two. */
static inline bool rects_near(Rect a, Rect b, int gap)
{
    return a.x < b.x + b.w + gap && b.x < a.x + a.w + gap && a.y < b.y + b.h + gap && b.y < a.y + a.h + gap;
}
