/* The one path by which a blow, from any side, becomes damage. */
#pragma once

#include "model/explanation.h"
#include "play/combat/blow.h"

/* How harm came about. */
typedef struct {
    const Actor *attacker; /* or NULL */
    Origin source;
    unsigned types;
    bool critical;
} Cause;

/* These two return the damage dealt, overkill included; 0 for a miss. */
Amount strike(Game *game, Actor *attacker, Actor *target, const Blow *blow);
/* Flat damage, which no defence softens and no roll can miss. `why` is from why_begin(). */
Amount deal_damage(Game *game, Actor *target, Amount amount, DamageType type, Cause cause, Why *why);

/* Takes HP off, past any shield. */
void harm(Game *game, Actor *actor, Amount damage, Cause cause);
