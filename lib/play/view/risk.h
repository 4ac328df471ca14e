/* The harm that the player knows an action would bring them. */
#pragma once

#include "model/preview.h"
#include "play/plan.h"

/* The worst of it. Its `by` is BY_NOTHING if there is none. */
Risk risk_of(const Game *game, const Command *command, const Plan *plan);
