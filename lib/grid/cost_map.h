/* The cheapest cost from every cell to one goal, kept true as the cost of single cells changes. */
#pragma once

#include "grid/path.h"

enum { NO_WAY = INT32_MAX / 2 };

typedef struct {
    Size size;
    int goal;
    uint8_t entry[MAX_CELLS];   /* the cost of stepping onto each cell, or STEP_CLOSED */
    int32_t to_goal[MAX_CELLS]; /* or NO_WAY */
    int waiting;
    uint64_t heap[5 * MAX_CELLS]; /* a cost above a cell */
    uint16_t lost[MAX_CELLS];
} CostMap;

/* Takes the size, the goal and the costs from the query. */
void cost_map_build(CostMap *map, const PathQuery *query);
void cost_map_change(CostMap *map, Point point, int entry);
/* The cost of the way that starts with a step onto this point, or NO_WAY. */
int cost_map_through(const CostMap *map, Point point);
