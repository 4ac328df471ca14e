#pragma once

#include "env/space.h"
#include "model/view.h"

/*
 * Sets the actions that may be accepted, with some target. It asks only what is cheap and what the player knows, so it
 * may set one that is then refused, but never leaves out one that would not be. The mask must be clear.
 */
void mask_write(const Space *space, const Game *game, const View *view, bool *mask);
