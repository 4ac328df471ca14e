/* The special moves of enemies. One that covers tiles is announced, and lands only after the player has had a turn. */
#pragma once

#include "model/game.h"

/* True if a move, or the wait for one, took the enemy's action. */
bool moves_take_turn(Game *game, Actor *enemy);
void moves_cancel(Game *game, Actor *enemy);
