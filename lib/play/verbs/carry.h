#pragma once

#include "model/game.h"

/* Takes what lies under the player: by a step only what takes itself, and by `pickup` all that fits. */
void carry_take_here(Game *game, bool asked);

/* The stack that a command's number names, or NULL. */
const Stack *carry_stack(const Game *game, int number);

/* Puts an item in the pack, which must have room. */
void carry_stow(Game *game, Stack stack);
/* A gift, by its true kind. It goes in the pack, or else to the player's feet. */
void carry_receive(Game *game, Stack given);
/* As the player would carry it. */
Stack carry_apparent_stack(const Game *game, const Item *item);
/* For a stack, as it was, that the player has given up or taken off. If it was worn, its hooks on unequip fire. */
void carry_part_with(Game *game, Stack stack);

void carry_tell_improved(Game *game, const Stack *stack);
