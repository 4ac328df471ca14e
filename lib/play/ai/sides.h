/* Who is against whom. */
#pragma once

#include "model/game.h"

/* All that decides whom an actor fights, for whoever compares one actor with many. */
typedef struct {
    Stance stance;
    int faction;
    bool frenzied;
} Loyalty;

Loyalty loyalty_of(const Game *game, const Actor *actor);
bool loyalties_clash(const Rules *rules, Loyalty a, Loyalty b);

bool are_foes_by_side(const Game *game, const Actor *a, const Actor *b);
bool is_ally(const Game *game, const Actor *monster);

static inline bool are_foes(const Game *game, const Actor *a, const Actor *b)
{
    return game->has_sides ? are_foes_by_side(game, a, b) : is_player(a) != is_player(b);
}

static inline bool is_players_side(const Game *game, const Actor *actor)
{
    return is_player(actor) || (game->has_sides && is_ally(game, actor));
}

/* Whether `other` counts as this side of the user's. For the ground, which is NULL, all do. */
bool is_on_side(const Game *game, const Actor *user, const Actor *other, Side side);
/* A monster that the player has reason to stop for. */
bool is_threat(const Game *game, const Actor *monster);
/* On the whole floor, seen or not. */
int count_threats(const Game *game);
/* Toward the player. */
Stance stance_of(const Game *game, const Actor *monster);
