/* Which of the engine's systems a game uses. The displays leave out the figures of the others. */
#pragma once

#include "text/scene.h"

bool levels_are_used(const json_t *legend);

/* False for a field of the player's, such as "mp", that stands at nothing and that these rules do not move. */
bool figure_is_used(const Scene *scene, const char *figure);
