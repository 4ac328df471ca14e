/* Distance maps: how many steps each cell lies from one point. */
#pragma once

#include "grid/point.h"

#include <stdint.h>

typedef struct {
    int count;
    uint16_t cells[MAX_CELLS + 1]; /* those reached, nearest first */
    uint16_t steps[MAX_CELLS];     /* by cell: 1 at the origin, and 0 where not reached */
} Flood;

/* Spreads from `origin` over every tile that is not one of the characters in `barriers`. */
void flood_fill(Flood *flood, Size size, const char *tiles, const char *barriers, Point origin);

/* True if it has reached a cell next to this one. */
bool flood_is_beside(const Flood *flood, Size size, int cell);
