#include "crew.h"

#include "base/amount.h"
#include "base/buffer.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { LEAST_HANDFUL = 4, STACK_BYTES = 4 << 20, CACHE_LINE = 64, YIELDS_BEFORE_SLEEP = 1500 };

/* Each starts on a share of its own, whose games are still in its processor's cache, and then helps the others. */
typedef struct {
    Crew *crew;
    pthread_t thread;
    int first, end;
    atomic_int next;
    char padding[CACHE_LINE];
} Member;

struct Crew {
    CrewWork *work;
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
static void wait_for_change(Crew *crew, const atomic_uint *counter, unsigned from)
{
    for (int i = 0; i < YIELDS_BEFORE_SLEEP && *counter == from; i++)
        sched_yield();
    pthread_mutex_lock(&crew->lock);
    while (*counter == from)
        pthread_cond_wait(&crew->changed, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
}

static void advance(Crew *crew, atomic_uint *counter)
{
    pthread_mutex_lock(&crew->lock);
    ++*counter;
    pthread_mutex_unlock(&crew->lock);
    pthread_cond_broadcast(&crew->changed);
}

/* Work has a cost to start, so it is taken in large handfuls, which shrink so that all finish together. */
static int handful_of(const Crew *crew, const Member *owner)
{
    const int left = owner->end - owner->next;

    return max_int(LEAST_HANDFUL, crew->member_count > 1 ? left / 2 : left);
}

static void take_part(Crew *crew, int own)
{
    int done = 0;

    for (int i = 0; i < crew->member_count; i++) {
        Member *owner = &crew->members[(own + i) % crew->member_count];

        for (int size = 0, first = 0;
             (first = atomic_fetch_add(&owner->next, size = handful_of(crew, owner))) < owner->end;) {
            const int end = min_int(owner->end, first + size);

            crew->work(crew->context, own, first, end);
            done += end - first;
        }
    }
    if (done && atomic_fetch_add(&crew->done, done) + done == crew->pieces)
        advance(crew, &crew->finished_round);
}

static void *help(void *context)
{
    Member *member = context;
    Crew *crew = member->crew;

    for (unsigned seen = 0;;) {
        wait_for_change(crew, &crew->round, seen);
        seen = crew->round;
        if (crew->stopping)
            return NULL;
        take_part(crew, (int)(member - crew->members));
    }
}

Crew *crew_start(int members, int pieces, CrewWork *work, void *context)
{
    Crew *crew = allocate(sizeof *crew);
    pthread_attr_t attributes;

    *crew = (Crew){.work = work, .context = context, .pieces = pieces, .member_count = members, .thread_count = 1};
    crew->members = allocate((size_t)members * sizeof(Member));
    for (int i = 0; i < members; i++)
        crew->members[i] = (Member){.crew = crew, .first = pieces * i / members, .end = pieces * (i + 1) / members};
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->changed, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (Member *next = crew->members + 1;
         crew->thread_count < members && pthread_create(&next->thread, &attributes, help, next) == 0; next++)
        crew->thread_count++;
    pthread_attr_destroy(&attributes);
    return crew;
}

void crew_run(Crew *crew)
{
    const unsigned finished = crew->finished_round;

    /* One that is late for the last round may take a handful of this one at once, so the count is cleared first. */
    crew->done = 0;
    for (Member *member = crew->members; member < crew->members + crew->member_count; member++)
        member->next = member->first;
    advance(crew, &crew->round);
    take_part(crew, 0);
    wait_for_change(crew, &crew->finished_round, finished);
}

void crew_stop(Crew *crew)
{
    crew->stopping = true;
    advance(crew, &crew->round);
    for (int i = 1; i < crew->thread_count; i++)
        pthread_join(crew->members[i].thread, NULL);
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    free(crew->members);
    free(crew);
}
