/* Figures of a fight that no state gives, worked out from the rulebook. */
#pragma once

#include "text/scene.h"

typedef struct {
    const char *id;
    Amount damage;
} WorstMove;

/* What a move would do to the player, with their resistances and the ground that they stand on, but before armour; or 0
 * if the rules do not say plainly. */
Amount move_usual_damage(const Scene *scene, const json_t *enemy, const char *move);
/* The move in its behaviour that does the most of that. */
WorstMove worst_move_of(const Scene *scene, const json_t *enemy);
/* How many of the player's own blows go by while the enemy makes so many, rounded up. */
Amount turns_for_blows(const Scene *scene, const json_t *enemy, Amount blows);
/* An enemy's next turn, under rules with no steps of their own. Their states are frozen, and have no `incoming`. */
Amount estimate_harm(const Scene *scene, const json_t *enemy);
