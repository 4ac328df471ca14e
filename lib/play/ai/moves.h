/* A monster's use of a move. One with a windup marks its tiles, and lands only after the player has had a turn. */
#pragma once

#include "model/game.h"

/* These two return the time taken, or 0 if no move can be used now. */
int moves_try(Game *game, Actor *enemy, const Actor *foe, int move);
int moves_try_special(Game *game, Actor *enemy, const Actor *foe);
bool moves_could_use(const Game *game, const Actor *enemy, const Actor *foe, int move);
bool moves_could_use_special(const Game *game, const Actor *enemy, const Actor *foe);

/* The player's turns that must yet end before its announced move lands. */
int moves_turns_left(const Game *game, const Actor *enemy);
/* Whether its announced move has marked this tile, and would end at a body before it. */
bool moves_stops_short_of(const Game *game, const Actor *enemy, Point at);
void moves_unleash(Game *game, Actor *enemy);
void moves_cancel(Game *game, Actor *enemy);
/* It has been moved by force, and marks that spread from it move with it. */
void moves_follow_caster(Game *game, Actor *enemy, Point from);

static inline const Ability *moves_ability(const Rules *rules, int move)
{
    return ability_at(rules, rules->content.move[move]);
}
