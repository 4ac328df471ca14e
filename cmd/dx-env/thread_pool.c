#include "thread_pool.h"

#include "base/amount.h"
#include "base/buffer.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { LEAST_HANDFUL = 4, STACK_BYTES = 4 << 20, CACHE_LINE = 64, YIELDS_BEFORE_SLEEP = 1500 };

/* Each starts on a share of its own, whose games are still in its processor's cache, and then helps the others. */
typedef struct {
    ThreadPool *pool;
    pthread_t thread;
    int first, end;
    atomic_int next;
    char padding[CACHE_LINE];
} Member;

struct ThreadPool {
    PoolWork *work;
    void *context;
    int pieces, member_count, thread_count;
    Member *members;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint round, finished_round;
    atomic_int done;
    atomic_bool stopping;
};

/* Waking from a sleep takes as long as dozens of steps, so a short wait is spent awake. */
static void wait_for_change(ThreadPool *pool, const atomic_uint *counter, unsigned from)
{
    for (int i = 0; i < YIELDS_BEFORE_SLEEP && *counter == from; i++)
        sched_yield();
    pthread_mutex_lock(&pool->lock);
    while (*counter == from)
        pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static void advance(ThreadPool *pool, atomic_uint *counter)
{
    pthread_mutex_lock(&pool->lock);
    ++*counter;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->changed);
}

/* Work has a cost to start, so it is taken in large handfuls, which shrink so that all finish together. */
static int handful_of(const ThreadPool *pool, const Member *owner)
{
    const int left = owner->end - owner->next;

    return max_int(LEAST_HANDFUL, pool->member_count > 1 ? left / 2 : left);
}

static void take_part(ThreadPool *pool, int own)
{
    int done = 0;

    for (int i = 0; i < pool->member_count; i++) {
        Member *owner = &pool->members[(own + i) % pool->member_count];

        for (int size = 0, first = 0;
             (first = atomic_fetch_add(&owner->next, size = handful_of(pool, owner))) < owner->end;) {
            const int end = min_int(owner->end, first + size);

            pool->work(pool->context, own, first, end);
            done += end - first;
        }
    }
    if (done && atomic_fetch_add(&pool->done, done) + done == pool->pieces)
        advance(pool, &pool->finished_round);
}

static void *help(void *context)
{
    Member *member = context;
    ThreadPool *pool = member->pool;

    for (unsigned seen = 0;;) {
        wait_for_change(pool, &pool->round, seen);
        seen = pool->round;
        if (pool->stopping)
            return NULL;
        take_part(pool, (int)(member - pool->members));
    }
}

ThreadPool *thread_pool_start(int members, int pieces, PoolWork *work, void *context)
{
    ThreadPool *pool = allocate(sizeof *pool);
    pthread_attr_t attributes;

    *pool =
        (ThreadPool){.work = work, .context = context, .pieces = pieces, .member_count = members, .thread_count = 1};
    pool->members = allocate((size_t)members * sizeof(Member));
    for (int i = 0; i < members; i++)
        pool->members[i] = (Member){.pool = pool, .first = pieces * i / members, .end = pieces * (i + 1) / members};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (Member *next = pool->members + 1;
         pool->thread_count < members && pthread_create(&next->thread, &attributes, help, next) == 0; next++)
        pool->thread_count++;
    pthread_attr_destroy(&attributes);
    return pool;
}

void thread_pool_run(ThreadPool *pool)
{
    const unsigned finished = pool->finished_round;

    /* One that is late for the last round may take a handful of this one at once, so the count is cleared first. */
    pool->done = 0;
    for (Member *member = pool->members; member < pool->members + pool->member_count; member++)
        member->next = member->first;
    advance(pool, &pool->round);
    take_part(pool, 0);
    wait_for_change(pool, &pool->finished_round, finished);
}

void thread_pool_stop(ThreadPool *pool)
{
    pool->stopping = true;
    advance(pool, &pool->round);
    for (int i = 1; i < pool->thread_count; i++)
        pthread_join(pool->members[i].thread, NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool->members);
    free(pool);
}
