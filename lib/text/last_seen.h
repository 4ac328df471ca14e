/* The foes that have just gone out of sight, in a game of position. A state has no memory of them, so the scene keeps
 * it. */
#pragma once

#include "text/scene.h"

/* A new list, each with its id, kind, x and y, and the turn of the first state without it; or NULL. */
json_t *last_seen_follow(const Scene *before, const Scene *scene);
/* Such as "rat, last seen 3 east". */
Phrase describe_last_seen(const Scene *scene, const json_t *enemy);
