/* What a monster sees and hears. */
#pragma once

#include "model/game.h"

bool actor_sees_tile(const Game *game, const Actor *actor, Point point);
bool actor_sees(const Game *game, const Actor *actor, const Actor *other);
/* The nearest that it sees, and the player on a tie; or NULL. */
const Actor *monster_nearest_foe(const Game *game, const Actor *monster);
/* Whether a monster that is not yet alert takes note of someone whom it sees. */
bool monster_notices(const Game *game, const Actor *monster, const Actor *other);
/* The point lies in the quarter of the plane that is ahead of it, the diagonals included. */
bool actor_faces(const Game *game, const Actor *actor, Point point);
bool actor_is_unaware(const Game *game, const Actor *actor);

/* Wakes every monster within earshot, and draws it there. */
void make_noise(Game *game, Point at, int radius);
/* The same for what the player does, less their stealth. */
void player_makes_noise(Game *game, Point at, int radius);
