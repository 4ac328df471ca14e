/* What any floor needs before it can be played. */
#pragma once

#include "base/error.h"
#include "model/floor.h"

/* Everything is on the map and out of the walls, and each actor has a tile of its own. */
bool floor_check_placement(const Floor *floor, Point player, const char *player_path, Error *error);
