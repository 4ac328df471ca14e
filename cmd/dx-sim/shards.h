/* Run lines from any number of files, as one set. */
#pragma once

#include "base/amount.h"
#include "cli.h"

typedef struct {
    Amount count;
    json_t *seeds; /* as keys */
    json_t *kinds; /* a count for each combination of rules, policy, revision, effort and fairness */
    json_t *repeated;
} RunSet;

typedef void RunHandler(void *context, const json_t *run);

/* `paths` ends with NULL, and none means stdin. The handler sees each seed once. */
bool runs_read(char *const *paths, RunSet *set, RunHandler *handler, void *context, Error *error);

/* A list of what is amiss, as text: missing or repeated seeds, and mixed rules. `expected` may be NULL. */
json_t *runs_problems(const RunSet *set, const Span *expected);

/* Warns of each problem. False, with a failed check, if there are any. */
bool runs_are_sound(const json_t *problems, Error *error);
void runs_free(RunSet *set);
