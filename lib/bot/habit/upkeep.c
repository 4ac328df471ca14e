/* The habit policy between fights: it shops, crafts and rests. */
#include "bot/habit/habits.h"
#include "model/formula.h"
#include "model/gain.h"
#include "model/pack.h"

enum {
    RATE_SCALE = 1000,
    WORTH_OF_FULL_HP = 40 * WORTH_OF_A_PERCENT,
    WEAK_PERCENT = 50,
    LOW_FOOD_PERCENT = 30,
    SETTLE_PERCENT = 85,
    CRAFT_GAIN_PERCENT = 3,
    AMPLE_FOOD_PERCENT = 35,
    FIT_PERCENT = 90,
    LEAN_FIT_PERCENT = 70
};

static bool is_before_boss(const View *view)
{
    Point stairs;

    return is_boss_floor(view->rules, view->floor) && !map_find(view->map, TILE_STAIRS, &stairs);
}

static bool has_food_for(const View *view, int percent_of_a_belly)
{
    return food_in_hand(view) >= percent_of(view->rules->hunger.most_food, percent_of_a_belly);
}

static Amount ware_worth(const View *view, const Ware *ware)
{
    const Actor *actor = &view->player.actor;
    const Appraisal appraisal = appraise_hook(view, ware->steps, 0);
    Amount worth = gain_worth(view, &ware->gives) + appraisal.lasting;

    if (ware->item)
        worth += item_worth(view, ware->item);
    if (!wounds_mend(view))
        worth += amount_scale(at_most(appraisal.healing, actor->max_hp - actor->hp), WORTH_OF_FULL_HP, actor->max_hp) -
                 amount_scale(appraisal.self_harm, WORTH_OF_FULL_HP, actor->max_hp);
    FOR_EACH_IN (place, ware->steps)
        if (step_at(view->rules, place)->kind == STEP_GIVE_ITEM)
            worth += item_worth(view, step_at(view->rules, place)->entry) - WORTH_OF_A_PERCENT;
    return appraisal.self_harm * 3 > view->player.actor.hp ? 0 : at_least(0, worth);
}

static bool is_needed(const Choice *choice, const Ware *ware)
{
    const View *view = choice->view;
    const Gain *gives = &ware->gives;
    const bool heals = gain_only_heals(gives) || appraise_hook(view, ware->steps, 0).healing;

    if (gives->food)
        return choice->bot->without != WITHOUT_FOOD && !has_food_for(view, LOW_FOOD_PERCENT);
    return heals && !view->rules->recovery.resting && !view->rules->recovery.safe &&
           hp_percent(view) < (is_before_boss(view) ? 90 : 60);
}

bool spend_gold(Choice *choice)
{
    const View *view = choice->view;
    const Offer *chosen = NULL;
    Amount best_rate = 0;
    Amount chosen_rate = 0;

    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++) {
        const Ware *ware = &view->rules->wares[offer->ware];
        const Amount rate = amount_scale(ware_worth(view, ware), RATE_SCALE, at_least(1, offer->price));
        const bool affordable = offer->price <= view->player.gold;

        if (affordable && is_needed(choice, ware) && propose(choice, command_with(VERB_BUY, offer->ware, NO_DIRECTION)))
            return true;
        best_rate = at_least(best_rate, rate);
        if (affordable && rate > chosen_rate) {
            chosen_rate = rate;
            chosen = offer;
        }
    }
    if (view->place == PLACE_SHOP)
        choice->bot->going_rate = view->start_room.w ? best_rate : 0;
    /* Where each floor has its shop it saves up for better value, less so with a boss next door. */
    return chosen && chosen_rate >= percent_of(choice->bot->going_rate, is_before_boss(view) ? 60 : SETTLE_PERCENT) &&
           propose(choice, command_with(VERB_BUY, chosen->ware, NO_DIRECTION));
}

bool can_afford_at(const View *view, Place place)
{
    for (int ware = 1; ware <= rules_count(view->rules, CATALOG_WARES); ware++)
        if (view->rules->wares[ware].place == place && view->rules->wares[ware].price <= view->player.gold)
            return true;
    return false;
}

static bool meets_evaders(const View *view)
{
    for (int kind = 1; kind <= rules_count(view->rules, CATALOG_ENEMIES); kind++)
        if (is_evasive(view->rules, kind) && spawn_weight(&view->rules->enemies[kind].spawn, view->floor))
            return true;
    return false;
}

