/* The flight of a shot or a throw, and what it spills. */
#pragma once

#include "play/plan.h"

/* Follows a missile as the command aims it, through `passes` walls or enemies. */
Refusal plan_flight(const Game *game, const Command *command, int range, Amount passes, Plan *plan);
/* Notes what the attack would leave round the end of the flight, and covers those tiles. */
void plan_blast(const Game *game, const Attack *attack, Plan *plan);
/* Whether an enemy is caught by the blast of a shot, and the blow that it then takes. */
bool plan_blast_hits(const Game *game, const Plan *plan, const Actor *enemy, Blow *blow);
/* Where a missile is last seen, so that its end does not give away what stopped it. */
Point plan_last_seen(const Game *game, const Plan *plan);
/* From the start room a missile harms no one. At an enemy in plain sight, refusing it saves the player the cost. */
Refusal plan_hold_fire(const Game *game, Plan *plan);
bool can_shoot_at(const Game *game, int range, Point at);
