/* From a place that the player points at to the command that goes there. */
#pragma once

#include "text/scene.h"

/* To the nearest such tile, or empty if none is known. */
Phrase travel_to_tile(const Scene *scene, char tile);

/* A step or a blow if the point is adjacent, and travel if not. */
Phrase command_toward_point(const Scene *scene, Point point);
