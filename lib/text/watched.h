/* Where an enemy would notice the player, from the state's `watched`. */
#pragma once

#include "text/scene.h"

/* Such as "would notice a step north, east"; or empty. */
Phrase describe_watch(const Scene *scene, const json_t *enemy);
