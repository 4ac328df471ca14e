/* Named numbers, such as stamina. */
#pragma once

#include "model/game.h"

/* Keeps it within its bounds, and tells of a change. */
void counter_set(Game *game, Actor *actor, int counter, Amount value);
/* The player's, at the start of a turn. */
void counters_pass_turn(Game *game, bool resting);
/* Gives the player the starting value of every counter, or only of those that each floor resets. */
void counters_reset(Game *game, bool all);
