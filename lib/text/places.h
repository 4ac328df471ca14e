/* Places by the name of what is there, as in "go gate" or "fire at rat". */
#pragma once

#include "text/scene.h"

/* The nearest known monster, item or tile whose name has these words; a whole name comes before a part of one. */
bool place_by_name(const Scene *scene, const char *words, Point *found);

/* The nearest known tile that opens. */
bool place_of_shut_door(const Scene *scene, Point *found);

/* Whole words, in any case. Chinese has no spaces, so any part of a name will do there. */
bool name_has_words(const char *name, const char *words);
