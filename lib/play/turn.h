#pragma once

#include "model/command.h"
#include "model/game.h"

/* All that follows an action of the player's which took `time`. */
void turn_finish(Game *game, Verb verb, int time);
