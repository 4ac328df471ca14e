#pragma once

#include "model/floor.h"

/* Joins all the rooms by corridors one tile wide, then tries for `loops` more. False if a room cannot be joined. */
bool corridors_dig(Floor *floor, int loops, Random *random);

/* True if the 2×2 block with this top left corner is all open, and no room holds it. */
bool is_doubled_corridor(const Floor *floor, Point corner);
