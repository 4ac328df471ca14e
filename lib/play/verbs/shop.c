/* The shop and the library. */
#include "play/verbs/shop.h"

#include "model/gain.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/world/world.h"

Amount ware_price(const Game *game, int ware)
{
    return amount_add(game->rules->wares[ware].price, game->run.price_rises[ware]);
}

Refusal plan_buy(const Game *game, const Command *command, Plan *plan)
{
    const Ware *ware = &game->rules->wares[command->number];
    const Player *player = &game->run.player;

    (void)plan;
    if (!command->number || ware->place != player_place(game))
        return REFUSED_NOT_SOLD_HERE;
    if (gain_only_heals(&ware->gives) && player->actor.hp == player->actor.max_hp)
        return REFUSED_FULL_HP;
    if (gain_would_be_wasted(game->rules, player, &ware->gives) && is_corrected(game, CORRECTION_USELESS_WARES))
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
    reward_gain(game, &ware->gives, 1, event);
}
