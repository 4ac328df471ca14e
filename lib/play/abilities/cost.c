#include "play/abilities/cost.h"

#include "model/pack.h"
#include "play/combat/counters.h"
#include "play/tell.h"

static Refusal check_cost(const Game *game, const Actor *payer, const Cost *cost, int amount, Price *price)
{
    const Player *player = &game->run.player;

    if (cost->kind == COST_COUNTER)
        return payer->counters[cost->entry] >= amount ? ACCEPTED : REFUSED_COST;
    if (cost->kind == COST_HP) {
        price->hp += amount;
        return price->hp < payer->hp ? ACCEPTED : REFUSED_LOW_HP;
    }
    if (!is_player(payer))
        return ACCEPTED;
    if (cost->kind == COST_MP) {
        price->mp += amount;
        return price->mp <= player->mp ? ACCEPTED : REFUSED_LOW_MP;
    }
    if (cost->kind == COST_GOLD)
        return amount <= player->gold ? ACCEPTED : REFUSED_LOW_GOLD;
    return amount <= pack_count(&player->pack, cost->entry) ? ACCEPTED : REFUSED_COST;
}

/* What the costs before this one have asked of the same purse. HP and MP are summed in the price. */
static int same_before(const Rules *rules, Slice costs, int place, int row)
{
    const Cost *cost = &rules->costs[place];
    int sum = 0;

    if (cost->kind == COST_HP || cost->kind == COST_MP)
        return 0;
    for (int i = costs.first; i < place; i++)
        if (rules->costs[i].kind == cost->kind && rules->costs[i].entry == cost->entry)
            sum += rules->costs[i].amount[row];
    return sum;
}

Refusal costs_check(const Game *game, const Actor *payer, Slice costs, int row, Price *price)
{
    Refusal first = ACCEPTED;

    FOR_EACH_IN (place, costs) {
        const Cost *cost = &game->rules->costs[place];
        const Refusal refusal =
            check_cost(game, payer, cost, cost->amount[row] + same_before(game->rules, costs, place, row), price);
        first = first ? first : refusal;
    }
    return first;
}

void costs_pay(Game *game, const Actor *payer, Slice costs, int row, Price price)
{
    Player *player = &game->run.player;
    Actor *actor = actor_of(game, payer);

    actor->hp -= price.hp;
    player->mp -= price.mp;
    FOR_EACH_IN (place, costs) {
        const Cost *cost = &game->rules->costs[place];
        const int amount = cost->amount[row];
        if (cost->kind == COST_COUNTER)
            counter_set(game, actor, cost->entry, actor->counters[cost->entry] - amount);
        else if (cost->kind == COST_GOLD && is_player(payer))
            player->gold = at_least(0, player->gold - amount);
        else if (cost->kind == COST_ITEM && is_player(payer))
            game_tell(game, (Event){.type = EVENT_LOSE,
                                    .item = cost->entry,
                                    .amount = pack_take_kind(&player->pack, cost->entry, amount)});
    }
}

void costs_tell(Game *game, Slice costs, int row)
{
    FOR_EACH_IN (place, costs) {
        const Cost *cost = &game->rules->costs[place];
        if (cost->kind != COST_COUNTER && cost->kind != COST_ITEM && cost->amount[row])
            game_tell(game, (Event){.type = EVENT_PAY, .purse = (int)cost->kind + 1, .amount = cost->amount[row]});
    }
}
