/* Treasure rooms, drawn by hand in the rules. */
#pragma once

#include "model/floor.h"

enum { VAULT_DOOR = '+', VAULT_LOOT = '*', VAULT_GUARD = 'e' };

/* Sets one in solid rock, with a passage from its door. Returns it as it lies there, of no size if there is none or no
 * room. */
Vault vault_dig(const Rules *rules, Floor *floor, Rect *placed, Random *random);

/* In one of the eight ways to turn and mirror it, if it turns. */
Vault vault_turn(const Vault *vault, Random *random);

/* The tile under a character of its rows. */
Tile vault_tile(const Rules *rules, const Vault *vault, char glyph);

/* The way out of its one door, or NO_DIRECTION if the drawing is not a closed wall with a door in one side. */
Direction vault_door(const Vault *vault, Point *door);
