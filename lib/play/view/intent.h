#pragma once

#include "model/game.h"
#include "model/view.h"

/* Notes what each enemy of the view is about to do, as far as the player can tell. */
void intents_add(const Game *game, View *view);
