#pragma once

#include "env/space.h"
#include "model/view.h"

/* Fills the observed fields of a record, and leaves the others alone. `view` is working memory. */
void observation_write(const Space *space, const Game *game, View *view, void *record);
