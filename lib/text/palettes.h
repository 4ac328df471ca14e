/* The palette of the floor that a scene is on. */
#pragma once

#include "text/scene.h"

/* Its id, or "" if none holds the floor. */
const char *scene_palette(const Scene *scene);

/* The name of this part of the dungeon; or empty. */
Phrase scene_region(const Scene *scene);

/* The colour of that name; and of walls, on a terminal with few colours. */
Style scene_region_color(const Scene *scene);
