/* The player's figures, effects and cooldowns, each time in one line. */
#pragma once

#include "text/scene.h"

/* One line of what the screen keeps in view round the map: HP, effects, cooldowns. */
void tell_condition(const Scene *scene, Lines *lines);

/* The same, with the way that the player faces, the enemies left and the region. */
void tell_situation(const Scene *scene, Lines *lines);

/* Those that have changed since the state `before`, which may be NULL. */
void tell_figures(const Scene *scene, const json_t *before, Lines *lines);
