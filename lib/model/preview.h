/* What a blow, a shot or a skill would do. */
#pragma once

#include "model/event.h"
#include "model/floor.h"

typedef struct {
    int id;
    Amount damage;
    bool kills;
    int chance;
    bool moved;
    Point landing;
} PreviewTarget;

typedef struct {
    Means by;
    int hazard, move, tile;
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
    bool rehearsed, certain; /* it has an outcome; and nothing in that is left to chance or unseen */
    Amount damage_after;     /* of a rehearsed one: what the rest of the turn would do to the player */
    bool aimable;
    int tile_count, target_count, reach_count;
    PreviewTarget targets[MAX_ENEMIES];
    Point tiles[MAX_CELLS];
    Point reach[MAX_CELLS];
    Events outcome; /* whoever owns the preview frees its list */
} Preview;
