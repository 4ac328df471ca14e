/* A monster's state of mind, and its turn. */
#pragma once

#include "model/game.h"

/* Returns the time that its action took. */
int enemy_act(Game *game, Actor *enemy);

/* Sets it chasing, with its full patience, and calls its pack. */
void enemy_provoke(Game *game, Actor *enemy);
/* The same for a blow, which also turns one that was neutral. `attacker` may be NULL. */
void enemy_provoke_by(Game *game, Actor *enemy, const Actor *attacker);
/* Whom it would fight now, or NULL. */
const Actor *enemy_foe(const Game *game, const Actor *enemy);
/* It has heard something, and goes to look, but has noticed nobody yet. */
void enemy_investigate(Game *game, Actor *enemy, Point at);
