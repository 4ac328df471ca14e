/* What an enemy decides to do. */
#pragma once

#include "model/game.h"

/* Returns the time that its action took. */
int enemy_act(Game *game, Actor *enemy);

/* Sets it chasing, with its full patience, and calls its pack. */
void enemy_provoke(Game *game, Actor *enemy);
