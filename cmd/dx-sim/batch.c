/* Many runs on several threads, printed in seed order. */
#include "sim.h"

#include <inttypes.h>
#include <pthread.h>
#include <unistd.h>

#include "clock.h"

/* No thread runs further ahead of the printing than the window, so memory stays flat. */
enum { WINDOW = 512, PROGRESS_MS = 200, STACK_BYTES = 4 << 20 };

typedef struct {
    bool done, failed;
    Buffer line; /* or the error's text */
} Result;

typedef struct {
    const Setup *setup;
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    uint64_t taken, printed; /* counts from the first seed */
    bool exhausted, failed, shows_progress;
    int64_t next_progress;
    Error *error;
    Result results[WINDOW];
} Batch;

static void show_progress(Batch *batch)
{
    const Span seeds = batch->setup->seeds;

    if (clock_ms() < batch->next_progress)
        return;
    batch->next_progress = clock_ms() + PROGRESS_MS;
    cli_flush();
    if (batch->shows_progress)
        fprintf(stderr, "\rdx-sim: %" PRIu64 " of %.0f runs\r", batch->printed, (double)(seeds.last - seeds.first) + 1);
}

static void print_ready(Batch *batch)
{
    for (Result *result = NULL; !batch->failed && (result = &batch->results[batch->printed % WINDOW])->done;
         batch->printed++) {
        result->done = false;
        if (result->failed)
            batch->failed = !fail(batch->error, "seed %" PRIu64 ": %s", batch->setup->seeds.first + batch->printed,
                                  buffer_text(&result->line));
        else
            cli_print(&result->line);
    }
    show_progress(batch);
    pthread_cond_broadcast(&batch->advanced);
}

static void *work(void *context)
{
    Batch *batch = context;
    const Span seeds = batch->setup->seeds;
    Worker worker = worker_open(batch->setup);
    Error error;

    pthread_mutex_lock(&batch->lock);
    while (!batch->exhausted && !batch->failed) {
        if (batch->taken - batch->printed == WINDOW) {
            pthread_cond_wait(&batch->advanced, &batch->lock);
            continue;
        }
        const uint64_t seed = seeds.first + batch->taken;
        Result *result = &batch->results[batch->taken++ % WINDOW];

        batch->exhausted = seed == seeds.last;
        pthread_mutex_unlock(&batch->lock);
        result->failed = !write_run(&worker, seed, &result->line, &error);
        if (result->failed)
            buffer_add_text(&result->line, error.text);
        pthread_mutex_lock(&batch->lock);
        result->done = true;
        print_ready(batch);
    }
    pthread_mutex_unlock(&batch->lock);
    worker_close(&worker);
    return NULL;
}

bool sim_batch(const Setup *setup, Error *error)
{
    Batch batch = {.setup = setup, .shows_progress = isatty(STDERR_FILENO), .error = error};
    pthread_t *threads = allocate((size_t)setup->jobs * sizeof *threads);
    pthread_attr_t attributes;
    int helpers = 0;

    pthread_mutex_init(&batch.lock, NULL);
    pthread_cond_init(&batch.advanced, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* Fewer threads than asked for give the same lines, only later. */
    while (helpers < setup->jobs - 1 && pthread_create(&threads[helpers], &attributes, work, &batch) == 0)
        helpers++;
    work(&batch);
    while (helpers > 0)
        pthread_join(threads[--helpers], NULL);
    if (batch.shows_progress)
        fprintf(stderr, "\r%60s\r", "");
    for (int i = 0; i < WINDOW; i++)
        buffer_free(&batch.results[i].line);
    pthread_attr_destroy(&attributes);
    free(threads);
    return !batch.failed;
}
