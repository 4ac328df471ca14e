/* The end of a run, in words. */
#pragma once

#include "text/scene.h"

/* The player has left in victory, and the engine wants a choice of skill before it says so. */
bool victory_awaits_choice(const Scene *scene);

/* That victory, with the story that the engine has yet to tell. */
void tell_early_victory(const Scene *scene, Lines *lines);

/* The build; and after a death, what was left unused. */
void tell_last_build(const Scene *scene, Lines *lines);
