/* Copies of a game. Only the parts in use are touched. */
#pragma once

#include "model/game.h"

/* The same game, but for the monsters that the player cannot see. */
void game_copy_without_hidden(Game *to, const Game *from);
