/* game -> what the player may know of it */
#pragma once

#include "model/game.h"
#include "model/view.h"

typedef enum {
    VIEW_PLAIN = 0,
    VIEW_DETAILED = 1, /* with forecasts and other figures that follow from the rules */
    VIEW_REVEALED = 2, /* with what is hidden */
    VIEW_SHEET = 4,    /* with the figures of gear and practice, which no bot reads */
} ViewOption;

/* The view points into the game, and holds until the game changes. */
void game_view(const Game *game, unsigned options, View *view);
