#pragma once

#include "model/command.h"
#include "model/game.h"

/* All that follows an action of the player's which took `time`. */
void turn_finish(Game *game, Verb verb, int time);

Amount mp_each_turn(const Game *game);

/* Thousandths of a percent of max HP, regained in a turn. */
Amount recovery_rate(const Game *game, const Actor *actor, bool resting);

/* Gives the player the effect of the stage of hunger that they are at, and no other. */
void hunger_update(Game *game);
