/* Single steps that the player knows to be safe, worked out from a state alone. */
#pragma once

#include "text/scene.h"

/* The hazard on a tile, if it is one that hurts; or NULL. */
const json_t *harmful_hazard_at(const Scene *scene, Point point);

/* Known, free and open ground, with no trap, mark or harmful hazard. */
bool is_safe_to_enter(const Scene *scene, Point point);

/* Each gives the first step of the best way, or NO_DIRECTION if there is no way or that step is not safe. */
Direction step_toward_point(const Scene *scene, Point goal);
Direction step_toward_enemy(const Scene *scene);

/* This one may lead through more of the hazard that the player is in. */
Direction step_out_of_hazard(const Scene *scene);
