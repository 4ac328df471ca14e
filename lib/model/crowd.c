#include "model/crowd.h"

#include "base/buffer.h"

/* Building a map costs about as much as searches that reach every cell so many times. */
enum { BUILD_WORK = 2 };

static CrowdMap *find_map(Crowd *crowd, const PathQuery *query, int walker_class)
{
    for (int i = 0; i < crowd->map_count; i++)
        if (crowd->maps[i].walker_class == walker_class)
            return &crowd->maps[i];
    if (crowd->work < BUILD_WORK * (int)size_cells(query->size) || crowd->map_count == MAX_CROWD_MAPS)
        return NULL;
    CrowdMap *map = &crowd->maps[crowd->map_count++];

    *map = (CrowdMap){map->costs ? map->costs : allocate(sizeof(CostMap)), walker_class, crowd->change_count};
    cost_map_build(map->costs, query);
    crowd->work = 0;
    return map;
}

const CostMap *crowd_costs(Crowd *crowd, const PathQuery *query, int walker_class)
{
    if (!point_equal(crowd->goal, query->goal))
        crowd_forget(crowd);
    crowd->goal = query->goal;
    CrowdMap *map = find_map(crowd, query, walker_class);

    if (!map)
        return NULL;
    for (; map->changes_seen < crowd->change_count; map->changes_seen++) {
        const Point point = point_of(query->size, crowd->changes[map->changes_seen]);
        cost_map_change(map->costs, point, query->cost(query->context, point));
    }
    cost_map_settle(map->costs, query->from);
    return map->costs;
}

void crowd_free(Crowd *crowd)
{
    for (int i = 0; crowd && i < MAX_CROWD_MAPS; i++)
        free(crowd->maps[i].costs);
    free(crowd);
}
