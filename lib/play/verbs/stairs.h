#pragma once

#include "model/game.h"

/* On a floor with no stairs and no boss left against the player, puts stairs at or near a point. */
void stairs_open_if_no_boss(Game *game, Point near);
void win_run(Game *game);
