/* Whether what was handed to a run is what it would have had anyway. */
#pragma once

#include "model/game.h"

/* True if game->floor, not yet entered, is the seed's own floor of this number. */
bool floor_is_standard(const Game *game, int number);
bool players_are_equal(const Rules *rules, const Player *a, const Player *b);
