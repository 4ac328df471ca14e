#pragma once

#include "env/space.h"

/* The command that an action and its target, which may be NO_TARGET, stand for in this game. Both must be in range. */
Command action_command(const Space *space, const Game *game, int action, int target);
