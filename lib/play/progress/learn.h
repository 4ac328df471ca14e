/* Which skills a player may hold. */
#pragma once

#include "model/game.h"

bool can_learn(const Rules *rules, const Player *player, int kind);

/* Learns the skill or raises it by one, and returns its level. */
int learn(const Rules *rules, Player *player, int kind);
void learn_and_tell(Game *game, int kind);
/* Brings the skills into line with the player's level and gear. */
void learn_what_is_given(Game *game);
