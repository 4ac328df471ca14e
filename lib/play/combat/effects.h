/* Timed effects on an actor. */
#pragma once

#include "model/game.h"

/* Starts an effect, in place of any of the same kind. */
void effect_start(Game *game, Actor *actor, Effect effect);

/* One dose of an effect, by its own rule for a second. */
void effect_dose(Game *game, Actor *actor, int kind);

/* Takes `turns` off an effect, which ends without getting worse if none are left. */
void effect_treat(Game *game, Actor *actor, int kind, int turns);
void effects_end(Game *game, Actor *actor, EffectMechanism mechanism);

/* Which effects move on: those that go by the bearer's actions, those that ignore its speed, or both. */
typedef enum { PACE_ACTIONS = 1, PACE_TICKS = 2, PACE_BOTH = PACE_ACTIONS | PACE_TICKS } Pace;

/* At the start of the bearer's turn: the ground's doses, then the damage and the healing. */
void effects_tick(Game *game, Actor *actor, Pace pace);

/* After the bearer's action. */
void effects_count_down(Game *game, Actor *actor, bool resting, Pace pace);

/* Lets the actor's shields take what they can of `damage`, and returns how much that was. */
Amount effects_absorb(const Rules *rules, Actor *actor, Amount damage);

/* Drops the effects that have run out or been used up. */
void effects_sweep(Game *game, Actor *actor);

/* True if a dose would not take. */
bool effect_is_warded(const Rules *rules, const Actor *actor, int kind);
/* Of one stack, before any resistance. */
Amount effect_dose_damage(const Game *game, const Actor *actor, int effect, Random *random);
/* With no `random`, the least that one tick does. */
Amount effect_tick_damage(const Game *game, const Actor *actor, int effect, Amount doses, Random *random);
bool effects_hurt(const Game *game, const Actor *actor);
/* After a dose: lets the hooks of whoever gave it know, if it took. `by` may be NULL. */
void effect_tell_inflicter(Game *game, const Actor *actor, int kind, const Actor *by);
