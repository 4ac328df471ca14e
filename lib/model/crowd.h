/* Working memory that lets a crowd of chasers share one search of the map. It never changes where they go. */
#pragma once

#include "grid/cost_map.h"

enum { MAX_CROWD_MAPS = 16, MAX_CROWD_CHANGES = 4 * MAX_CELLS };

typedef struct {
    CostMap *costs;
    int walker_class; /* those of one class pay alike for every tile */
    int changes_seen;
} CrowdMap;

/* It holds for one goal. Zeroed, it is ready. */
typedef struct {
    Point goal;
    int work; /* of the single searches for that goal */
    int map_count, change_count;
    CrowdMap maps[MAX_CROWD_MAPS];
    uint16_t changes[MAX_CROWD_CHANGES]; /* cells whose cost may have changed */
} Crowd;

static inline void crowd_forget(Crowd *crowd)
{
    crowd->work = crowd->map_count = crowd->change_count = 0;
}

static inline void crowd_note_change(Crowd *crowd, int cell)
{
    if (crowd->change_count == MAX_CROWD_CHANGES)
        crowd_forget(crowd);
    if (crowd->map_count)
        crowd->changes[crowd->change_count++] = (uint16_t)cell;
}

/* The costs for a query, brought up to date; or NULL while single searches are still the cheaper way. */
const CostMap *crowd_costs(Crowd *crowd, const PathQuery *query, int walker_class);
void crowd_free(Crowd *crowd);
