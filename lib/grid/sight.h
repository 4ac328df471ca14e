/* Symmetric shadowcasting, as Albert Ford describes it, with slopes kept as fractions. */
#pragma once

#include "grid/point.h"

#include <stdint.h>

enum { IN_SIGHT = '1', OUT_OF_SIGHT = '0' };

enum { STRIP_CELLS = 8, MAX_STRIPS = MAX_CELLS / STRIP_CELLS, SIGHT_MEMOS = 128, SIGHT_MEMO_STRIPS = 93 };

/* Some of the cells from STRIP_CELLS * place on. A view is a list of these, so it is marked a word at a time. */
typedef struct {
    uint16_t place, bits;
} Strip;

/* Players go back and forth, and most of a turn's work is casting, so recent results are kept. */
typedef struct {
    int origin, radius, count;
    Strip strips[SIGHT_MEMO_STRIPS];
} SightMemo;

typedef struct {
    SightMemo memos[SIGHT_MEMOS];
    bool is_kept[SIGHT_MEMOS]; /* apart from the memos, so that forgetting them all touches little memory */
    bool recalled;             /* the last cast came from a memo */
    int count;
    Strip strips[MAX_STRIPS + 1]; /* what is in sight */
    char marks[MAX_CELLS];        /* IN_SIGHT or OUT_OF_SIGHT, by cell */
} Sight;

static inline int sight_memo_place(Point origin)
{
    return (origin.x + origin.y * 13) % SIGHT_MEMOS;
}

/* Call before the first cast, and whenever the grid or what is opaque in it changes. */
void sight_reset(Sight *sight, Size size);

/* Replaces `sight` with what `origin` sees within a Manhattan `radius`; 0 is no limit. */
void sight_cast(Sight *sight, Size size, const bool *opaque, Point origin, int radius);

int sight_count_cells(const Sight *sight);

/* These write only the cells in sight, of arrays of MAX_CELLS. */
void sight_copy_cells(const Sight *sight, char *to, const char *from);
void sight_fill_cells(const Sight *sight, char *to, char value);
