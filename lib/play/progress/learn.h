/* Which skills a player may hold. */
#pragma once

#include "model/actor.h"

bool can_learn(const Rules *rules, const Player *player, int kind);

/* Learns the skill or raises it by one, and returns its level. */
int learn(const Rules *rules, Player *player, int kind);
