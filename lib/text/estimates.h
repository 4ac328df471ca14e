/* Figures of a fight that no state gives, worked out from the rulebook. */
#pragma once

#include "text/scene.h"

/* What the rules say that a move does to whoever it hits, before armour and the like; or 0 if they do not say plainly.
 */
Amount move_usual_damage(const Scene *scene, const json_t *enemy, const char *move);
/* The most of that, of the moves in its behaviour. */
Amount worst_move_damage(const Scene *scene, const json_t *enemy);
/* How many of the player's own blows go by while the enemy makes so many, rounded up. */
Amount turns_for_blows(const Scene *scene, const json_t *enemy, Amount blows);
/* An enemy's next turn, under rules with no steps of their own. Their states are frozen, and have no `incoming`. */
Amount estimate_harm(const Scene *scene, const json_t *enemy);
