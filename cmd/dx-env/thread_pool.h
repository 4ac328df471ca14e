/* Threads that share out numbered pieces of work, round after round. */
#pragma once

/* `member` counts from 0, which is the caller's own thread. It does the pieces from `first` up to `end`. */
typedef void PoolWork(void *context, int member, int first, int end);

typedef struct ThreadPool ThreadPool;

/* Fewer threads than asked for do the same work, only later. */
ThreadPool *thread_pool_start(int members, int pieces, PoolWork *work, void *context);
/* Returns once every piece has been done. */
void thread_pool_run(ThreadPool *pool);
void thread_pool_stop(ThreadPool *pool);
