#include "gen/loot.h"

#include "base/hash.h"
#include "model/formula.h"
#include <string.h>

bool is_in_run(const Rules *rules, uint64_t seed, Catalog catalog, int entry, int chance)
{
    const char *id = rules_id(rules, catalog, entry);

    return chance == 100 || (int)(hash_bytes(id, strlen(id), seed + catalog) % 100) < chance;
}

int loot_draw(const Rules *rules, uint64_t seed, const LootTable table, int floor, Random *random)
{
    const bool even = !table[RARITY_COMMON] && !table[RARITY_UNCOMMON] && !table[RARITY_RARE];
    const int count = rules_count(rules, CATALOG_ITEMS);
    int weights[MAX_ENTRIES + 1];

    weights[0] = 0;
    for (int kind = 1; kind <= count; kind++) {
        const ItemKind *entry = &rules->items[kind];
        const int weight = spawn_weight(&entry->spawn, floor) * (even ? 1 : table[entry->rarity]);

        weights[kind] = weight && is_in_run(rules, seed, CATALOG_ITEMS, kind, entry->run_chance) ? weight : 0;
    }
    return max_int(0, random_weighted(random, weights, count + 1));
}

int loot_draw_from(const Rules *rules, uint64_t seed, int pool, const Floor *floor, Random *random)
{
    const int *listed = rules->pools[pool].weights;
    const int count = rules_count(rules, CATALOG_ITEMS);
    int weights[MAX_ENTRIES + 1] = {0};

    for (int kind = 1; kind <= count; kind++)
        if (listed[kind] && is_in_run(rules, seed, CATALOG_ITEMS, kind, rules->items[kind].run_chance))
            weights[kind] = listed[kind];
    for (int i = 0; floor && i < floor->item_count; i++)
        weights[floor->items[i].kind] = 0;
    const int kind = random_weighted(random, weights, count + 1);

    return max_int(0, kind > 0 ? kind : random_weighted(random, listed, count + 1));
}

Stack loot_roll_found(const Rules *rules, int kind, int floor, Random *random)
{
    const int count = random_in(random, rules->items[kind].count);

    return loot_roll(rules, kind, count, floor, random);
}

static int draw_affix(const Rules *rules, GearSlot slot, int floor, Random *random)
{
    const int count = rules_count(rules, CATALOG_AFFIXES);
    int weights[MAX_ENTRIES + 1] = {0};

    for (int affix = 1; affix <= count; affix++)
        weights[affix] =
            rules->affixes[affix].slots & bit((int)slot) ? spawn_weight(&rules->affixes[affix].spawn, floor) : 0;
    return max_int(0, random_weighted(random, weights, count + 1));
}

static bool gains_by_enchantment(const ItemKind *kind)
{
    static const Modifiers NONE = {0};

    return memcmp(&kind->per_enchant, &NONE, sizeof NONE) != 0 || kind->charges.most;
}

Stack loot_roll(const Rules *rules, int kind, Amount count, int floor, Random *random)
{
    const ItemKind *entry = &rules->items[kind];
    Stack stack = {.kind = kind, .count = entry->charges.most ? 1 : count};

    stack.marks.charges = random_in(random, entry->charges);
    stack.marks.empty = entry->charges.most && !stack.marks.charges;
    if (entry->slot && rules_count(rules, CATALOG_AFFIXES) &&
        random_percent(random, formula_at(&rules->loot.affix_chance, floor, NULL)))
        stack.marks.affix = draw_affix(rules, entry->slot, floor, random);
    while (stack.marks.enchant < MAX_SKILL_LEVEL - 1 && gains_by_enchantment(entry) &&
           random_percent(random, formula_at(&rules->loot.enchant_chance, floor, NULL)))
        stack.marks.enchant++;
    return stack;
}
