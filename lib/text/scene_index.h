/* The lists of a state by tile, and its enemies by id, so that no look-up costs a pass over a list. */
#pragma once

#include "base/buffer.h"
#include "json/value.h"

#define LAYERS(X) \
    X(LAYER_ITEMS, "items") X(LAYER_HAZARDS, "hazards") X(LAYER_ENEMIES, "enemies") X(LAYER_THREATS, "threats")
typedef enum { LAYERS(AS_ENUM) LAYER_COUNT } Layer;

/* A layer's name is that of its list in a state, and of its catalog in a legend. */
extern const char *const LAYER_NAMES[];

typedef struct {
    Amount id;
    const json_t *enemy;
    int mark; /* how many before it have announced a move */
} EnemyById;

/* It borrows from the state. Zeroed, it is empty. */
typedef struct {
    Size size;
    Point player;
    Rect start_room;
    Bytes *tiles, *visible;             /* size.height rows of each */
    const json_t **things[LAYER_COUNT]; /* by cell; NULL for an empty list */
    EnemyById *enemies;                 /* sorted */
    size_t enemy_count;
} SceneIndex;

SceneIndex index_build(const json_t *state);
void index_free(SceneIndex *index);
const json_t *index_thing_at(const SceneIndex *index, Layer layer, Point point);
const json_t *index_enemy(const SceneIndex *index, Amount id);

/* An enemy's place among those that have announced a move, from 0. */
int index_mark(const SceneIndex *index, Amount id);
