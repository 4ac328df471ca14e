/* How an enemy gets about. Each of these takes one step at most. */
#pragma once

#include "model/game.h"

void stride_toward(Game *game, Actor *enemy, Point goal);
void stride_home(Game *game, Actor *enemy);
