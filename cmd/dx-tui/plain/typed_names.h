/* Items and skills by their names, which stay the same where their numbers shift. */
#pragma once

#include "text/scene.h"

/* "use healing" becomes "use 3". It is empty, with an answer in `lines`, if a name fits no stack or several. */
Phrase names_to_numbers(const Scene *scene, Lines *lines, const char *line);

/* Whether these words are in the name of something in the pack. */
bool pack_has_name(const Scene *scene, const char *words);
