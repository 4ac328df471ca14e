#pragma once

#include "model/game.h"

/* Puts the player on a tile, which then takes effect. */
void walk_onto(Game *game, Point to);
