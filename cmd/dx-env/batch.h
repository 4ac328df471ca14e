/* Games in lock-step. What each does depends on its own seeds and actions alone, so threads change nothing. */
#pragma once

#include "env/episode.h"
#include "thread_pool.h"

/* In place of an action, these leave a game as it is, and start its next episode. */
enum { ACTION_PASS = -1, ACTION_RESTART = -2 };

typedef struct {
    Episode episode;
    uint64_t next_seed;
    bool begun, has_last;
    bool ended;   /* in the last round, which then wrote its final record too */
    History last; /* of the episode before */
} Lane;

typedef struct {
    Workspace workspace;
    int failed_lane; /* the first, or ABSENT */
    Error error;
} Job;

typedef struct {
    const Task *task;
    int size, job_count;
    Lane *lanes;
    Job *jobs;
    ThreadPool *pool;
    char *records; /* one for each game, and then room for a final one of each */
    const int32_t *actions, *targets;
} Batch;

static inline size_t batch_records_size(const Task *task, int size)
{
    return 2 * (size_t)size * task->space.record_size;
}

static inline char *batch_record(const Batch *batch, int place)
{
    return batch->records + (size_t)place * batch->task->space.record_size;
}

/* The task and the records stay the caller's. No game has begun. Close it whatever the result. */
bool batch_open(Batch *batch, const Task *task, int size, int jobs, char *records, Error *error);
void batch_close(Batch *batch);

/* Game i will play this seed plus i, and then each that is the batch's size further on. */
void batch_seed(Batch *batch, uint64_t seed);

/* With no actions, every game restarts. `targets` may be NULL. All must be in range. */
bool batch_step(Batch *batch, const int32_t *actions, const int32_t *targets, Error *error);
