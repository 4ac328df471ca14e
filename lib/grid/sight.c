#include "grid/sight.h"

#include "base/amount.h"

#include <string.h>

typedef struct {
    int rise, run;
} Slope;

/* A quarter of the view, in its own coordinates: depth away from the origin, and column across. */
typedef struct {
    Sight *sight;
    const bool *opaque;
    int origin, depth_stride, column_stride;
    int last_depth, first_column, last_column;
    int radius;
} Quadrant;

static void reveal(Sight *sight, int cell)
{
    if (sight->marks[cell] != IN_SIGHT) {
        sight->marks[cell] = IN_SIGHT;
        sight->cells[sight->count++] = (uint16_t)cell;
    }
}

/* depth × slope to the nearest column, with ties going up. The bias keeps the division from rounding toward zero. */
static int column_at(int depth, Slope slope)
{
    return (2 * depth * (slope.rise + slope.run) + slope.run) / (2 * slope.run) - depth;
}

static void scan(const Quadrant *quadrant, int depth, Slope start, Slope end)
{
    for (; depth <= quadrant->last_depth; depth++) {
        const int first = max_int(quadrant->first_column, column_at(depth, start));
        const int last = min_int(quadrant->last_column, -column_at(depth, (Slope){-end.rise, end.run}));
        int cell = quadrant->origin + depth * quadrant->depth_stride + first * quadrant->column_stride;
        bool open = false;

        for (int column = first; column <= last; column++, cell += quadrant->column_stride) {
            const bool wall = quadrant->opaque[cell];
            const Slope edge = {2 * column - 1, 2 * depth};
            const bool centre_lit = column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;

            if ((wall || centre_lit) && depth + abs(column) <= quadrant->radius)
                reveal(quadrant->sight, cell);
            if (wall && open)
                scan(quadrant, depth + 1, start, edge);
            else if (!wall && !open && column > first)
                start = edge;
            open = !wall;
        }
        if (!open)
            return;
    }
}

void sight_reset(Sight *sight, Size size)
{
    sight->count = 0;
    memset(sight->marks, OUT_OF_SIGHT, size_cells(size));
}

void sight_cast(Sight *sight, Size size, const bool *opaque, Point origin, int radius)
{
    const int cell = cell_of(size, origin);
    const int reach = radius ? radius : 2 * MAX_SIDE;
    const int left = origin.x;
    const int right = size.width - 1 - origin.x;
    const int up = origin.y;
    const int down = size.height - 1 - origin.y;
    const Quadrant quadrants[] = {
        {sight, opaque, cell, -size.width, 1, min_int(reach, up), -left, right, reach},
        {sight, opaque, cell, size.width, 1, min_int(reach, down), -left, right, reach},
        {sight, opaque, cell, -1, size.width, min_int(reach, left), -up, down, reach},
        {sight, opaque, cell, 1, size.width, min_int(reach, right), -up, down, reach},
    };

    for (int i = 0; i < sight->count; i++)
        sight->marks[sight->cells[i]] = OUT_OF_SIGHT;
    sight->count = 0;
    reveal(sight, cell);
    for (int i = 0; i < COUNT_OF(quadrants); i++)
        scan(&quadrants[i], 1, (Slope){-1, 1}, (Slope){1, 1});
}
