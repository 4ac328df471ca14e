#include "grid/cost_map.h"

#include "base/amount.h"

/* A key holds an estimate of the whole way, then the cost to the goal, then the cell. */
enum { CELL_BITS = 16, COST_BITS = 23, MOST_DRIFT = 1 << 22 };

static uint64_t key_of(const CostMap *map, int cell)
{
    const int cost = min_int(map->to_goal[cell], map->best[cell]);
    const int estimate = cost + distance(map->asker, point_of(map->size, cell)) + map->drift;

    return ((uint64_t)estimate << COST_BITS | (uint64_t)cost) << CELL_BITS | (uint64_t)cell;
}

static void push(CostMap *map, uint64_t key)
{
    int place = map->waiting++;

    for (; place > 0 && map->heap[(place - 1) / 2] > key; place = (place - 1) / 2)
        map->heap[place] = map->heap[(place - 1) / 2];
    map->heap[place] = key;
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

/* Drops the keys that no longer stand for anything. */
static void refill_heap(CostMap *map)
{
    map->waiting = map->drift = 0;
    for (int cell = 0; cell < (int)size_cells(map->size); cell++)
        if (map->to_goal[cell] != map->best[cell])
            push(map, key_of(map, cell));
}

static int through(const CostMap *map, int cell)
{
    return map->entry[cell] == STEP_CLOSED ? NO_WAY : min_int(NO_WAY, map->entry[cell] + map->to_goal[cell]);
}

int cost_map_through(const CostMap *map, Point point)
{
    return size_contains(map->size, point) ? through(map, cell_of(map->size, point)) : NO_WAY;
}

static void enqueue(CostMap *map, int cell)
{
    if (map->waiting == COST_HEAP_SIZE)
        refill_heap(map);
    else if (map->to_goal[cell] != map->best[cell])
        push(map, key_of(map, cell));
}

/* The way through a cell has gone from one cost to another, which its neighbours must hear of. */
static void tell_neighbours(CostMap *map, Point point, int before, int after)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION && before != after; direction++) {
        const Point next = point_step(point, direction, 1);
        const int cell = cell_of(map->size, next);
        if (!size_contains(map->size, next) || cell == map->goal ||
            (after >= map->best[cell] && before != map->best[cell]))
            continue;
        int best = after;

        for (Direction onward = NORTH; onward < NO_DIRECTION && after > before; onward++)
            best = min_int(best, cost_map_through(map, point_step(next, onward, 1)));
        if (best != map->best[cell]) {
            map->best[cell] = best;
            enqueue(map, cell);
        }
    }
}

void cost_map_build(CostMap *map, const PathQuery *query)
{
    map->size = query->size;
    map->goal = cell_of(query->size, query->goal);
    map->asker = query->goal;
    for (Point point = {0, 0}; point.y < map->size.height; point.y++)
        for (point.x = 0; point.x < map->size.width; point.x++) {
            const int cell = cell_of(map->size, point);
            map->entry[cell] = (uint8_t)query->cost(query->context, point);
            map->to_goal[cell] = map->best[cell] = NO_WAY;
        }
    map->best[map->goal] = 0;
    refill_heap(map);
}

void cost_map_change(CostMap *map, Point point, int entry)
{
    const int cell = cell_of(map->size, point);
    const int before = through(map, cell);

    map->entry[cell] = (uint8_t)entry;
    tell_neighbours(map, point, before, through(map, cell));
}

/* A cost that has fallen is taken. One that has risen is forgotten, to be found afresh. */
static void mend(CostMap *map, int cell)
{
    const int before = through(map, cell);

    map->to_goal[cell] = map->best[cell] < map->to_goal[cell] ? map->best[cell] : NO_WAY;
    enqueue(map, cell);
    tell_neighbours(map, point_of(map->size, cell), before, through(map, cell));
}

int cost_map_settle(CostMap *map, Point from)
{
    const int start = cell_of(map->size, from);

    map->drift += distance(map->asker, from);
    map->asker = from;
    if (map->drift > MOST_DRIFT)
        refill_heap(map);
    while (map->waiting && (int)(map->heap[0] >> (COST_BITS + CELL_BITS)) - map->drift <=
                               max_int(map->to_goal[start], map->best[start])) {
        const uint64_t key = pop(map);
        const int cell = (int)(key & (MAX_CELLS - 1));

        if (map->to_goal[cell] == map->best[cell])
            continue;
        if (key < key_of(map, cell))
            push(map, key_of(map, cell));
        else
            mend(map, cell);
    }
    return map->to_goal[start];
}
