/* The moves that come with no warning, such as a lunge or a pull, and the tiles on which they would catch the player.
 */
#pragma once

#include "model/game.h"
#include "model/view.h"

/* Of the player's own tile and those one step away. Returns how many. */
int list_unannounced(const Game *game, UnannouncedMove list[MAX_UNANNOUNCED]);
