/* The planner policy: it tries habit's choice and its rivals in guesses, by the real rules, and takes the best. */
#pragma once

#include "bot/habit/habit.h"
#include "play/guess/recollection.h"

enum { MAX_WALK = 250, MAX_DEPTH = 10, MAX_WEIGHED = 64 };

/* A way to play: some commands while all goes as foreseen, then blows at one foe until it falls, and then habit. */
typedef struct {
    int length;
    Command opening[MAX_DEPTH];
    uint32_t foreseen[MAX_DEPTH]; /* where everyone stands before each */
    int quarry;                   /* an id, or 0 */
    Amount loss;                  /* of life, by the end of the opening */
    Amount total;
} Line;

typedef struct {
    int searches, steps_left;
    uint8_t walk[MAX_WALK]; /* from its last step to its first */
} Puzzle;

/* Of one floor. */
typedef struct {
    int number;
    Amount work;       /* done in guesses */
    Amount calm_until; /* the turn before which the fight in hand needs no second look */
    int calm_foes;     /* how many were in sight then */
    Amount fought_on;  /* the last turn of a fight */
    int idle;          /* turns of fighting since a foe was last hurt */
    Line plan;         /* the line in hand */
    int plan_step;
    unsigned places_weighed; /* a bit for each Place whose wares have been */
    Puzzle puzzle;
} FloorPlans;

typedef struct {
    HabitMemory habit;       /* first, for play_by_habit() takes scratch->own to be one */
    struct Workspace *space; /* made at the first use */
    Recollection recollection;
    FloorPlans floor;
    int weighed_count;
    Stack weighed[MAX_WEIGHED]; /* the latest gear to have had its trial */
} PlannerMemory;

Command play_by_planning(Bot *bot, const View *view);
void planner_release(void *memory);
