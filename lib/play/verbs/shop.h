#pragma once

#include "model/game.h"

Amount ware_price(const Game *game, int ware);
bool ware_is_in_stock(const Game *game, int ware);
