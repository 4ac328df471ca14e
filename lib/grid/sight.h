/* Symmetric shadowcasting, as Albert Ford describes it, with slopes kept as fractions. */
#pragma once

#include "grid/point.h"

#include <stdint.h>

enum { IN_SIGHT = '1', OUT_OF_SIGHT = '0' };

typedef struct {
    int count;
    uint16_t cells[MAX_CELLS]; /* those in sight */
    char marks[MAX_CELLS];     /* IN_SIGHT or OUT_OF_SIGHT, by cell */
} Sight;

/* Call once for each new grid, before the first cast. */
void sight_reset(Sight *sight, Size size);

/* Replaces `sight` with what `origin` sees within a Manhattan `radius`; 0 is no limit. */
void sight_cast(Sight *sight, Size size, const bool *opaque, Point origin, int radius);
