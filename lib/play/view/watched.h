/* Where the player may step without being noticed. */
#pragma once

#include "model/game.h"
#include "model/view.h"

/* For the enemies in sight, as they now stand, and the tiles within WATCH_STEPS. Returns the count. */
int list_watched(const Game *game, WatchedTile list[MAX_WATCHED]);
