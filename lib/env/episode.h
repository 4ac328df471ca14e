/* One game of a batch, played by numbered actions. It is small, and borrows its working memory for each call. */
#pragma once

#include "base/error.h"
#include "env/space.h"
#include "model/view.h"
#include "play/progress/milestones.h"

/* What every episode of a batch shares. */
typedef struct {
    Space space;
    int kit, revision; /* 0 for the rules' own, and for the latest */
    int max_steps;
} Task;

/* One thread's working memory. */
typedef struct {
    Game *whole; /* for its path and crowd, and for its floor, where new ones are generated */
    View *view;
} Workspace;

typedef struct {
    int16_t action, target;
} Decision;

/* All that it takes to play an episode again. */
typedef struct {
    uint64_t seed;
    int count, capacity;
    Decision *accepted;
} History;

typedef struct {
    Game *game;
    int steps; /* refused ones too */
    Refusal refusal;
    Amount score, parts[SCORE_PART_COUNT];
    Amount reward, reward_parts[SCORE_PART_COUNT]; /* of the last step */
    History history;
} Episode;

Workspace workspace_open(const Rules *rules);
void workspace_close(Workspace *workspace);

/* The episode must be zeroed. */
bool episode_open(Episode *episode, const Task *task, Error *error);
void episode_close(Episode *episode);

/* These fail only for want of memory, or of a floor that fits the rules. A refused action is no failure. */
bool episode_begin(Episode *episode, const Task *task, uint64_t seed, Workspace *workspace, Error *error);
bool episode_step(Episode *episode, const Task *task, int action, int target, Workspace *workspace, Error *error);

/* A step in which nothing is done or counted. */
void episode_pass(Episode *episode);

bool episode_is_over(const Episode *episode, const Task *task);

/* Fills the fields of a record that are not observed. */
void episode_write_result(const Episode *episode, const Task *task, void *record);
