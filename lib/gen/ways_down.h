/* The choice of staircases at the end of a floor of chambers. */
#pragma once

#include "model/floor.h"

/* Turns each > in the room into a different way down, drawn by the spawn of what it leads to. */
void ways_down_draw(const Rules *rules, Floor *floor, Rect room, Random *random);
