/* Vaults and campaign floors: characters that stand for tiles and what is on them. */
#pragma once

#include "model/floor.h"

/* What a glyph stands for in a legend, or else in that of all floors; or NULL. */
const Symbol *drawing_symbol(const Rules *rules, Slice legend, char glyph);
/* The tile under a glyph. One that is neither a symbol nor a tile stands on ground. */
Tile drawing_tile(const Rules *rules, const Symbol *symbol, char glyph);
/* Puts a symbol's monster, item and hazard on the floor. */
void drawing_place(const Rules *rules, uint64_t seed, const Symbol *symbol, Floor *floor, Point at, Random *random);

/* Its number must be set. */
void drawing_make_floor(const Rules *rules, uint64_t seed, const DrawnFloor *drawn, Floor *floor, Random *random);
/* In the floor's own legend, or else the campaign's, or else that of all floors. */
const Symbol *campaign_symbol(const Rules *rules, const DrawnFloor *drawn, char glyph);
