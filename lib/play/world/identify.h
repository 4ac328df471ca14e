/*
 * Unknown items. The floor holds true kinds, but the pack, the view and the events hold what the player takes them for.
 * Looks are handed out in the order that kinds are first seen, so nothing printed can depend on the truth.
 */
#pragma once

#include "model/game.h"

/* Gives a newly seen kind its look. */
void lore_meet(Game *game, int kind);
void lore_identify(Game *game, int kind);

int lore_apparent(const Game *game, int kind);
int lore_true(const Game *game, int apparent);
