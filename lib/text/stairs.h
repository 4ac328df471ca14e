/* The ways down that the player knows of. */
#pragma once

#include "text/scene.h"

enum { MOST_STAIRCASES = 9 };

/* The nearest of each kind, in the order of their glyphs. Returns how many. */
int list_staircases(const Scene *scene, Point staircases[MOST_STAIRCASES]);

/* What the staircase there leads to. It is empty for the plain stairs of a game that has no others. */
Phrase describe_below(const Scene *scene, Point staircase);

/* Its name, where it is, and what lies below. */
Phrase describe_staircase(const Scene *scene, Point staircase);
/* A row of that for each, keyed from `first_key`. */
void tell_staircases(const Scene *scene, int first_key, Lines *lines);
/* Why the engine would refuse to go down the stairs underfoot; or NULL. */
const char *stairs_obstacle(const Scene *scene);
/* What a yes means on the stairs: the last ones lead only out. */
const char *stairs_command(const Scene *scene);
