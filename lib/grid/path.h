/* Cheapest four-way paths over a grid and a cost. */
#pragma once

#include "grid/point.h"

#include <stdint.h>

enum { STEP_CLOSED = 0, MAX_STEP_COST = 62 };

typedef struct {
    Size size;
    Point from;
    Point goal;                                        /* where to go, unless there is an `is_goal` */
    bool (*is_goal)(const void *context, Point point); /* go to the nearest such point instead */
    int (*cost)(const void *context, Point point);     /* of stepping onto a point */
    const void *context;
    int budget; /* give up on paths that cost more; 0 is no limit */
    /* If known, each cell's cost to the goal, exact on every cheapest way. It only saves work: the path found is the
     * same. */
    const int32_t *to_goal;
} PathQuery;

typedef struct {
    uint32_t search; /* which search last reached it, so that nothing needs clearing */
    int cost;
    uint8_t came_by;
} PathNode;

typedef struct {
    uint8_t x, y;
    int cost, next;
} PathLead;

/* Working memory, and the last path found. Zeroed, it is ready. */
typedef struct {
    Point end;
    int length, cost;
    int work;                 /* the cells reached */
    uint8_t steps[MAX_CELLS]; /* Directions */

    uint32_t search;
    PathNode nodes[MAX_CELLS];
    PathLead leads[2 * MAX_CELLS + 2];
} Path;

bool path_find(Path *path, const PathQuery *query);
