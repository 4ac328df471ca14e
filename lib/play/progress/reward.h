/* What the player gains. */
#pragma once

#include "model/game.h"

/* Experience, gold and new levels. */
void reward_kill(Game *game, const Actor *enemy);

/* Applies a gain, telling of the healing or the levels. `source` names the item or the ware. */
void reward_gain(Game *game, const Gain *gain, Amount times, Event source);
