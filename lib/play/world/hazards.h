/* Fire, smoke and gas: what lingers on a tile, and what happens when such things meet. */
#pragma once

#include "model/game.h"

/* Covers the ground within `radius` steps of a point. The start room stays clear. */
void hazards_spread(Game *game, int kind, Point centre, int radius);
/* A cloud does not pass through walls: one of the two L-shaped ways there must be open. */
bool blast_reaches(const Rules *rules, const Map *map, Point centre, Point point);
void hazard_remove(Game *game, Point at);
void hazards_pass_turn(Game *game);

/* Marks the floor's hazards on the game's grids. */
void hazards_refresh(Game *game);
/* Its hook on end fires as this turn passes. */
bool hazard_is_about_to_act(const Rules *rules, const Hazard *hazard);
