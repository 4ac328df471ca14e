/* view -> game. It is built from views alone, so it can hold nothing that the player may not know. */
#pragma once

#include "model/game.h"
#include "play/guess/recollection.h"

/*
 * Makes `game` a guess at the game behind a view, which must be detailed and hold the intents.
 * The recollection must have taken that view in.
 * Its dice, its later floors and what its unknown items are all come from `number`.
 */
void guess_build(Game *game, const View *view, const Recollection *recollection, uint64_t number);

/* Gives a game other dice, and changes nothing else. */
void guess_shuffle(Game *game, uint64_t number);
