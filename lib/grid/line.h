/* Straight lines between the centres of tiles, as sight takes them. */
#pragma once

#include "grid/point.h"

/* The tiles that a line crosses at one step along its longer axis. They differ only where it runs between two. */
typedef struct {
    Point first, second;
} Crossing;

/* `to` must differ from `from`. Steps past line_length() carry on beyond it. */
Crossing line_crossing(Point from, Point to, int step);

static inline int line_length(Point from, Point to)
{
    return abs(to.x - from.x) > abs(to.y - from.y) ? abs(to.x - from.x) : abs(to.y - from.y);
}
