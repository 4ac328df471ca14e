/* The careful policy's weapons and armour. */
#include "bot/policy.h"
#include "model/pack.h"

enum { SPARE_WEAPONS = 2, SPARE_ROOM = 2, SWAP_PERCENT = 125 };

static int attack_worth(const Attack *attack)
{
    return (attack->percent *
            (100 + attack->accuracy * 2 + attack->critical / 4 + attack->penetration / 4 + (attack->effect ? 8 : 0))) /
           attack->time;
}

static int gear_worth(const ItemKind *kind)
{
    static const int WORTH[TRAIT_COUNT] = {
        [TRAIT_SPEED] = 4, [TRAIT_ACCURACY] = 4, [TRAIT_DODGE] = 5, [TRAIT_BLOCK] = 1,
        [TRAIT_POWER] = 2, [TRAIT_DEFENSE] = 1,  [TRAIT_SIGHT] = 3};
    int worth = kind->slot >= GEAR_WEAPON && kind->slot <= GEAR_AMMO ? attack_worth(&kind->attack) : 0;

    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        worth += WORTH[trait] * kind->modifiers.traits[trait];
    for (DamageType type = 0; type < DAMAGE_TYPE_COUNT; type++)
        worth += kind->modifiers.resist[type] / 3;
    return worth;
}

int gear_gain(const View *view, int kind)
{
    const ItemKind *entry = &view->rules->items[kind];

    return entry->slot
               ? gear_worth(entry) -
                     gear_worth(&view->rules->items[pack_worn_kind(view->rules, &view->player.pack, entry->slot)])
               : 0;
}

static DamageType main_type(const Attack *attack)
{
    DamageType main = DAMAGE_PURE;

    for (DamageType type = 0; type < DAMAGE_PURE; type++)
        main = attack->parts[type] > attack->parts[main] ? type : main;
    return main;
}

/* A weapon is kept for the enemies that resist the others, unless one of its own type is as good. */
static bool is_worth_keeping(const View *view, int kind)
{
    const Rules *rules = view->rules;
    const Pack *pack = &view->player.pack;
    const ItemKind *entry = &rules->items[kind];
    int better = 0;

    if (entry->slot != GEAR_WEAPON)
        return !entry->slot || entry->slot == GEAR_AMMO || gear_gain(view, kind) > 0;
    for (int i = 0; i < pack->stack_count; i++) {
        const ItemKind *other = &rules->items[pack->stacks[i].kind];
        if (pack->stacks[i].kind != kind && other->slot == GEAR_WEAPON &&
            (gear_worth(other) > gear_worth(entry) ||
             (gear_worth(other) == gear_worth(entry) && pack->stacks[i].kind < kind)))
            better += main_type(&other->attack) == main_type(&entry->attack) ? SPARE_WEAPONS + 1 : 1;
    }
    return better <= SPARE_WEAPONS;
}

static bool wants_what_lies_here(const View *view)
{
    for (int i = 0; i < view->item_count; i++) {
        const Item *item = &view->items[i];
        if (point_equal(item->at, view->player.actor.at) && view->rules->items[item->kind].carried &&
            pack_has_room(view->rules, &view->player.pack, item_stack(item)) && is_worth_keeping(view, item->kind) &&
            (!view->rules->items[item->kind].slot || pack_find(&view->player.pack, item->kind) < 0))
            return true;
    }
    return false;
}

bool tend_gear(const Bot *bot, const View *view, Command *command)
{
    const Pack *pack = &view->player.pack;

    if (bot->without == WITHOUT_GEAR || view->rules->pack.size == 0)
        return false;
    for (int i = 0; i < pack->stack_count; i++) {
        *command = command_with(VERB_EQUIP, i + 1, NO_DIRECTION);
        if (!pack->stacks[i].worn &&
            (gear_gain(view, pack->stacks[i].kind) > 0 || (view->rules->items[pack->stacks[i].kind].slot == GEAR_AMMO &&
                                                           pack_find_worn(view->rules, pack, GEAR_AMMO) < 0)))
            return true;
    }
    /* It picks up before it drops, or it would take back what it had just put down. */
    *command = command_of(VERB_PICKUP);
    if (bot->last.verb != VERB_DROP && wants_what_lies_here(view))
        return true;
    if (pack->stack_count + SPARE_ROOM <= view->rules->pack.size)
        return false;
    for (int i = 0; i < pack->stack_count; i++) {
        *command = command_with(VERB_DROP, i + 1, NO_DIRECTION);
        if (!pack->stacks[i].worn && !is_worth_keeping(view, pack->stacks[i].kind))
            return true;
    }
    return false;
}

static int worth_against(const Attack *attack, const Sighting *target)
{
    return attack_worth(attack) * (100 - (int)between(-100, 100, target->resist[main_type(attack)]));
}

bool change_weapon(const Bot *bot, const View *view, const Sighting *target, Command *command)
{
    const Rules *rules = view->rules;
    const Pack *pack = &view->player.pack;
    Amount best =
        percent_of(max_int(0, worth_against(&rules->items[pack_worn_kind(rules, pack, GEAR_WEAPON)].attack, target)),
                   SWAP_PERCENT);
    int place = -1;

    if (bot->without == WITHOUT_GEAR || (gap_to(view, target) == 1 && target->forecast.blows < 6))
        return false;
    for (int i = 0; i < pack->stack_count; i++) {
        const ItemKind *kind = &rules->items[pack->stacks[i].kind];
        if (kind->slot == GEAR_WEAPON && !pack->stacks[i].worn && worth_against(&kind->attack, target) > best) {
            best = worth_against(&kind->attack, target);
            place = i;
        }
    }
    *command = command_with(VERB_EQUIP, place + 1, NO_DIRECTION);
    return place >= 0 && view->enemy_count <= 2;
}
