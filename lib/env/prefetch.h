/*
 * A batch is far larger than a processor's nearer caches, so a step would wait for memory at nearly every read.
 * These ask for what it is going to read while other games are stepped. They change nothing.
 */
#pragma once

#include "env/episode.h"

/* Each reads what the one before asks for, so each is for one step later. */
void prefetch_heads(const Episode *episode);
void prefetch_surroundings(const Space *space, const Game *game, int action);
void prefetch_monsters_ground(const Game *game);
