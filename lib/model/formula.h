/* The arithmetic of the rules. It needs no game, so the generator and the bots share it with play. */
#pragma once

#include "model/actor.h"

/* `start` is added to the base. With no `random`, the roll is 0. */
Amount formula_from(const Formula *formula, Amount start, int floor, Random *random);
Amount formula_at(const Formula *formula, int floor, Random *random);
int spawn_weight(const Spawn *spawn, int floor);

Amount xp_to_leave_level(const Rules *rules, Amount level);
Amount broken_defense(const ArmorRules *armor, Amount defense, int stacks);

/* What gets through a defence, in thousandths: `percent` of `power`, softened, but never below the least share. */
Amount fine_damage(const ArmorRules *armor, Amount power, Amount percent, Amount defense);

/* The sum of `amount` over the player's passive skills with this mechanism. */
Amount passive_amount(const Rules *rules, const Player *player, SkillMechanism mechanism);

/* The sum of `amount` over the actor's effects with this mechanism. */
Amount effect_amount(const Rules *rules, const Actor *actor, EffectMechanism mechanism);
bool has_effect(const Rules *rules, const Actor *actor, EffectMechanism mechanism);

Amount shot_cost(const Rules *rules, const Player *player);
Amount trap_damage(const Rules *rules, const Actor *actor, int floor);
