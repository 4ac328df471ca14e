/* The game told without a picture: what changed, and where things are. */
#pragma once

#include "text/scene.h"

/* All that a state brings that `before` did not have. If that is empty, everything. */
void tell_changes(const Scene *scene, const Scene *before, Lines *lines);

/* The enemies and dangers in sight, every item and feature known, the ways on, and the player's condition. */
void tell_surroundings(const Scene *scene, Lines *lines);

/* The offers or the stairs underfoot. */
void tell_place(const Scene *scene, Lines *lines);
