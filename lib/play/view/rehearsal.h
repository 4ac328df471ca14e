/* Actions tried out on a copy of what the player knows, so that any ability has a preview with no code of its own. */
#pragma once

#include "play/plan.h"

/*
 * Each returns the copy as the action leaves it, before anyone else has acted, and with the events in it. Its blows do
 * their typical damage. It holds until the next rehearsal. NULL if the copy refuses the command.
 */
Game *rehearse_command(const Game *game, const Command *command);
/* The announced move of an enemy in sight, if the player waits for it. */
const Game *rehearse_move(const Game *game, const Actor *enemy);
/* A whole turn of everyone else's, in which the player stays put. Its events are cut down to the player's harm. */
const Events *rehearse_staying(const Game *game);
/* The copy, with nothing done in it. */
Game *rehearsal_stage(const Game *game);
/* Goes on with a copy: its events become those of this enemy's announced move, if it still has one. */
void rehearsal_unleash(Game *copy, int id);

/* True if nothing in it was left to chance, or happened where the player cannot see. */
bool rehearsal_is_certain(const Game *game, const Game *copy);
/* The HP that the player lost in it, shields included. */
Amount rehearsal_damage(const Game *copy);
