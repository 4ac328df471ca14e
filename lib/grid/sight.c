#include "grid/sight.h"

#include "base/amount.h"

#include <stddef.h>
#include <string.h>

static const uint64_t EACH_BYTE = UINT64_MAX / UINT8_MAX;

typedef struct {
    int rise, run;
} Slope;

/* A quarter of the view, in its own coordinates: depth away from the origin, and column across. */
typedef struct {
    Strip *strips;
    uint8_t *bits; /* by the place of a strip */
    const bool *opaque;
    int origin, depth_stride, column_stride;
    int last_depth, first_column, last_column;
    int radius;
} Quadrant;

/* Without a branch: whether a strip is listed already is too hard to predict. */
static int reveal(const Quadrant *quadrant, int count, int cell)
{
    const unsigned place = (unsigned)cell / STRIP_CELLS;
    const uint8_t bits = quadrant->bits[place];

    quadrant->strips[count].place = (uint16_t)place;
    quadrant->bits[place] = (uint8_t)(bits | 1U << (unsigned)cell % STRIP_CELLS);
    return count + !bits;
}

/* The first column of a row that a beam touches. An edge drifts by a column a row at most, so no division is needed. */
static int first_column(int depth, Slope slope, int last_time)
{
    const int column = last_time - 1;

    return column + ((2 * column + 1) * slope.run <= 2 * depth * slope.rise) +
           ((2 * column + 3) * slope.run <= 2 * depth * slope.rise);
}

/* `first` and `last` are the columns that the beam touched on the row before. Returns the new count of strips. */
static int scan(const Quadrant *quadrant, int count, int depth, Slope start, Slope end, int first, int last)
{
    const Quadrant q = *quadrant; /* a copy, which the stores to the bits cannot alias */

    for (bool open = true; open && depth <= q.last_depth; depth++) {
        /* A wall beyond the radius shades only what is beyond it too. */
        const int reach = q.radius - depth;

        first = max_int(max_int(q.first_column, -reach), first_column(depth, start, first));
        last = min_int(min_int(q.last_column, reach), -first_column(depth, (Slope){-end.rise, end.run}, -last));
        /* Ground shows only if the beam holds its centre, which is what makes sight mutual. */
        const int first_lit = first + (first * start.run < depth * start.rise);
        const int last_lit = last - (last * end.run > depth * end.rise);
        int cell = q.origin + depth * q.depth_stride + first * q.column_stride;

        open = false;
        for (int column = first, row_first = first; column <= last; column++, cell += q.column_stride) {
            const bool wall = q.opaque[cell];

            if (wall || (column >= first_lit && column <= last_lit))
                count = reveal(&q, count, cell);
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
    uint8_t bits[MAX_STRIPS];
    const int cell = cell_of(size, origin);
    const int reach = radius ? radius : 2 * MAX_SIDE;
    const int left = origin.x;
    const int right = size.width - 1 - origin.x;
    const int up = origin.y;
    const int down = size.height - 1 - origin.y;
    const Quadrant quadrants[] = {
        {sight->strips, bits, opaque, cell, -size.width, 1, min_int(reach, up), -left, right, reach},
        {sight->strips, bits, opaque, cell, size.width, 1, min_int(reach, down), -left, right, reach},
        {sight->strips, bits, opaque, cell, -1, size.width, min_int(reach, left), -up, down, reach},
        {sight->strips, bits, opaque, cell, 1, size.width, min_int(reach, right), -up, down, reach},
    };

    memset(bits, 0, (size_cells(size) + STRIP_CELLS - 1) / STRIP_CELLS);
    sight->count = reveal(quadrants, 0, cell);
    for (int i = 0; i < COUNT_OF(quadrants); i++)
        sight->count = scan(&quadrants[i], sight->count, 1, (Slope){-1, 1}, (Slope){1, 1}, 0, 0);
    for (int i = 0; i < sight->count; i++)
        sight->strips[i].bits = bits[sight->strips[i].place];
}

static uint64_t load_strip(const void *cells, int place)
{
    uint64_t word = 0;

    memcpy(&word, (const char *)cells + (ptrdiff_t)place * STRIP_CELLS, sizeof word);
    return word;
}

static void store_strip(char *cells, int place, uint64_t word)
{
    memcpy(cells + (ptrdiff_t)place * STRIP_CELLS, &word, sizeof word);
}

/* The byte of each cell in sight is 1, and the rest are 0, whatever the machine's order of bytes. */
static uint64_t ones_of(Strip strip)
{
    static const uint8_t OWN_BITS[STRIP_CELLS] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t picked = strip.bits * EACH_BYTE & load_strip(OWN_BITS, 0);

    return (picked + INT8_MAX * EACH_BYTE) >> 7 & EACH_BYTE;
}

static void mark_strips(Sight *sight, const Strip *strips, int count)
{
    _Static_assert(IN_SIGHT == OUT_OF_SIGHT + 1, "adding 1 marks a cell");

    for (int i = 0; i < count; i++) {
        const Strip strip = strips[i];

        sight->strips[i] = strip;
        store_strip(sight->marks, strip.place, OUT_OF_SIGHT * EACH_BYTE + ones_of(strip));
    }
    sight->count = count;
}

void sight_cast(Sight *sight, Size size, const bool *opaque, Point origin, int radius)
{
    const int cell = cell_of(size, origin);
    const int place = sight_memo_place(origin);
    SightMemo *memo = &sight->memos[place];

    for (int i = 0, count = sight->count; i < count; i++)
        store_strip(sight->marks, sight->strips[i].place, OUT_OF_SIGHT * EACH_BYTE);
    sight->recalled = sight->is_kept[place] && memo->origin == cell && memo->radius == radius;
    if (sight->recalled) {
        mark_strips(sight, memo->strips, memo->count);
        return;
    }
    cast_afresh(sight, size, opaque, origin, radius);
    mark_strips(sight, sight->strips, sight->count);
    sight->is_kept[place] = sight->count <= SIGHT_MEMO_STRIPS;
    if (!sight->is_kept[place])
        return;
    memo->origin = cell;
    memo->radius = radius;
    memo->count = sight->count;
    memcpy(memo->strips, sight->strips, (size_t)memo->count * sizeof(Strip));
}

int sight_count_cells(const Sight *sight)
{
    int count = 0;

    for (int i = 0; i < sight->count; i++)
        count += __builtin_popcount(sight->strips[i].bits);
    return count;
}

static void blend_strip(char *to, Strip strip, uint64_t word)
{
    const uint64_t mask = ones_of(strip) * UINT8_MAX;

    store_strip(to, strip.place, (load_strip(to, strip.place) & ~mask) | (word & mask));
}

void sight_copy_cells(const Sight *sight, char *to, const char *from)
{
    for (int i = 0, count = sight->count; i < count; i++)
        blend_strip(to, sight->strips[i], load_strip(from, sight->strips[i].place));
}

void sight_fill_cells(const Sight *sight, char *to, char value)
{
    for (int i = 0, count = sight->count; i < count; i++)
        blend_strip(to, sight->strips[i], (uint8_t)value * EACH_BYTE);
}
