/* Fire, smoke and gas: what lingers on a tile, and what happens when such things meet. */
#pragma once

#include "model/game.h"

/* Covers the ground within `radius` steps of a point. The start room stays clear. */
void hazards_spread(Game *game, int kind, Point centre, int radius);
void hazards_pass_turn(Game *game);

/* Marks the floor's hazards on the game's grids. */
void hazards_refresh(Game *game);
