/* A plain blow that would move the player or its target, from the state's `displacements`. */
#pragma once

#include "text/scene.h"

/* Of those that would strike it, the one that is aimed its way if any is; or NULL. */
const json_t *displacement_of(const Scene *scene, const json_t *enemy);

/* Such as "your blow swaps places, then you take 8"; or empty. */
Phrase describe_displacement(const Scene *scene, const json_t *enemy);

/* The question for a blow that way, if it would carry the player into much more harm than they look for; or empty. */
Phrase displacement_warning(const Scene *scene, Direction direction);
