/* The harm that the player knows an action would bring them. */
#pragma once

#include "model/preview.h"
#include "play/plan.h"

/* The worst of it. Its `by` is BY_NOTHING if there is none. */
Risk risk_of(const Game *game, const Command *command, const Plan *plan);
/* With steps of the rules' own, only trying an action tells what it brings. */
Risk risk_by_rehearsal(const Game *game, const Command *command, const Plan *plan);
/* One dose of a hazard, run to its end, for a player with so much HP. */
Risk risk_of_dose(const Game *game, int hazard, Amount hp);
Risk risk_worse(Risk a, Risk b);
