/* The monsters and things in sight, told without a picture: threats first, and then the nearer. */
#pragma once

#include "text/scene.h"

/* Where each is, and what is new of it since `earlier`. */
void tell_sightings(const Scene *scene, const Scene *earlier, Lines *lines);

/* The same of the things that do nothing, such as statues. */
void tell_things(const Scene *scene, const Scene *earlier, Lines *lines);

/* All that is known of them all. */
void tell_sightings_in_full(const Scene *scene, Lines *lines);
