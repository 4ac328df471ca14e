/* The planner policy: it plays out habit's choice and its rivals in guesses, by the real rules, and takes the best. */
#pragma once

#include "bot/habit/habit.h"
#include "play/guess/recollection.h"

enum { MAX_WALK = 250 };

/* Of one floor. */
typedef struct {
    int searches, steps_left;
    uint8_t walk[MAX_WALK]; /* from its last step to its first */
} Puzzle;

typedef struct {
    HabitMemory habit;      /* first, for play_by_habit() takes scratch->own to be one */
    struct Workshop *shop;  /* made at the first use */
    int floor, floor_steps; /* the commands imagined on that floor */
    Amount calm_until;      /* the turn before which the fight in hand needs no second look */
    int calm_foes;          /* how many were in sight then */
    Puzzle puzzle;
    Recollection recollection;
} PlannerMemory;

Command play_by_planning(Bot *bot, const View *view);
void planner_release(void *memory);
