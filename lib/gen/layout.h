/* The walls and ground of a floor. */
#pragma once

#include "model/floor.h"

/* Starts the floor afresh with a map and its rooms, the start room first. False if this try did not fit. */
bool layout_dig(const Layout *layout, Floor *floor, Random *random);

void layout_add_room(Floor *floor, Rect room);
Point random_point_in(Random *random, Rect rect);
