#include "grid/cost_map.h"

#include "base/amount.h"

enum { CELL_BITS = 16 };

static void push(CostMap *map, int cell)
{
    const uint64_t entry = (uint64_t)map->to_goal[cell] << CELL_BITS | (uint64_t)cell;
    int place = map->waiting++;

    for (; place > 0 && map->heap[(place - 1) / 2] > entry; place = (place - 1) / 2)
        map->heap[place] = map->heap[(place - 1) / 2];
    map->heap[place] = entry;
}

static uint64_t pop(CostMap *map)
{
    const uint64_t least = map->heap[0];
    const uint64_t last = map->heap[--map->waiting];
    int place = 0;

    for (int child = 1; child < map->waiting; place = child, child = 2 * child + 1) {
        child += child + 1 < map->waiting && map->heap[child + 1] < map->heap[child];
        if (map->heap[child] >= last)
            break;
        map->heap[place] = map->heap[child];
    }
    map->heap[place] = last;
    return least;
}

static int list_neighbours(Size size, int cell, int neighbours[NO_DIRECTION])
{
    const Point point = point_of(size, cell);
    int count = 0;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (size_contains(size, point_step(point, direction, 1)))
            neighbours[count++] = cell_of(size, point_step(point, direction, 1));
    return count;
}

static int through(const CostMap *map, int cell)
{
    return map->entry[cell] == STEP_CLOSED ? NO_WAY : min_int(NO_WAY, map->entry[cell] + map->to_goal[cell]);
}

static int best_of_neighbours(const CostMap *map, int cell)
{
    int neighbours[NO_DIRECTION];
    int best = NO_WAY;

    for (int i = list_neighbours(map->size, cell, neighbours); i-- > 0;)
        best = min_int(best, through(map, neighbours[i]));
    return best;
}

/* Dijkstra's algorithm, from whatever waits in the heap. */
static void spread(CostMap *map)
{
    while (map->waiting) {
        const uint64_t entry = pop(map);
        const int cell = (int)(entry & (MAX_CELLS - 1));
        const int cost = through(map, cell);
        int neighbours[NO_DIRECTION];

        if ((int)(entry >> CELL_BITS) != map->to_goal[cell])
            continue;
        for (int i = list_neighbours(map->size, cell, neighbours); i-- > 0;)
            if (cost < map->to_goal[neighbours[i]]) {
                map->to_goal[neighbours[i]] = cost;
                push(map, neighbours[i]);
            }
    }
}

void cost_map_build(CostMap *map, const PathQuery *query)
{
    map->size = query->size;
    map->goal = cell_of(query->size, query->goal);
    for (Point point = {0, 0}; point.y < map->size.height; point.y++)
        for (point.x = 0; point.x < map->size.width; point.x++) {
            map->entry[cell_of(map->size, point)] = (uint8_t)query->cost(query->context, point);
            map->to_goal[cell_of(map->size, point)] = NO_WAY;
        }
    map->to_goal[map->goal] = 0;
    map->waiting = 0;
    push(map, map->goal);
    spread(map);
}

/* Adds to the lost cells those beside this one whose cost no neighbour accounts for any more. */
static int lose_dependants(CostMap *map, int cell, int lost)
{
    int neighbours[NO_DIRECTION];

    for (int i = list_neighbours(map->size, cell, neighbours); i-- > 0;) {
        const int next = neighbours[i];
        if (next != map->goal && best_of_neighbours(map, next) > map->to_goal[next]) {
            map->to_goal[next] = NO_WAY;
            map->lost[lost++] = (uint16_t)next;
        }
    }
    return lost;
}

void cost_map_change(CostMap *map, Point point, int entry)
{
    const int cell = cell_of(map->size, point);

    if (map->entry[cell] == entry)
        return;
    map->entry[cell] = (uint8_t)entry;
    int lost = lose_dependants(map, cell, 0);

    for (int i = 0; i < lost; i++)
        lost = lose_dependants(map, map->lost[i], lost);
    for (int i = 0; i < lost; i++) {
        map->to_goal[map->lost[i]] = best_of_neighbours(map, map->lost[i]);
        push(map, map->lost[i]);
    }
    push(map, cell);
    spread(map);
}

int cost_map_through(const CostMap *map, Point point)
{
    return size_contains(map->size, point) ? through(map, cell_of(map->size, point)) : NO_WAY;
}
