#pragma once

#include "gen/chambers.h"

/* Puts the start, the features, the enemies and the items on a dug floor. False if they do not fit. */
bool floor_furnish(const Rules *rules, uint64_t seed, Floor *floor, Random *random);

bool floor_furnish_chambers(const Rules *rules, uint64_t seed, const Chambers *chambers, Floor *floor, Random *random);

/* How many enemies the rules put on this floor, the guards of a vault aside. */
int floor_enemy_quota(const Rules *rules, const Floor *floor);
