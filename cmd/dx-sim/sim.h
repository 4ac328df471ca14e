#pragma once

#include "bot/bot.h"
#include "cli.h"
#include "floor_store.h"
#include "salt.h"
#include "session/session.h"

/* What every run of one invocation shares. */
typedef struct {
    Ruleset *ruleset;
    Span seeds;
    Policy policy;
    const char *bot;        /* a shell command, in place of the policy */
    const Document *player; /* or NULL */
    FloorStore *floors;     /* or NULL */
    const Salt *salt;       /* NULL unless the runs are fair */
    Handicap without;
    int effort, kit, revision, jobs, timeout_ms, max_floor;
    Amount max_turns, max_imagined;
    bool json;
} Setup;

/* What one thread plays with. */
typedef struct {
    const Setup *setup;
    Session *session;
    BotScratch *scratch;
    FloorCursor floors;
} Worker;

typedef struct {
    const char *outcome;
    Error bot_error;        /* its text is the cause of outcome "error" */
    Amount turns, commands; /* in the real game; a command counts if it changed that */
    Amount fight_commands;  /* those given with a foe in sight */
    Amount plain_commands;  /* of those, the plain blows, shots and waits */
} RunEnd;

/* Sees the real game after each command to it, and may end the run by returning an outcome. */
typedef const char *RunObserver(void *context, const Game *game);

Worker worker_open(const Setup *setup);
void worker_close(Worker *worker);

/* False if the game itself cannot go on. Trouble with the bot only ends the run. */
bool play_run(Worker *worker, uint64_t seed, RunObserver *observer, void *context, RunEnd *end, Error *error);

/* The subcommands. */
bool sim_batch(const Setup *setup, Error *error);
bool sim_duel(const Setup *setup, const char *enemies, int floor, int gap, Error *error);
bool sim_report(char **paths, const Span *expected, bool json, Error *error);
bool sim_compare(const char *first, const char *second, bool json, Error *error);

/* Plays one seed, and writes its line. */
bool write_run(Worker *worker, uint64_t seed, Buffer *out, Error *error);
void format_report(const json_t *report, Buffer *out);
