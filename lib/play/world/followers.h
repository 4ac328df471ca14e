/* Allies who come down the stairs with the player. */
#pragma once

#include "model/game.h"

void followers_gather(Game *game);
/* Adds them to the new floor, near the arrival, unless it has them already, as one from a journal does. */
void followers_arrive(Game *game, Point arrival);
