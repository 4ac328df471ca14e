/* An actor going from one tile to another, and what the tiles do about it. */
#pragma once

#include "model/game.h"

/* With no actor, it is whether anyone could. No monster may enter the start room. */
bool actor_can_enter(const Game *game, const Actor *actor, Point point);
/* The same, but a corpse is no obstacle, though it keeps its place in the list until the action ends. */
bool actor_fits(const Game *game, const Actor *actor, Point point);
/* Moves it of its own will, over any distance. */
void actor_walk(Game *game, Actor *actor, Point to);
/* The same, but the ground there fires no hook on step. */
void actor_set_down(Game *game, Actor *actor, Point to);
/* The two change places, both of their own will. */
void actors_pass(Game *game, Actor *a, Actor *b);
/* The tile that it has been put on takes effect. */
void actor_arrive(Game *game, Actor *actor, Point from);
void actor_face(Game *game, Actor *actor, Direction direction);
