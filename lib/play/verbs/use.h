#pragma once

#include "model/game.h"

/* Why this stack cannot be used, whatever it is aimed at. */
Refusal use_check_stack(const Game *game, const Stack *stack);
