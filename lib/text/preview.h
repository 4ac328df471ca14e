/* What an act would do, in words. */
#pragma once

#include "text/scene.h"

/* The state's `preview`. */
void describe_preview(const Scene *scene, Lines *lines);

/* Where the previewed command may be aimed, for those who see no map. */
void describe_reach(const Scene *scene, Lines *lines);
