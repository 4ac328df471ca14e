#include "grid/path.h"

#include <string.h>

/* A* with a ring of buckets for its queue: one step raises an estimate by less than the ring's length. */
enum { RING = MAX_STEP_COST + 2 };

typedef struct {
    int heads[RING];
    int used, waiting;
} Queue;

static inline void reach(Path *path, Queue *queue, const PathQuery *query, Point point, int cost, Direction came_by)
{
    const int estimate = cost + (query->is_goal ? 0 : distance(point, query->goal));
    int *head = &queue->heads[(unsigned)estimate % RING];

    if (query->budget && estimate > query->budget)
        return;
    if (query->to_goal &&
        cost + query->to_goal[cell_of(query->size, point)] > query->to_goal[cell_of(query->size, query->from)])
        return;
    path->work++;
    path->nodes[cell_of(query->size, point)] = (PathNode){path->search, cost, (uint8_t)came_by};
    path->leads[++queue->used] = (PathLead){(uint8_t)point.x, (uint8_t)point.y, cost, *head};
    *head = queue->used;
    queue->waiting++;
}

static void expand(Path *path, Queue *queue, const PathQuery *query, Point from, int cost)
{
#pragma GCC unroll 4
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(from, direction, 1);
        if (!size_contains(query->size, next))
            continue;
        const PathNode *node = &path->nodes[cell_of(query->size, next)];
        const bool reached = node->search == path->search;
        if (reached && node->cost <= cost + 1)
            continue;
        const int step = query->cost(query->context, next);
        if (step != STEP_CLOSED && (!reached || cost + step < node->cost))
            reach(path, queue, query, next, cost + step, direction);
    }
}

static void trace_back(Path *path, const PathQuery *query)
{
    int start = MAX_CELLS;

    for (Point point = path->end; !point_equal(point, query->from);) {
        const uint8_t step = path->nodes[cell_of(query->size, point)].came_by;
        path->steps[--start] = step;
        point = point_step(point, (Direction)step, -1);
    }
    path->length = MAX_CELLS - start;
    memmove(path->steps, path->steps + start, (size_t)path->length);
}

bool path_find(Path *path, const PathQuery *query)
{
    Queue queue = {0};
    unsigned estimate = query->is_goal ? 0 : (unsigned)distance(query->from, query->goal);

    if (++path->search == 0) {
        memset(path->nodes, 0, sizeof path->nodes);
        path->search = 1;
    }
    path->work = 0;
    reach(path, &queue, query, query->from, 0, NO_DIRECTION);
    for (; queue.waiting; queue.waiting--) {
        while (!queue.heads[estimate % RING])
            estimate++;
        const PathLead lead = path->leads[queue.heads[estimate % RING]];
        const Point point = {lead.x, lead.y};

        queue.heads[estimate % RING] = lead.next;
        if (lead.cost > path->nodes[cell_of(query->size, point)].cost)
            continue;
        if (query->is_goal ? query->is_goal(query->context, point) : point_equal(point, query->goal)) {
            path->end = point;
            path->cost = lead.cost;
            trace_back(path, query);
            return true;
        }
        expand(path, &queue, query, point, lead.cost);
    }
    return false;
}
