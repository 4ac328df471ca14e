/* What a blow, a shot or a skill would do. */
#pragma once

#include "model/floor.h"

typedef struct {
    int id;
    Amount damage;
    bool kills;
    int chance;
} PreviewTarget;

typedef struct {
    Amount hp_cost, mp_cost;
    bool lands, lands_unseen, one_at_random;
    int hazard; /* that it would leave */
    bool catches_player;
    Point landing;
    int tile_count, target_count;
    PreviewTarget targets[MAX_ENEMIES];
    Point tiles[MAX_CELLS];
} Preview;
