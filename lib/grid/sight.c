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

/* Without a branch: whether a cell is marked already is too hard to predict. */
static int reveal(Sight *sight, int count, int cell)
{
    sight->cells[count] = (uint16_t)cell;
    count += sight->marks[cell] != IN_SIGHT;
    sight->marks[cell] = IN_SIGHT;
    return count;
}

/* The first column of a row that a beam touches. An edge drifts by a column a row at most, so no division is needed. */
static int first_column(int depth, Slope slope, int last_time)
{
    const int column = last_time - 1;

    return column + ((2 * column + 1) * slope.run <= 2 * depth * slope.rise) +
           ((2 * column + 3) * slope.run <= 2 * depth * slope.rise);
}

/* `first` and `last` are the columns that the beam touched on the row before. Returns the new count of cells. */
static int scan(const Quadrant *quadrant, int count, int depth, Slope start, Slope end, int first, int last)
{
    const Quadrant q = *quadrant; /* a copy, which the stores to the marks cannot alias */

    for (bool open = true; open && depth <= q.last_depth; depth++) {
        first = max_int(q.first_column, first_column(depth, start, first));
        last = min_int(q.last_column, -first_column(depth, (Slope){-end.rise, end.run}, -last));
        /* Ground shows only if the beam holds its centre, which is what makes sight mutual. */
        const int first_lit = first + (first * start.run < depth * start.rise);
        const int last_lit = last - (last * end.run > depth * end.rise);
        const int reach = q.radius - depth;
        int cell = q.origin + depth * q.depth_stride + first * q.column_stride;

        open = false;
        for (int column = first, row_first = first; column <= last; column++, cell += q.column_stride) {
            const bool wall = q.opaque[cell];

            if ((wall || (column >= first_lit && column <= last_lit)) && abs(column) <= reach)
                count = reveal(q.sight, count, cell);
            if (wall != open)
                continue;
            if (wall) {
                count = scan(quadrant, count, depth + 1, start, (Slope){2 * column - 1, 2 * depth}, first, column - 1);
            } else if (column > row_first) {
                start = (Slope){2 * column - 1, 2 * depth};
                first = column;
            }
            open = !wall;
        }
    }
    return count;
}

void sight_reset(Sight *sight, Size size)
{
    memset(sight->is_kept, false, sizeof sight->is_kept);
    sight->count = 0;
    memset(sight->marks, OUT_OF_SIGHT, size_cells(size));
}

static void cast_afresh(Sight *sight, Size size, const bool *opaque, Point origin, int radius)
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

    sight->count = reveal(sight, 0, cell);
    for (int i = 0; i < COUNT_OF(quadrants); i++)
        sight->count = scan(&quadrants[i], sight->count, 1, (Slope){-1, 1}, (Slope){1, 1}, 0, 0);
}

/* A tenth of a random game's time, and most of that was the loop's own counting. */
static void mark_all(Sight *sight, char mark)
{
    const int count = sight->count;

#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
        sight->marks[sight->cells[i]] = mark;
}

void sight_cast(Sight *sight, Size size, const bool *opaque, Point origin, int radius)
{
    const int cell = cell_of(size, origin);
    const int place = sight_memo_place(origin);
    SightMemo *memo = &sight->memos[place];

    mark_all(sight, OUT_OF_SIGHT);
    sight->recalled = sight->is_kept[place] && memo->origin == cell && memo->radius == radius;
    if (sight->recalled) {
        sight->count = memo->count;
        memcpy(sight->cells, memo->cells, (size_t)memo->count * sizeof memo->cells[0]);
        mark_all(sight, IN_SIGHT);
        return;
    }
    cast_afresh(sight, size, opaque, origin, radius);
    sight->is_kept[place] = sight->count <= SIGHT_MEMO_CELLS;
    if (!sight->is_kept[place])
        return;
    memo->origin = cell;
    memo->radius = radius;
    memo->count = sight->count;
    memcpy(memo->cells, sight->cells, (size_t)memo->count * sizeof memo->cells[0]);
}
