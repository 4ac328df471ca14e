/* What the habit policy wears, carries and leaves behind. */
#include "bot/habit/habits.h"
#include "model/formula.h"
#include "model/pack.h"

enum {
    MAX_PACK_ACTIONS = 16,
    FLOORS_AHEAD = 6,
    ESSENTIAL = 1000000,
    A_BLOW = 10000,
    WORTH_OF_AN_EDGE = 60,
    SWAP_PERCENT = 110,
    SWAP_GAP = 3
};

/* All but its blow. */
static Amount extras_worth(const View *view, const Stack *stack)
{
    const ItemKind *kind = &view->rules->items[stack->kind];
    const Affix *affix = &view->rules->affixes[stack->marks.affix];

    return modifiers_worth(view, &kind->modifiers, kind->slot) +
           modifiers_worth(view, &kind->per_enchant, kind->slot) * stack->marks.enchant +
           modifiers_worth(view, &affix->modifiers, kind->slot) +
           powers_worth(view, &kind->powers, stack->marks.enchant) +
           powers_worth(view, &affix->powers, stack->marks.enchant) +
           (kind->skill ? skill_worth(view, kind->skill, 1) : 0);
}

static Amount weapon_rate(const View *view, const Stack *stack, const int *resist)
{
    const bool shaped = view->rules->content.item_melee[stack->kind];
    const Amount extras = extras_worth(view, stack) / WORTH_OF_A_PERCENT + (shaped ? 10 : 0);

    return percent_of(attack_rate(view, &view->rules->items[stack->kind].attack, resist),
                      between(1, 10000, 100 + extras));
}

Amount gear_worth(const View *view, const Stack *stack)
{
    const GearSlot slot = view->rules->items[stack->kind].slot;

    return slot >= GEAR_WEAPON && slot <= GEAR_AMMO ? weapon_rate(view, stack, NULL) : extras_worth(view, stack);
}

const ItemKind *weapon_in_hand(const View *view)
{
    return &view->rules->items[pack_worn_kind(view->rules, &view->player.pack, GEAR_WEAPON)];
}

static Stack worn_in(const View *view, GearSlot slot)
{
    const int place = pack_find_worn(view->rules, &view->player.pack, slot);

    return place >= 0 ? view->player.pack.stacks[place]
                      : (Stack){.kind = pack_worn_kind(view->rules, &view->player.pack, slot)};
}

Amount gear_advantage(const View *view, const Stack *stack)
{
    const GearSlot slot = view->rules->items[stack->kind].slot;
    const Stack worn = worn_in(view, slot);
    const bool needed = view->rules->shots.ammunition && (slot == GEAR_BOW || slot == GEAR_AMMO);

    return gear_worth(view, stack) - (!worn.worn && needed ? 0 : gear_worth(view, &worn));
}

/* By how many percent it beats the other weapons in the pack, against the kind soon to be met that it suits best. */
static Amount weapon_edge(const View *view, const Stack *weapon)
{
    const Rules *rules = view->rules;
    const Pack *pack = &view->player.pack;
    Amount edge = 0;

    for (int kind = 0; kind <= rules_count(rules, CATALOG_ENEMIES); kind++) {
        const EnemyKind *enemy = &rules->enemies[kind];
        Amount others = 1;

        if (kind && !spawn_weight(&enemy->spawn, view->floor) &&
            !spawn_weight(&enemy->spawn, view->floor + FLOORS_AHEAD))
            continue;
        for (const Stack *other = pack->stacks; other < pack->stacks + pack->stack_count; other++)
            if (other != weapon && rules->items[other->kind].slot == GEAR_WEAPON)
                others = at_least(others, weapon_rate(view, other, enemy->modifiers.resist));
        edge = at_least(edge, amount_scale(weapon_rate(view, weapon, enemy->modifiers.resist), 100, others) - 100);
    }
    return edge;
}

static bool is_material(const Rules *rules, int item)
{
    for (int recipe = 1; recipe <= rules_count(rules, CATALOG_RECIPES); recipe++)
        if (rules->recipes[recipe].needs[item])
            return true;
    return false;
}

