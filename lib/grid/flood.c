#include "grid/flood.h"

#include <limits.h>
#include <string.h>

void flood_fill(Flood *flood, Size size, const char *tiles, const char *barriers, Point origin)
{
    const int cells = (int)size_cells(size);
    bool closed[UCHAR_MAX + 1] = {false};
    int count = 0;

    for (; *barriers; barriers++)
        closed[(unsigned char)*barriers] = true;
    memset(flood->steps, 0, size_cells(size) * sizeof flood->steps[0]);
    flood->cells[count++] = (uint16_t)cell_of(size, origin);
    flood->steps[flood->cells[0]] = 1;
    for (int done = 0; done < count; done++) {
        const int cell = flood->cells[done];
        const int x = cell % size.width;
        const int steps = flood->steps[cell] + 1;
        const int neighbours[] = {cell >= size.width ? cell - size.width : cell,
                                  cell + size.width < cells ? cell + size.width : cell, cell - (x > 0),
                                  cell + (x < size.width - 1)};

        /* Without a branch: which neighbours are new is too hard to predict. */
#pragma GCC unroll 4
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            const int next = neighbours[i];
            const int is_new = !flood->steps[next] & !closed[(unsigned char)tiles[next]];

            flood->steps[next] |= (uint16_t)(steps * is_new);
            flood->cells[count] = (uint16_t)next;
            count += is_new;
        }
    }
    flood->count = count;
}

bool flood_is_beside(const Flood *flood, Size size, int cell)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point_of(size, cell), direction, 1);
        if (size_contains(size, next) && flood->steps[cell_of(size, next)])
            return true;
    }
    return false;
}
