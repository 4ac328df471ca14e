/* The plain blows that would move somebody, such as a swap, a lunge or a knock back. */
#pragma once

#include "model/displacement.h"
#include "model/game.h"

/* One for each enemy that such a blow would strike. Returns how many. */
int list_displacements(const Game *game, Displacement list[MAX_DISPLACEMENTS]);
