#pragma once

#include "model/floor.h"

/* Adds the terrain that the rules scatter to a furnished floor. A patch that would cut off any ground is left out. */
void floor_scatter(const Rules *rules, Floor *floor, Random *random);
