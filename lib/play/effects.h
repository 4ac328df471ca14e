/* Timed effects on an actor. */
#pragma once

#include "model/game.h"

/* Starts an effect, in place of any of the same kind. */
void effect_start(Game *game, Actor *actor, Effect effect);
void effects_count_down(Game *game, Actor *actor);
void effects_end(Game *game, Actor *actor, EffectMechanism mechanism);

/* Lets the actor's shields take what they can of `damage`, and returns how much that was. */
Amount effects_absorb(const Rules *rules, Actor *actor, Amount damage);

/* Drops the effects that have run out or been used up. */
void effects_sweep(Game *game, Actor *actor);
