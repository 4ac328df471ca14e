/* The shop and the library. */
#include "play/verbs/shop.h"

#include "model/formula.h"
#include "model/gain.h"
#include "model/pack.h"
#include "play/abilities/hooks.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/verbs/carry.h"
#include "play/world/identify.h"
#include "play/world/world.h"

Amount ware_price(const Game *game, int ware)
{
    return amount_add(game->rules->wares[ware].price, game->run.price_rises[ware]);
}

/* The draw is made again at each asking, from the floor's own stream, so nothing need be saved. */
static bool is_drawn(const Game *game, int ware)
{
    const Rules *rules = game->rules;
    const int count = rules_count(rules, CATALOG_WARES);
    Random random = random_stream(game->run.seed.number, "wares", game->floor.number);
    int weights[MAX_ENTRIES + 1] = {0};

    for (int i = 1; i <= count; i++)
        weights[i] = rules->wares[i].place == rules->wares[ware].place
                         ? spawn_weight(&rules->wares[i].spawn, game->floor.number)
                         : 0;
    for (int left = rules->floors.wares; left > 0 && weights[ware]; left--) {
        const int drawn = random_weighted(&random, weights, count + 1);
        if (drawn == ware)
            return true;
        weights[drawn] = 0;
    }
    return false;
}

bool ware_is_in_stock(const Game *game, int ware)
{
    const Ware *entry = &game->rules->wares[ware];
    const Actor *player = &game->run.player.actor;
    const bool was_shown = game->stocked_floor == game->floor.number && game->stocked_place == entry->place;

    if (game->run.sold_out[ware] || (entry->spawn.count && !was_shown && !is_drawn(game, ware)))
        return false;
    return conditions_hold(game, entry->only_if, &(Situation){.self = player, .point = player->at},
                           subject_of(player, player->at));
}

Refusal plan_buy(const Game *game, const Command *command, Plan *plan)
{
    const Ware *ware = &game->rules->wares[command->number];
    const Player *player = &game->run.player;
    const bool is_plain = !ware->steps.count && !ware->item;

    (void)plan;
    if (!command->number || ware->place != player_place(game) || !ware_is_in_stock(game, command->number))
        return REFUSED_NOT_SOLD_HERE;
    if (is_plain && gain_only_heals(&ware->gives) && player->actor.hp == player->actor.max_hp)
        return REFUSED_FULL_HP;
    if (is_plain && gain_would_be_wasted(game->rules, player, &ware->gives) &&
        is_corrected(game, CORRECTION_USELESS_WARES))
        return REFUSED_NO_USE;
    return player->gold < ware_price(game, command->number) ? REFUSED_LOW_GOLD : ACCEPTED;
}

void perform_buy(Game *game, const Command *command, Plan *plan)
{
    const Ware *ware = &game->rules->wares[command->number];
    const Amount price = ware_price(game, command->number);
    const Event event = {.type = EVENT_BUY, .entry = command->number, .amount = price};

    (void)plan;
    game->run.player.gold -= price;
    game->run.price_rises[command->number] =
        amount_add(percent_of(price, ware->price_percent), ware->price_step) - ware->price;
    game_tell(game, event);
    game->run.sold_out[command->number] = ware->once;
    reward_gain(game, &ware->gives, 1, event);
    if (ware->item) {
        item_identify(game, ware->item);
        carry_receive(game, stack_of(game->rules, ware->item, game->rules->items[ware->item].count.most));
    }
    steps_take_for(game, ware->steps, &game->run.player.actor, NULL);
}
