/* What a blow, a shot or a skill would do. */
#pragma once

#include "model/event.h"
#include "model/floor.h"

typedef struct {
    int id;
    Amount damage;
    bool kills;
    int chance;
} PreviewTarget;

typedef struct {
    Means by;
    int hazard, move;
    Amount damage;
    bool deadly;
} Risk;

typedef struct {
    Amount hp_cost, mp_cost;
    bool lands, lands_unseen, one_at_random;
    int hazard; /* that it would leave */
    bool catches_player;
    bool stunned; /* the turn would be lost */
    Point landing;
    int tile_count, target_count;
    PreviewTarget targets[MAX_ENEMIES];
    Point tiles[MAX_CELLS];
} Preview;
