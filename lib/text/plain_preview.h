/* The answer to a typed preview, for those who see no map. */
#pragma once

#include "text/scene.h"

/* Its reach, whom it goes for or what is in the way, and what it would do. */
void tell_preview(const Scene *scene, Lines *lines);

/* A typed act with no aim goes for a foe. After the preview of such an act, that of the aimed one; or empty. */
Phrase preview_to_follow(const Scene *scene);
