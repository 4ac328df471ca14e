/* Enemies and blows, in words. */
#pragma once

#include "text/monsters.h"

/* A monster's effects, counters and loot; or empty. */
Phrase describe_conditions(const Scene *scene, const json_t *enemy);

/* The same, with what the map shows of it: its announced move, its facing, and that it is a boss. */
Phrase describe_situation(const Scene *scene, const json_t *enemy);
/* One that the rules show although it is out of sight. */
Phrase describe_distant_enemy(const Scene *scene, const json_t *enemy);

void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines);

/* Such as "kill in 2, die in 9", both in the player's turns. */
Phrase describe_race(const Scene *scene, const json_t *enemy);

/* True if trading blows with this enemy would kill the player first. */
bool enemy_would_win(const Scene *scene, const json_t *enemy);

/* Such as "5-17 at 80%", from the figures named `damage` and `chance`; or plainly "9" where nothing is left to chance.
 */
Phrase describe_blow(const json_t *forecast, const char *damage, const char *chance);
