/* New monsters in the course of play. */
#pragma once

#include "model/game.h"

/* The ids of the summoned are above this. */
enum { SUMMONED_IDS_START = 10000 };

/* Whether a summon step of this user, with this aim, would bring anything. */
bool summon_is_possible(const Game *game, const Actor *user, const Step *step, Point aim);
