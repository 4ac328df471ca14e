#pragma once

#include "model/command.h"
#include "model/game.h"

/* All that follows an action of the player's which took `time`. */
void turn_finish(Game *game, Verb verb, int time);
/* What must hold again after any action, even one that took no time. */
void turn_tidy(Game *game);
/* The first part of turn_finish(), before any enemy acts. */
void turn_end_action(Game *game, Verb verb);
