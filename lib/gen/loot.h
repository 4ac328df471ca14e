#pragma once

#include "model/floor.h"

/* An item drawn by depth and rarity, or 0 if there is none to draw. */
int loot_draw(const Rules *rules, uint64_t seed, const LootTable table, int floor, Random *random);
/* An item of a pool, or 0 if it is empty. While it has others, none that the run lacks, or that lies on `floor`, if
 * given. */
int loot_draw_from(const Rules *rules, uint64_t seed, int pool, const Floor *floor, Random *random);
/* So many of a kind as they are found, with charges, an affix and an enchantment by chance. One with charges comes
 * alone. */
Stack loot_roll(const Rules *rules, int kind, Amount count, int floor, Random *random);
/* The same, with as many as lie in a stack. */
Stack loot_roll_found(const Rules *rules, int kind, int floor, Random *random);
/* Whether a kind with this run_chance is drawn at all in the run of this seed. It goes by the id alone. */
bool is_in_run(const Rules *rules, uint64_t seed, Catalog catalog, int entry, int chance);
