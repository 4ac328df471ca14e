#include "gen/loot.h"

#include "model/formula.h"

int loot_draw(const Rules *rules, const LootTable table, int floor, Random *random)
{
    const bool even = !table[RARITY_COMMON] && !table[RARITY_UNCOMMON] && !table[RARITY_RARE];
    const int count = rules_count(rules, CATALOG_ITEMS);
    int weights[MAX_ENTRIES + 1];

    weights[0] = 0;
    for (int kind = 1; kind <= count; kind++)
        weights[kind] = spawn_weight(&rules->items[kind].spawn, floor) * (even ? 1 : table[rules->items[kind].rarity]);
    return max_int(0, random_weighted(random, weights, count + 1));
}
