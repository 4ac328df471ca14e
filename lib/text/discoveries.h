/* The items and the ground that have become known, in words. */
#pragma once

#include "text/scene.h"

/* Those that `earlier` does not know of. */
void tell_discoveries(const Scene *scene, const Scene *earlier, Lines *lines);

/* Each after the command that goes there. */
void tell_numbered_staircases(const Scene *scene, Lines *lines);
