/* Single actions, with none of the turn round them. */
#pragma once

#include "model/game.h"

/* The command must be one that the game accepts. */
void perform_alone(Game *game, const Command *command);

/* The events that an announced move is expected to bring; or NULL if chance or the unseen has a say. */
const Events *certain_events_of_move(const Game *game, int enemy);
