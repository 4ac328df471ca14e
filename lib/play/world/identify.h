/*
 * Unknown items. The floor holds true kinds, but the pack, the view and the events hold what the player takes them for.
 * Looks are handed out in the order that kinds are first seen, so nothing printed can depend on the truth.
 */
#pragma once

#include "model/game.h"

/* Gives a newly seen kind its look. */
void item_assign_look(Game *game, int kind);
void item_identify(Game *game, int kind);

int item_true_kind(const Game *game, int apparent);

static inline int item_apparent_kind(const Game *game, int kind)
{
    const bool disguised = game->rules->items[kind].unknown_as && game->run.looks[kind] && !game->run.identified[kind];

    return disguised ? game->run.looks[kind] : kind;
}
