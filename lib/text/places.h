/* Places by the name of what is there, as in "go gate" or "fire at rat". */
#pragma once

#include "text/scene.h"

/* The nearest known monster, item or tile whose name has these words; a whole name comes before a part of one. */
bool place_by_name(const Scene *scene, const char *words, Point *found);
