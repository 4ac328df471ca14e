/* What an enemy decides to do. */
#pragma once

#include "model/game.h"

void enemy_act(Game *game, Actor *enemy);

/* Sets it chasing, with its full patience. */
void enemy_provoke(Game *game, Actor *enemy);
