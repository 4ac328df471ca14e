/* What each glyph of the map means for a walker, gathered from a legend and its rulebook. */
#pragma once

#include "model/terrain.h"
#include "text/legend.h"

typedef struct {
    const char *id; /* of its entry in the legend, which it borrows from; or NULL */
    char drawn_as;  /* or 0 */
    Style style;
    bool blocks; /* a step; a door does too */
    bool door, locked;
    bool side_stairs;
    bool perilous, trap;
    bool deliberate; /* a step onto it settles something */
    bool tall;       /* it touches those who float */
    bool rough;      /* slow, or it gives an effect */
} Ground;

typedef struct {
    Ground of[TILE_COUNT];
} Grounds;

/* As in the engine, an entry adds to a built-in tile of its glyph, and to any entry before it. */
void grounds_read(Grounds *grounds, const json_t *legend);

/* The character that players see for a tile. */
char grounds_glyph(const Grounds *grounds, char tile);
