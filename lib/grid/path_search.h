/* The body of path_find(), for the few hot callers, whose costs and goals it then takes in line. */
#pragma once

#include "grid/path.h"

#include <string.h>

/* A* with a ring of buckets for its queue: one step raises an estimate by less than the ring's length. */
enum { PATH_RING = MAX_STEP_COST + 2 };

typedef struct {
    int heads[PATH_RING];
    int used, waiting;
} PathQueue;

INLINED void path_reach(Path *path, PathQueue *queue, const PathQuery *query, Point point, int cost, Direction came_by)
{
    const int estimate = cost + (query->is_goal ? 0 : distance(point, query->goal));
    int *head = &queue->heads[(unsigned)estimate % PATH_RING];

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

INLINED void path_expand(Path *path, PathQueue *queue, const PathQuery *query, Point from, int cost)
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
            path_reach(path, queue, query, next, cost + step, direction);
    }
}

INLINED void path_trace_back(Path *path, const PathQuery *query)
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

INLINED bool path_search(Path *path, const PathQuery *query)
{
    PathQueue queue = {0};
    unsigned estimate = query->is_goal ? 0 : (unsigned)distance(query->from, query->goal);

    if (++path->search == 0) {
        memset(path->nodes, 0, sizeof path->nodes);
        path->search = 1;
    }
    path->work = 0;
    path_reach(path, &queue, query, query->from, 0, NO_DIRECTION);
    for (; queue.waiting; queue.waiting--) {
        while (!queue.heads[estimate % PATH_RING])
            estimate++;
        const PathLead lead = path->leads[queue.heads[estimate % PATH_RING]];
        const Point point = {lead.x, lead.y};

        queue.heads[estimate % PATH_RING] = lead.next;
        if (lead.cost > path->nodes[cell_of(query->size, point)].cost)
            continue;
        if (query->is_goal ? query->is_goal(query->context, point) : point_equal(point, query->goal)) {
            path->end = point;
            path->cost = lead.cost;
            path_trace_back(path, query);
            return true;
        }
        path_expand(path, &queue, query, point, lead.cost);
    }
    return false;
}
