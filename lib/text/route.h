/* Ways that the player knows to be safe, worked out from a state alone. */
#pragma once

#include "text/scene.h"

/* The hazard on a tile, if it is one that hurts; or NULL. */
const json_t *harmful_hazard_at(const Scene *scene, Point point);

/* Known, free and open ground, with no trap, peril, mark or harmful hazard. */
bool is_safe_to_enter(const Scene *scene, Point point);

/* The best way to a goal, as far as it is known to be safe. */
typedef struct {
    Direction first; /* NO_DIRECTION if there is no way, or its first step is not safe */
    Point end;
} Route;

Route route_to_point(const Scene *scene, Point goal);
Route route_to_any(const Scene *scene, bool (*is_goal)(const void *scene, Point point));
/* The tile beside `goal` that is safe to reach and nearest to the player; or else `goal`. */
Point route_to_beside(const Scene *scene, Point goal);
Route route_to_enemy(const Scene *scene);

/* The first step of the way out, which may lead through more of the hazard that the player is in. */
Direction step_out_of_hazard(const Scene *scene);
