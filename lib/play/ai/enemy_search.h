/* The cheapest way for a monster, weighing the ground, traps, hazards and other monsters. */
#pragma once

#include "model/game.h"

/* The first tile on the way, or the enemy's own if there is no way. One that is `flanking` keeps out of the player's
 * reach. */
Point enemy_next_step(const Game *game, const Actor *enemy, Point goal, bool flanking);
/* True if its cheapest way to `goal` has nobody on it, and no harmful hazard. */
bool enemy_way_is_clear(const Game *game, const Actor *enemy, Point goal);
bool enemy_can_shove(const Game *game, const Actor *enemy, const Actor *other);