static Amount supply_worth(const View *view, const Stack *stack)
{
    const ItemKind *kind = &view->rules->items[stack->kind];
    const Appraisal use = appraise_item(view, stack);

    if (use.lasting > 0 && !kind->look_of && !wounds_mend(view))
        return at_least(12000, 10 * use.lasting);
    if (kind->look_of || use.lasting > 0 || use.wins || use.food || is_material(view->rules, stack->kind))
        return 3000;
    if (use.healing || use.escapes || kind->cures.count)
        return 1000 +
               amount_scale(use.healing, (Amount)A_BLOW * (wounds_mend(view) ? 1 : 4), view->player.actor.max_hp);
    if (use.boons || (kind->effect && !effect_is_ailment(view, kind->effect)))
        return 2000;
    if (kind->passive)
        return at_least(0, extras_worth(view, stack));
    /* What has no use of its own may be a key, or be asked for. */
    if (!view->rules->content.item_use[stack->kind])
        return 2500;
    return stack->marks.empty ? 0 : kind->charges.most ? 3500 : use.maps || use.identifies ? 500 : use.damage ? 100 : 0;
}

/* Of a place in the pack. */
static Amount keeping_worth(const View *view, const Stack *stack)
{
    const GearSlot slot = view->rules->items[stack->kind].slot;

    if (stack->worn)
        return ESSENTIAL;
    if (!slot)
        return supply_worth(view, stack);
    if (slot == GEAR_WEAPON)
        return at_most(ESSENTIAL - 1, weapon_edge(view, stack) * WORTH_OF_AN_EDGE);
    if (slot == GEAR_AMMO)
        return 300;
    return gear_advantage(view, stack) > 0 ? ESSENTIAL - 1 : 0;
}

Amount stack_worth(const View *view, Stack stack)
{
    const ItemKind *item = &view->rules->items[stack.kind];
    const bool held = pack_find(&view->player.pack, stack.kind) >= 0;

    if (!pack_has_room(view->rules, &view->player.pack, stack) || (held && item->passive && !item->fuses) ||
        (item->slot == GEAR_AMMO && held))
        return 0;
    if (item->slot)
        return at_least(0, gear_advantage(view, &stack)) / (item->slot == GEAR_BOW || item->slot == GEAR_AMMO ? 10 : 1);
    return supply_worth(view, &stack) / (item->passive ? 1 + held : 10);
}

Amount item_worth(const View *view, int kind)
{
    const ItemKind *item = &view->rules->items[kind];

    return item->slot && pack_find(&view->player.pack, kind) >= 0 ? 0
                                                                  : stack_worth(view, stack_of(view->rules, kind, 1));
}

static int least_wanted(const View *view, Amount *least)
{
    int place = 0;

    *least = ESSENTIAL;
    for (int i = 0; i < view->player.pack.stack_count; i++) {
        const Amount worth = keeping_worth(view, &view->player.pack.stacks[i]);
        if (worth < *least) {
            *least = worth;
            place = i;
        }
    }
    return place;
}

void favour_gear(HabitMemory *memory, GearSlot slot, Stack piece)
{
    memory->favourites.slots |= bit(slot);
    memory->favourites.pieces[slot] = piece;
}

static bool is_favourite(const View *view, const HabitMemory *memory, const Stack *stack)
{
    const GearSlot slot = view->rules->items[stack->kind].slot;
    const Stack *favourite = &memory->favourites.pieces[slot];

    return memory->favourites.slots & bit(slot) && is_same_gear(favourite, stack) &&
           stack->marks.enchant >= favourite->marks.enchant;
}

/* Its place in the pack, or -1. Of two alike, the one that is worn. */
static int find_favourite(const View *view, const HabitMemory *memory, GearSlot slot)
{
    const Pack *pack = &view->player.pack;
    int found = -1;

    for (int i = 0; i < pack->stack_count; i++)
        if (view->rules->items[pack->stacks[i].kind].slot == slot && is_favourite(view, memory, &pack->stacks[i]) &&
            (found < 0 || pack->stacks[i].worn))
            found = i;
    return found;
}

Stack usual_gear(const View *view, const HabitMemory *memory, GearSlot slot)
{
    const int favourite = find_favourite(view, memory, slot);
    const int place = favourite >= 0 ? favourite : pack_find_worn(view->rules, &view->player.pack, slot);

    return place >= 0 ? view->player.pack.stacks[place] : (Stack){0};
}

