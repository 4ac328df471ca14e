#include "batch.h"

#include "base/buffer.h"
#include "env/observation.h"
#include "env/prefetch.h"

static bool restart(const Batch *batch, Lane *lane, Job *job, Error *error)
{
    const History spare = lane->last;
    const uint64_t seed = lane->next_seed;

    lane->last = lane->episode.history;
    lane->episode.history = spare;
    lane->has_last = lane->begun;
    lane->begun = true;
    lane->next_seed += (uint64_t)batch->size;
    return episode_begin(&lane->episode, batch->task, seed, &job->workspace, error);
}

static int action_of(const Batch *batch, int place)
{
    return batch->actions ? batch->actions[place] : ACTION_RESTART;
}

static bool play_lane(const Batch *batch, int place, Job *job, Error *error)
{
    const Task *task = batch->task;
    const int action = action_of(batch, place);
    const int target = batch->targets ? batch->targets[place] : NO_TARGET;
    Lane *lane = &batch->lanes[place];
    Episode *episode = &lane->episode;

    if (action == ACTION_PASS)
        episode_pass(episode);
    else if (!(action == ACTION_RESTART ? restart(batch, lane, job, error)
                                        : episode_step(episode, task, action, target, &job->workspace, error)))
        return false;
    episode_write_result(episode, task, batch_record(batch, place));
    lane->ended = action >= 0 && episode_is_over(episode, task);
    if (!lane->ended)
        return true;
    char *final = batch_record(batch, batch->size + place);

    episode_write_result(episode, task, final);
    observation_write(&task->space, episode->game, job->workspace.view, final);
    return restart(batch, lane, job, error);
}

static void step_lanes(void *context, int member, int first, int end)
{
    const Batch *batch = context;
    const Space *space = &batch->task->space;
    Job *job = &batch->jobs[member];
    Error error;

    for (int place = first; place < end; place++) {
        const Episode *episode = &batch->lanes[place].episode;
        const Game *next = place + 1 < end ? batch->lanes[place + 1].episode.game : NULL;

        prefetch_window(space, episode->game);
        if (!play_lane(batch, place, job, &error)) {
            if (job->failed_lane == ABSENT || place < job->failed_lane) {
                job->failed_lane = place;
                job->error = error;
            }
            continue;
        }
        if (next)
            prefetch_lists(next);
        observation_write_figures(space, episode->game, job->workspace.view, batch_record(batch, place));
        if (place + 2 < end)
            prefetch_heads(&batch->lanes[place + 2].episode);
        observation_write_mask(space, episode->game, job->workspace.view, batch_record(batch, place));
        if (next) {
            prefetch_players_ground(space, next, action_of(batch, place + 1));
            prefetch_monsters_ground(next);
        }
        observation_write_map(space, job->workspace.view, batch_record(batch, place));
    }
}

bool batch_open(Batch *batch, const Task *task, int size, int jobs, char *records, Error *error)
{
    *batch = (Batch){.task = task, .size = size, .job_count = min_int(jobs, size)};
    batch->records = records;
    batch->lanes = allocate((size_t)size * sizeof(Lane));
    batch->jobs = allocate((size_t)batch->job_count * sizeof(Job));
    for (int i = 0; i < batch->job_count; i++)
        batch->jobs[i] = (Job){.workspace = workspace_open(task->space.rules), .failed_lane = ABSENT};
    for (int i = 0; i < size; i++)
        if (!episode_open(&batch->lanes[i].episode, task, error))
            return false;
    batch->pool = thread_pool_start(batch->job_count, size, step_lanes, batch);
    return true;
}

void batch_close(Batch *batch)
{
    if (batch->pool)
        thread_pool_stop(batch->pool);
    for (int i = 0; i < batch->size; i++) {
        episode_close(&batch->lanes[i].episode);
        free(batch->lanes[i].last.accepted);
    }
    for (int i = 0; i < batch->job_count; i++)
        workspace_close(&batch->jobs[i].workspace);
    free(batch->jobs);
    free(batch->lanes);
}

void batch_seed(Batch *batch, uint64_t seed)
{
    for (int i = 0; i < batch->size; i++)
        batch->lanes[i].next_seed = seed + (uint64_t)i;
}

bool batch_step(Batch *batch, const int32_t *actions, const int32_t *targets, Error *error)
{
    const Job *first = NULL;

    batch->actions = actions;
    batch->targets = targets;
    thread_pool_run(batch->pool);
    for (const Job *job = batch->jobs; job < batch->jobs + batch->job_count; job++)
        if (job->failed_lane != ABSENT && (!first || job->failed_lane < first->failed_lane))
            first = job;
    if (first)
        *error = first->error;
    return !first;
}
