#include "model/pack.h"

#include <string.h>

int pack_find(const Pack *pack, int kind)
{
    for (int i = 0; i < pack->stack_count; i++)
        if (pack->stacks[i].kind == kind)
            return i;
    return -1;
}

int pack_find_worn(const Rules *rules, const Pack *pack, GearSlot slot)
{
    for (int i = 0; i < pack->stack_count; i++)
        if (pack->stacks[i].worn && rules->items[pack->stacks[i].kind].slot == slot)
            return i;
    return -1;
}

int pack_worn_kind(const Rules *rules, const Pack *pack, GearSlot slot)
{
    const int place = pack_find_worn(rules, pack, slot);

    return place >= 0 ? pack->stacks[place].kind : slot == GEAR_WEAPON ? rules->attributes.bare_hands : 0;
}

bool pack_has_room(const Rules *rules, const Pack *pack, int kind)
{
    return pack->stack_count < rules->pack.size || pack_find(pack, kind) >= 0;
}

int pack_add(Pack *pack, int kind, Amount count)
{
    int place = pack_find(pack, kind);

    if (place < 0) {
        place = pack->stack_count++;
        pack->stacks[place] = (Stack){.kind = kind};
    }
    pack->stacks[place].count = amount_add(pack->stacks[place].count, count);
    return place;
}

void pack_take(Pack *pack, int place, Amount count)
{
    pack->stacks[place].count -= count;
    if (pack->stacks[place].count > 0)
        return;
    pack->stack_count--;
    memmove(&pack->stacks[place], &pack->stacks[place + 1], (size_t)(pack->stack_count - place) * sizeof(Stack));
}

bool pack_take_needs(const Rules *rules, Pack *pack, const Recipe *recipe)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++) {
        if (!recipe->needs[kind])
            continue;
        const int place = pack_find(pack, kind);
        if (place < 0 || pack->stacks[place].count < recipe->needs[kind])
            return false;
        pack_take(pack, place, recipe->needs[kind]);
    }
    return true;
}

Refusal pack_check_recipe(const Rules *rules, const Pack *pack, const Recipe *recipe)
{
    Pack trial = *pack;

    if (!pack_take_needs(rules, &trial, recipe))
        return REFUSED_NO_MATERIALS;
    return !recipe->makes || pack_has_room(rules, &trial, recipe->makes) ? ACCEPTED : REFUSED_PACK_FULL;
}

bool pack_lacks_ammunition(const Rules *rules, const Pack *pack)
{
    return rules->shots.ammunition &&
           (pack_find_worn(rules, pack, GEAR_BOW) < 0 || pack_find_worn(rules, pack, GEAR_AMMO) < 0);
}