static bool should_wear(const Choice *choice, int place)
{
    const View *view = choice->view;
    const Favourites *favourites = &choice->memory->favourites;
    const Stack *stack = &view->player.pack.stacks[place];
    const GearSlot slot = view->rules->items[stack->kind].slot;

    if (!slot || stack->worn || (favourites->slots & bit(slot) && !favourites->pieces[slot].kind))
        return false;
    const int favourite = find_favourite(view, choice->memory, slot);

    return favourite >= 0 ? favourite == place : gear_advantage(view, stack) > 0;
}

static bool wear_best(Choice *choice)
{
    for (int i = 0; i < choice->view->player.pack.stack_count; i++)
        if (should_wear(choice, i) && propose(choice, command_with(VERB_EQUIP, i + 1, NO_DIRECTION)))
            return true;
    return false;
}

static bool take_what_lies_here(Choice *choice)
{
    const View *view = choice->view;

    for (const Item *item = view->items; item < view->items + view->item_count; item++) {
        const Stack stack = item_stack(item);
        Amount least = 0;

        if (!point_equal(item->at, view->player.actor.at) || !view->rules->items[item->kind].carried)
            continue;
        const bool is_wanted = is_favourite(view, choice->memory, &stack) &&
                               find_favourite(view, choice->memory, view->rules->items[item->kind].slot) < 0;
        const Amount worth = is_wanted ? ESSENTIAL - 1 : keeping_worth(view, &stack);

        if (worth <= 100)
            continue;
        if (pack_has_room(view->rules, &view->player.pack, stack))
            return propose(choice, command_of(VERB_PICKUP));
        const int place = least_wanted(view, &least);

        if (least < worth)
            return propose(choice, command_with(VERB_DROP, place + 1, NO_DIRECTION));
    }
    return false;
}

bool tend_pack(Choice *choice)
{
    HabitMemory *memory = choice->memory;

    if (choice->bot->without == WITHOUT_GEAR)
        return false;
    if (!point_equal(memory->pack_actions_at, choice->view->player.actor.at))
        memory->pack_actions = 0;
    memory->pack_actions_at = choice->view->player.actor.at;
    /* A pickup takes all that lies here, so a full pack could be shuffled for ever. */
    if (memory->pack_actions >= MAX_PACK_ACTIONS || !(wear_best(choice) || take_what_lies_here(choice)))
        return false;
    memory->pack_actions++;
    return true;
}

bool draw_best_weapon(Choice *choice)
{
    const View *view = choice->view;
    const Sighting *target = choice->odds.target;
    const Pack *pack = &view->player.pack;
    const Stack worn = worn_in(view, GEAR_WEAPON);
    const Amount rate = weapon_rate(view, &worn, target->resist);
    /* Within reach of a blow, the change costs a turn, and must save more than one. */
    const Amount blows = between(1, 100, target->forecast.blows);
    const bool pressed = choice->odds.next_blows > 0;
    const bool favoured = is_favourite(view, choice->memory, &worn);
    Amount best = pressed ? amount_scale(rate, 2 * blows, at_least(1, 2 * blows - 3)) : percent_of(rate, SWAP_PERCENT);
    bool found = false;

    if (choice->bot->without == WITHOUT_GEAR || choice->bot->last.verb == VERB_EQUIP || (pressed && blows < 3) ||
        (!pressed && gap_to(view, target) > SWAP_GAP) || !is_hunting(target->mind))
        return false;
    for (int i = 0; i < pack->stack_count; i++) {
        const Stack *stack = &pack->stacks[i];

        if (view->rules->items[stack->kind].slot != GEAR_WEAPON || stack->worn ||
            weapon_rate(view, stack, target->resist) <= best ||
            (favoured && unresisted_percent(&view->rules->items[stack->kind].attack, target->resist) <=
                             unresisted_percent(&view->rules->items[worn.kind].attack, target->resist)) ||
            !propose(choice, command_with(VERB_EQUIP, i + 1, NO_DIRECTION)))
            continue;
        best = weapon_rate(view, stack, target->resist);
        found = true;
    }
    return found;
}
