/* New monsters in the course of play. */
#pragma once

#include "model/game.h"

/* Whether a summon step of this user, with this aim, would bring anything. */
bool summon_is_possible(const Game *game, const Actor *user, const Step *step, Point aim);
