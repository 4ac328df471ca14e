/*
 * A batch is far larger than a processor's nearer caches, so a step would wait for memory at nearly every read.
 * These ask for what it is going to read while other games are stepped. They change nothing.
 */
#pragma once

#include "env/space.h"

/* Reads nothing of the game. */
void prefetch_heads(const Game *game);
/* Reads what prefetch_heads() asks for, so it is for one step later. */
void prefetch_surroundings(const Space *space, const Game *game, int action);