static bool is_worth_making(const Choice *choice, const Recipe *recipe)
{
    const View *view = choice->view;
    const ItemKind *kind = &view->rules->items[recipe->makes];
    const Stack made = stack_of(view->rules, recipe->makes, 1);
    const Pack *pack = &view->player.pack;

    if (!recipe->makes)
        return gain_is_for_good(&recipe->gives);
    if (pack_find(pack, recipe->makes) >= 0 || (kind->slot && choice->bot->without == WITHOUT_GEAR))
        return false;
    if (kind->slot == GEAR_AMMO)
        return meets_evaders(view) && pack_find_worn(view->rules, pack, GEAR_BOW) >= 0 &&
               pack_find_worn(view->rules, pack, GEAR_AMMO) < 0;
    if (kind->slot)
        return gear_advantage(view, &made) > CRAFT_GAIN_PERCENT * WORTH_OF_A_PERCENT;
    const Appraisal use = appraise_item(view, &made);

    return use.cures || use.lasting || (use.food && choice->bot->without != WITHOUT_FOOD && !has_food_for(view, 10));
}

bool make_something(Choice *choice)
{
    const Rules *rules = choice->view->rules;

    if (choice->bot->without == WITHOUT_CRAFTING)
        return false;
    for (int entry = 1; entry <= rules_count(rules, CATALOG_RECIPES); entry++)
        if (pack_check_recipe(rules, &choice->view->player.pack, &rules->recipes[entry]) == ACCEPTED &&
            is_worth_making(choice, &rules->recipes[entry]) &&
            propose(choice, command_with(VERB_CRAFT, entry, NO_DIRECTION)))
            return true;
    return false;
}

static bool fetch_healing(Choice *choice)
{
    const View *view = choice->view;
    int nearest = MAX_CELLS;

    for (const Item *item = view->items; item < view->items + view->item_count; item++) {
        const ItemKind *kind = &view->rules->items[item->kind];
        const int gap = distance(item->at, view->player.actor.at);

        if (!kind->carried && gain_only_heals(&kind->gives) && gap > 0 && gap < nearest &&
            propose(choice, travel_to(item->at)))
            nearest = gap;
    }
    return nearest < MAX_CELLS;
}

static bool wants_shop(const Choice *choice)
{
    const View *view = choice->view;
    const Amount gold = view->player.gold;

    if (!gold || gold == choice->bot->memory.shopped_with)
        return false;
    return is_safe(view) || (!view->rules->recovery.resting && gold >= price_of_healing(view->rules) &&
                             hp_percent(view) < (is_before_boss(view) ? 80 : WEAK_PERCENT));
}

/* Whether time alone would make a skill ready. */
static bool lacks_skills(const View *view)
{
    const Player *player = &view->player;

    for (const Skill *skill = player->skills; skill < player->skills + player->skill_count; skill++)
        if (skill->slot && !ready_slot(view, skill) &&
            view->rules->skills[skill->kind].mp[skill->level - 1] <= player->max_mp)
            return true;
    return false;
}

bool recover_by_habit(Choice *choice)
{
    const View *view = choice->view;
    const Rules *rules = view->rules;
    const bool has_time = has_food_for(view, AMPLE_FOOD_PERCENT) || (is_before_boss(view) && has_food_for(view, 10));
    Point shop;

    if (wants_shop(choice) && map_find(view->map, TILE_SHOP, &shop) && propose(choice, travel_to(shop)))
        return true;
    if (hp_percent(view) < 80 && fetch_healing(choice))
        return true;
    if (rules->hunger.most_food && !view->player.food)
        return false;
    const bool mends = is_safe(view) ? rules->recovery.safe : rules->recovery.resting;
    const bool hurt = mends && hp_percent(view) < (is_before_boss(view) || (is_safe(view) && has_time) ? 100
                                                   : has_time                                          ? FIT_PERCENT
                                                              : LEAN_FIT_PERCENT);

    if (has_time)
        return (hurt || lacks_skills(view)) && propose(choice, command_of(VERB_REST));
    /* Rest would also wait for MP and wounds, which food is too scarce for. */
    return hurt && propose(choice, command_of(VERB_WAIT));
}
