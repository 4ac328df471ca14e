#pragma once

#include "model/rules.h"

/* An item drawn by depth and rarity, or 0 if there is none to draw. */
int loot_draw(const Rules *rules, const LootTable table, int floor, Random *random);
