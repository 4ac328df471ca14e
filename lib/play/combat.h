/* The one path by which a blow, from either side, becomes damage. */
#pragma once

#include "model/game.h"

typedef struct {
    Means by;
    int skill;
    Amount power, percent;
    int least_share; /* percent of the target's max HP that lands whatever its defence */
} Blow;

Blow melee_blow(const Game *game);
Blow shot_blow(const Game *game);
Blow enemy_blow(const Actor *enemy, Means by);

Amount blow_damage(const Game *game, const Blow *blow, const Actor *target);

/* Returns the damage dealt, overkill included. */
Amount strike(Game *game, Actor *attacker, Actor *target, const Blow *blow);

/* Takes HP off the player, past any shield. `cause` says how, should it kill. */
void harm_player(Game *game, Amount damage, Event cause);

static inline bool is_player(const Actor *actor)
{
    return actor->id == 0;
}
