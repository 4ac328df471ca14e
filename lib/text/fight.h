/* Enemies and blows, in words. */
#pragma once

#include "text/scene.h"

/* What an enemy is doing. */
const char *describe_enemy_state(const json_t *enemy);

/* What must be known at a glance of an enemy: its announced move and its effects. Empty if there are none. */
Phrase describe_conditions(const Scene *scene, const json_t *enemy);
void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines);

/* True if trading blows with this enemy would kill the player first. */
bool enemy_would_win(const json_t *enemy);

/* The state's `preview`. */
void describe_preview(const Scene *scene, Lines *lines);
