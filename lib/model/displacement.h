/* Where a plain blow would leave the player, and one enemy that it strikes. */
#pragma once

#include "base/amount.h"
#include "model/command.h"

enum { MAX_DISPLACEMENTS = 16 };

typedef struct {
    Direction direction;
    int enemy;
    bool moves_player, moves_enemy;
    Point landing, enemy_landing;
    Amount damage; /* in the rest of that turn, to a player whom it has moved */
} Displacement;
