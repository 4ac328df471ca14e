/*
 * A batch is far larger than a processor's nearer caches, so a step would wait for memory at nearly every read.
 * These ask for what it is going to read while other games are stepped. They change nothing.
 */
#pragma once

#include "env/episode.h"

/* The later read what the earlier ask for. A processor holds few requests at once, so other work goes between them. */
void prefetch_heads(const Episode *episode);
void prefetch_lists(const Game *game);
void prefetch_players_ground(const Space *space, const Game *game, int action);
void prefetch_monsters_ground(const Game *game);
void prefetch_window(const Space *space, const Game *game);
