/* A run, kept so that it can be played under any rules. Its hashes cannot compare such games, for they cover the rules.
 */
#pragma once

#include "store/replay.h"
#include "store/run_pack.h"

typedef struct {
    char *command;   /* NULL at the start of a sitting */
    json_t *by_hand; /* the snapshot of a start or a floor that is not the seed's own */
    Amount turn, seq, floor;
    bool rigged;
} RunStep;

typedef struct {
    RunPack start; /* with no commands */
    RunStep *steps;
    size_t count;
} RunScript;

/* Reads a newly opened run to its end. Free the script whatever the result. */
bool script_read(Replay *replay, RunScript *script, Error *error);
void script_free(RunScript *script);

typedef struct {
    const RunScript *script;
    Ruleset *ruleset;
    Session *session;
    size_t played; /* steps */
    bool failed;   /* these rules cannot make the start, or a floor */
    Error error;
    Buffer outcome;
} Rerun;

/* Plays on until so many steps are done, and gives the game and the last one's events, as JSON that names no rules. */
const char *rerun_play(Rerun *rerun, size_t steps);

/* The script and the ruleset stay the caller's. */
void rerun_free(Rerun *rerun);
