/* The fields of floors, players and saves. */
#pragma once

#include "wire/shape.h"

extern const Field POINT_SHAPE[], RECT_SHAPE[];
extern const Field ITEM_SHAPE[]; /* Item, as floors and states list it */
extern const Field HAZARD_SHAPE[], THREAT_SHAPE[];
extern const Field EFFECT_SHAPE[];      /* Effect */
extern const Field FLOOR_SHAPE[];       /* Floor, before it is entered */
extern const Field PLAYER_SHAPE[];      /* Player */
extern const Field PLAYER_FILE_SHAPE[]; /* Player, with room for the figures that a state adds */
extern const Field SAVE_SHAPE[];        /* Game */

/* The characters of a map, and of one as the player knows it. */
const char *tile_glyphs(const Rules *rules);
const char *known_tile_glyphs(const Rules *rules);
