/* What an ability, or a step that pays, costs. */
#pragma once

#include "model/game.h"

typedef struct {
    Amount hp, mp;
} Price;

/* Adds the HP and MP that the costs come to, to those in `price`, and judges the whole. */
Refusal costs_check(const Game *game, const Actor *payer, Slice costs, int row, Price *price);
/* `price` is what costs_check() came to. */
void costs_pay(Game *game, const Actor *payer, Slice costs, int row, Price price);
/* Tells of the HP, MP and gold that the player has paid. Counters and items have events of their own. */
void costs_tell(Game *game, Slice costs, int row);
