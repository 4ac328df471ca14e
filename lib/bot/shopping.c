/* The careful policy at the shop and the library. */
#include "bot/policy.h"

#include "model/gain.h"

enum { MILLION = 1000000, HEAL_BELOW_PERCENT = 60, TOP_UP_PERCENT = 90, SETTLE_PERCENT = 75 };

Amount price_of_healing(const Rules *rules)
{
    Amount price = AMOUNT_MAX;

    for (int ware = 1; ware <= rules_count(rules, CATALOG_WARES); ware++)
        if (rules->wares[ware].place == PLACE_SHOP && gain_only_heals(&rules->wares[ware].gives))
            price = at_most(price, rules->wares[ware].price);
    return price;
}

/* A fight is won by damage times staying power, so a change is worth its share of either, in millionths. */
static Amount change_worth(const View *view, const Change *change)
{
    const CombatRules *combat = &view->rules->combat;
    const Amount step = at_least(0, change->after - change->before);

    switch (change->figure) {
    case FIGURE_ATTACK:
    case FIGURE_MAX_HP:
        return amount_scale(step, MILLION, at_least(1, change->before));
    case FIGURE_DEFENSE:
        return amount_scale(step, MILLION * 7 / 10, change->before + combat->player.guard + combat->player.soak);
    case FIGURE_MELEE_BONUS:
        return amount_scale(step, MILLION * 6 / 10, at_least(1, change->before + combat->melee_percent));
    case FIGURE_RANGED_BONUS:
        return amount_scale(step, MILLION * 5 / 10, at_least(1, change->before + combat->shot_percent));
    default:
        return 0;
    }
}

static Amount rate_of(const View *view, const Offer *offer)
{
    Amount worth = 0;

    for (int i = 0; i < offer->change_count; i++)
        worth = amount_add(worth, change_worth(view, &offer->changes[i]));
    /* A level that is bought makes every later one dearer in experience. */
    return (view->rules->wares[offer->ware].gives.levels ? worth * 2 / 3 : worth) / at_least(1, offer->price);
}

static bool is_needed(const Bot *bot, const View *view, const Gain *gives, bool boss)
{
    if (gives->food)
        return bot->without != WITHOUT_FOOD && food_in_hand(view) < view->rules->hunger.most_food / 2;
    return gain_only_heals(gives) && !view->rules->recovery.safe &&
           hp_percent(view) < (boss ? TOP_UP_PERCENT : HEAL_BELOW_PERCENT);
}

bool buy_something(Bot *bot, const View *view, Command *command)
{
    const bool boss = is_boss_floor(view->rules, view->floor) && view->enemies_left > 0;
    const Amount reserve = boss ? 0 : at_most(view->player.gold / 4, price_of_healing(view->rules));
    Amount best_rate = 0;
    Amount chosen_rate = 0;

    for (int i = 0; i < view->offer_count; i++) {
        const Offer *offer = &view->offers[i];
        const Amount rate = rate_of(view, offer);

        if (offer->price <= view->player.gold && is_needed(bot, view, &view->rules->wares[offer->ware].gives, boss)) {
            *command = command_with(VERB_BUY, offer->ware, NO_DIRECTION);
            return true;
        }
        best_rate = at_least(best_rate, rate);
        if (rate > chosen_rate && offer->price <= view->player.gold - reserve) {
            chosen_rate = rate;
            *command = command_with(VERB_BUY, offer->ware, NO_DIRECTION);
        }
    }
    if (view->place == PLACE_SHOP)
        bot->going_rate = best_rate;
    /* It saves up for much better value, but not with a boss next door. */
    return chosen_rate > 0 && (boss || chosen_rate * 100 >= bot->going_rate * SETTLE_PERCENT);
}
