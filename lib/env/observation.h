#pragma once

#include "env/space.h"
#include "model/view.h"

/* Fills the observed fields of a record, and leaves the others alone. `view` is working memory. */
void observation_write(const Space *space, const Game *game, View *view, void *record);

/* Its parts, in order, for a caller with other work to do between them. */
void observation_write_figures(const Space *space, const Game *game, View *view, void *record);
void observation_write_mask(const Space *space, const Game *game, const View *view, void *record);
void observation_write_map(const Space *space, const View *view, void *record);
