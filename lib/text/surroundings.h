/* The game told without a picture: what changed, and where things are. */
#pragma once

#include "text/scene.h"

/* All that a state brings that `before` did not have. If that is empty, everything. */
void tell_changes(const Scene *scene, const Scene *before, Lines *lines);

/* The enemies in sight, every item and feature known, and the ways on. */
void tell_surroundings(const Scene *scene, Lines *lines);

/* The offers or the stairs underfoot. */
void tell_place(const Scene *scene, Lines *lines);
