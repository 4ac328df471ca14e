/* The player's ways about the floor, chosen from what they know. */
#pragma once

#include "model/command.h"
#include "model/game.h"

/* For explore or travel. Leaves the way in game->path. */
bool route_find(const Game *game, const Command *command);
/* The same for explore, with the reason why there is no way. */
Refusal route_find_unexplored(const Game *game);
bool route_is_worth_a_visit(const Game *game, Point point);
/* True if the step is one that the player must take by hand. */
bool route_leads_into_harm(const Game *game, Direction step);
/* True for a tile that is known to be a trap or a peril to the player. */
bool route_is_trap(const Game *game, Point point);
/* True if the step would be a blow. */
bool route_is_blocked(const Game *game, Direction step);
