/* What keeps explore from the rest of a floor: which lock or trap, and where. */
#pragma once

#include "text/scene.h"

/* If the state is of an explore that found nothing more, the way to the nearest lock whose key the player holds. */
bool find_lock_to_open(const Scene *scene, Point *beside, Point *lock);
bool find_nearest_lock(const Scene *scene, Point *lock);

/* Which item a trap keeps from the player, or else which trap bars the unseen; or empty. */
Phrase describe_trap_in_way(const Scene *scene);
