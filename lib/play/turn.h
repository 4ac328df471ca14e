#pragma once

#include "model/game.h"

/* All that follows an action of the player's which took `time`. */
void turn_finish(Game *game, int time);

Amount mp_each_turn(const Game *game);
