/* What the player gains. */
#pragma once

#include "model/game.h"

/* Experience, gold, new levels, and the stairs that a last boss leaves. */
void reward_kill(Game *game, Actor *enemy);

/* Applies a gain, telling of the healing or the levels. `source` names the item or the ware. */
void reward_gain(Game *game, const Gain *gain, Amount times, Event source);
void reward_heal(Game *game, Amount amount, int skill);
