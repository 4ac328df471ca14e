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

static int find_like(const Pack *pack, Stack stack)
{
    for (int i = 0; i < pack->stack_count; i++)
        if (stacks_merge(pack->stacks[i], stack))
            return i;
    return -1;
}

Amount pack_count(const Pack *pack, int kind)
{
    Amount count = 0;

    for (int i = 0; i < pack->stack_count; i++)
        count = amount_add(count, pack->stacks[i].kind == kind ? pack->stacks[i].count : 0);
    return count;
}

Stack stack_of(const Rules *rules, int kind, Amount count)
{
    return (Stack){.kind = kind, .count = count, .marks.charges = rules->items[kind].charges.most};
}

void marks_settle(const ItemKind *kind, ItemMarks *marks)
{
    if (!kind->charges.most || marks->empty)
        marks->charges = 0;
    else if (!marks->charges)
        marks->charges = kind->charges.most;
    marks->empty &= kind->charges.most > 0;
}

int pack_find_fusing(const Rules *rules, const Pack *pack, int kind)
{
    return rules->items[kind].fuses && rules->items[kind].passive ? pack_find(pack, kind) : -1;
}

bool pack_has_room(const Rules *rules, const Pack *pack, Stack stack)
{
    const int limit = rules->items[stack.kind].carry_limit;

    if (limit && pack_count(pack, stack.kind) >= limit)
        return false;
    return pack->stack_count < rules->pack.size || find_like(pack, stack) >= 0 ||
           pack_find_fusing(rules, pack, stack.kind) >= 0;
}

Amount pack_room_for(const Rules *rules, const Pack *pack, Stack stack)
{
    const int limit = rules->items[stack.kind].carry_limit;

    if (!pack_has_room(rules, pack, stack))
        return 0;
    return limit ? at_most(stack.count, limit - pack_count(pack, stack.kind)) : stack.count;
}

int pack_add(Pack *pack, Stack stack)
{
    int place = find_like(pack, stack);

    if (place < 0) {
        place = pack->stack_count++;
        pack->stacks[place] = (Stack){.kind = stack.kind, .marks = stack.marks};
    }
    pack->stacks[place].count = amount_add(pack->stacks[place].count, stack.count);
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

Amount pack_take_kind(Pack *pack, int kind, Amount count)
{
    Amount taken = 0;

    for (int place = pack_find(pack, kind); place >= 0 && taken < count; place = pack_find(pack, kind)) {
        const Amount some = at_most(count - taken, pack->stacks[place].count);
        pack_take(pack, place, some);
        taken += some;
    }
    return taken;
}

bool pack_take_needs(const Rules *rules, Pack *pack, const Recipe *recipe)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        if (recipe->needs[kind] && pack_take_kind(pack, kind, recipe->needs[kind]) < recipe->needs[kind])
            return false;
    return true;
}

Refusal pack_check_recipe(const Rules *rules, const Pack *pack, const Recipe *recipe)
{
    Pack trial = *pack;

    if (!pack_take_needs(rules, &trial, recipe))
        return REFUSED_NO_MATERIALS;
    if (recipe->makes && pack_room_for(rules, &trial, stack_of(rules, recipe->makes, recipe->count)) < recipe->count)
        return REFUSED_PACK_FULL;
    return ACCEPTED;
}

bool pack_lacks_ammunition(const Rules *rules, const Pack *pack)
{
    return rules->shots.ammunition &&
           (pack_find_worn(rules, pack, GEAR_BOW) < 0 || pack_find_worn(rules, pack, GEAR_AMMO) < 0);
}
