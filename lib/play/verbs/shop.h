#pragma once

#include "model/game.h"

Amount ware_price(const Game *game, int ware);
