/* Acts that name their foe, as in "attack rat" or "skill 1 rat". */
#pragma once

#include "text/scene.h"

/* "fire rat" becomes "fire at 12 7". It is empty, with an answer in `lines`, if no such foe can be struck. */
Phrase foes_to_places(const Scene *scene, Lines *lines, const char *line);

/* Whether these words are in the name of any kind of monster, in sight or not. */
bool legend_has_foe(const json_t *legend, const char *words);
