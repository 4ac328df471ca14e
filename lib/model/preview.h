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
    bool lands, one_at_random;
    Point landing;
    int tile_count, target_count;
    PreviewTarget targets[MAX_ENEMIES];
    Point tiles[MAX_CELLS];
} Preview;
