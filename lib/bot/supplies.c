/* The careful policy's food, potions, scrolls and crafting. */
#include "bot/policy.h"
#include "model/gain.h"
#include "model/pack.h"

enum { FIT_TO_TASTE = 70, ARROWS_TO_KEEP = 8, LONG_AILMENT = 25, DESPERATE_PERCENT = 40 };

Amount food_in_hand(const View *view)
{
    const Pack *pack = &view->player.pack;
    Amount food = view->player.food;

    for (int i = 0; i < pack->stack_count; i++)
        food =
            amount_add(food, amount_times(pack->stacks[i].count, view->rules->items[pack->stacks[i].kind].gives.food));
    return food;
}

static bool is_ailment(const EffectKind *effect)
{
    int balance = 0;

    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        balance += effect->modifiers.traits[trait];
    return balance < 0 || effect->damage.base > 0 || effect->damage_percent > 0 || effect->mechanism == EFFECT_STUN;
}

static bool is_noxious(const Rules *rules, const ItemKind *kind)
{
    return (kind->effect && is_ailment(&rules->effects[kind->effect])) || rules->hazards[kind->attack.leaves].effect;
}

static bool would_cure(const View *view, const ItemKind *kind)
{
    const Actor *player = &view->player.actor;

    for (int i = 0; i < kind->cures.count; i++) {
        const int held = effect_of_kind(player, kind->cures.list[i]);
        if (held >= 0 && (player->effects[held].turns > LONG_AILMENT ||
                          (player->effects[held].amount > 1 && hp_percent(view) < DESPERATE_PERCENT)))
            return true;
    }
    return false;
}

static bool is_allowed(const Bot *bot, const ItemKind *kind)
{
    return item_is_usable(kind) && !(bot->without == WITHOUT_UNKNOWN && (kind->look_of || kind->unknown_as)) &&
           !(bot->without == WITHOUT_FOOD && kind->gives.food);
}

bool holds_unknown(const View *view)
{
    for (int i = 0; i < view->player.pack.stack_count; i++)
        if (view->rules->items[view->player.pack.stacks[i].kind].look_of)
            return true;
    return false;
}

static bool is_useful_in_peace(const View *view, const ItemKind *kind)
{

    if (kind->look_of)
        return hp_percent(view) >= FIT_TO_TASTE;
    if (kind->magic == MAGIC_IDENTIFY && holds_unknown(view))
        return true;
    if (kind->gives.food)
        return view->player.food + kind->gives.food <= view->rules->hunger.most_food &&
               view->player.food * 3 < view->rules->hunger.most_food;
    return gain_is_for_good(&kind->gives) || would_cure(view, kind) || kind->magic == MAGIC_MAP;
}

static bool is_worth_making(const Bot *bot, const View *view, const Recipe *recipe)
{
    const ItemKind *kind = &view->rules->items[recipe->makes];
    const Pack *pack = &view->player.pack;
    const int held = pack_find(pack, recipe->makes);

    if (!recipe->makes)
        return gain_is_for_good(&recipe->gives);
    if (kind->slot == GEAR_AMMO)
        return bot->without != WITHOUT_GEAR && pack_find_worn(view->rules, pack, GEAR_AMMO) < 0 &&
               pack_find_worn(view->rules, pack, GEAR_BOW) >= 0 && recipe->count >= ARROWS_TO_KEEP;
    if (kind->slot)
        return bot->without != WITHOUT_GEAR && held < 0 && gear_gain(view, recipe->makes) > 0;
    if (kind->gives.food)
        return bot->without != WITHOUT_FOOD && food_in_hand(view) * 6 < view->rules->hunger.most_food;
    return held < 0 && would_cure(view, kind);
}

static bool craft(const Bot *bot, const View *view, Command *command)
{
    const Rules *rules = view->rules;

    if (bot->without == WITHOUT_CRAFTING)
        return false;
    for (int entry = 1; entry <= rules_count(rules, CATALOG_RECIPES); entry++) {
        const Recipe *recipe = &rules->recipes[entry];

        *command = command_with(VERB_CRAFT, entry, NO_DIRECTION);
        if (pack_check_recipe(rules, &view->player.pack, recipe) == ACCEPTED && is_worth_making(bot, view, recipe))
            return true;
    }
    return false;
}

bool use_supplies(const Bot *bot, const View *view, Command *command)
{
    const Pack *pack = &view->player.pack;

    for (int i = 0; i < pack->stack_count; i++) {
        const ItemKind *kind = &view->rules->items[pack->stacks[i].kind];
        *command = command_with(VERB_USE, i + 1, NO_DIRECTION);
        if (is_allowed(bot, kind) && is_useful_in_peace(view, kind))
            return true;
    }
    return craft(bot, view, command);
}

static bool is_useful_in_fight(const View *view, const Odds *odds, const ItemKind *kind)
{
    const Actor *player = &view->player.actor;
    const bool desperate =
        player->hp <= odds->next_blows && hp_percent(view) < DESPERATE_PERCENT + DESPERATE_PERCENT / 2;

    if (kind->gives.heal_percent || kind->gives.heal)
        return desperate &&
               percent_of(player->max_hp, kind->gives.heal_percent) + kind->gives.heal > threat_of(view, odds->target);
    if (kind->gives.food)
        return view->player.food == 0;
    if (kind->effect && !is_noxious(view->rules, kind))
        return odds->loss * 4 >= player->hp * 3 && effect_of_kind(player, kind->effect) < 0;
    return false;
}

bool use_supplies_in_fight(const Bot *bot, const View *view, const Odds *odds, Command *command)
{
    const Pack *pack = &view->player.pack;
    const Point at = view->player.actor.at;
    const int gap = gap_to(view, odds->target);
    int escape = 0;

    for (int i = 0; i < pack->stack_count; i++) {
        const ItemKind *kind = &view->rules->items[pack->stacks[i].kind];
        if (!is_allowed(bot, kind))
            continue;
        *command = command_with(VERB_USE, i + 1, NO_DIRECTION);
        if (is_useful_in_fight(view, odds, kind))
            return true;
        *command = command_with(VERB_THROW, i + 1, direction_toward(at, odds->target->at));
        if (kind->fragile && is_noxious(view->rules, kind) && odds->loss * 3 >= view->player.actor.hp &&
            !odds->target->effect_count && gap > kind->attack.blast + 1 && gap <= view->rules->pack.throw_range &&
            has_line_of_fire(view, at, odds->target->at))
            return true;
        escape = kind->magic == MAGIC_TELEPORT ? i + 1 : escape;
    }
    *command = command_with(VERB_USE, escape, NO_DIRECTION);
    return escape && view->player.actor.hp <= odds->next_blows && odds->loss >= view->player.actor.hp;
}
