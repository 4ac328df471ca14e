#pragma once

#include "model/rules.h"

/* An item drawn by depth and rarity, or 0 if there is none to draw. */
int loot_draw(const Rules *rules, uint64_t seed, const LootTable table, int floor, Random *random);
/* So many of a kind as they are found, with charges, an affix and an enchantment by chance. One with charges comes
 * alone. */
Stack loot_roll(const Rules *rules, int kind, Amount count, int floor, Random *random);
/* Whether a kind with this run_chance is drawn at all in the run of this seed. It goes by the id alone. */
bool is_in_run(const Rules *rules, uint64_t seed, Catalog catalog, int entry, int chance);
