/* What follows when HP reaches 0. */
#pragma once

#include "play/combat/combat.h"

void actor_die(Game *game, Actor *actor, const Cause *cause);
/* Takes a monster off the floor with no death: no reward, no drop and no hook. */
void monster_remove(Game *game, Actor *monster);
/* The same, but it counts as a kill for whoever pushed it. */
void monster_fall(Game *game, Actor *monster, Origin source);
