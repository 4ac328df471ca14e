/*
 * Cheapest costs to one goal, mended as single cells change, and only as far as each asker needs.
 * It is Koenig and Likhachev's D* Lite.
 */
#pragma once

#include "grid/path.h"

enum { NO_WAY = INT32_MAX / 2, COST_HEAP_SIZE = 3 * MAX_CELLS };

typedef struct {
    Size size;
    int goal;
    Point asker;
    int drift; /* how far the askers have moved, which is added to new keys in place of raising the old */
    uint8_t entry[MAX_CELLS];   /* the cost of stepping onto each cell, or STEP_CLOSED */
    int32_t to_goal[MAX_CELLS]; /* or NO_WAY */
    int32_t best[MAX_CELLS];    /* what its neighbours make that; a cell waits in the heap while the two differ */
    int waiting;
    uint64_t heap[COST_HEAP_SIZE];
} CostMap;

/* Takes the size, the goal and the costs from the query. */
void cost_map_build(CostMap *map, const PathQuery *query);
void cost_map_change(CostMap *map, Point point, int entry);
/* Makes to_goal exact on every cheapest way from this point, and returns the cost of those. */
int cost_map_settle(CostMap *map, Point from);
/* The cost of the way that starts with a step onto this point, or NO_WAY. */
int cost_map_through(const CostMap *map, Point point);
