/* Pushes, pulls and swaps, and the collisions that end them. */
#pragma once

#include "model/game.h"

typedef struct {
    bool moved, collided;
} Displacement;

/* `by` is whoever does it, or NULL. */
Displacement actor_push(Game *game, Actor *actor, Direction direction, int tiles, const Actor *by);
/* It stops short of whatever is on the anchor. */
Displacement actor_pull(Game *game, Actor *actor, Point anchor, int tiles, const Actor *by);
Displacement actor_force_swap(Game *game, Actor *by, Actor *actor);
