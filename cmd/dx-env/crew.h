/* Threads that share out numbered pieces of work, round after round. */
#pragma once

/* `member` counts from 0, which is the caller's own thread. It does the pieces from `first` up to `end`. */
typedef void CrewWork(void *context, int member, int first, int end);

typedef struct Crew Crew;

/* Fewer threads than asked for do the same work, only later. */
Crew *crew_start(int members, int pieces, CrewWork *work, void *context);
/* Returns once every piece has been done. */
void crew_run(Crew *crew);
void crew_stop(Crew *crew);
