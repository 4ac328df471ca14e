/* Enemies and blows, in words. */
#pragma once

#include "text/monsters.h"

/* What must be known at a glance of an enemy: its announced move, effects, counters and loot; or empty. */
Phrase describe_conditions(const Scene *scene, const json_t *enemy);
void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines);

/* True if the player's blows would never kill this enemy, or its blows the player. */
bool blows_are_futile(const json_t *enemy);

/* Such as "dies in 2, you in 9". */
Phrase describe_race(const json_t *enemy);

/* True if trading blows with this enemy would kill the player first. */
bool enemy_would_win(const json_t *enemy);

/* Such as "5-17 at 80%", from the figures named `damage` and `chance`; or plainly "9" where nothing is left to chance.
 */
Phrase describe_blow(const json_t *forecast, const char *damage, const char *chance);
