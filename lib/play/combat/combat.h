/* The one path by which a blow, from either side, becomes damage. */
#pragma once

#include "play/combat/blow.h"

/* Returns the damage dealt, overkill included; 0 for a miss. */
Amount strike(Game *game, Actor *attacker, Actor *target, const Blow *blow);

/* Takes HP off, past any shield. `cause` says how, should it kill. */
void harm(Game *game, Actor *actor, Amount damage, Event cause);
