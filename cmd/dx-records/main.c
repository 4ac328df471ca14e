/* dx-records: keeps the records, and shows them. */
#include "board.h"
#include "cli.h"
#include "filter.h"
#include "show.h"
#include "store/records.h"
#include "store/records_file.h"
#include "json/value.h"

#include <limits.h>
#include <unistd.h>

static struct {
    const char *json, *practice, *strict, *eager, *best, *seed;
} flags;

static const Option OPTIONS[] = {
    {"json", NULL, &flags.json, "show and board print one JSON document"},
    {"best", NULL, &flags.best, "show only the 99 best runs of each game"},
    {"practice", NULL, &flags.practice, "track earns no achievements"},
    {"strict", NULL, &flags.strict, "track takes bests only from standard runs, and a daily only if begun on its day"},
    {"eager", NULL, &flags.eager, "track passes on a state of ordinary play first, and then stores its records"},
    {"seed", "S", &flags.seed, "board ranks only the runs of this seed"},
    {0}};

static const Program PROGRAM = {
    "dx-records", "track | show [--json] [--best] | allow | board [--json] [--seed S] FILE...",
    "track          copies states from stdin to stdout, storing each record before it passes\n"
    "show           prints the records\n"
    "allow          reads a first state, and exits 1 if its kit is still locked\n"
    "board FILE...  audits these runs, and ranks those that are standard",
    OPTIONS, INT_MAX};

/* The best figures so far, and the runs that are not stored yet. */
typedef struct {
    json_t *records;
    bool changed;
} Pending;

static bool note_state(void *context, Document *state, Error *error)
{
    Pending *pending = context;

    if (!document_check_kind(state->root, "state", true, error))
        return document_blame(state, error);
    if (json_is_true(json_at(state->root, "imagined")))
        return true;
    if (!*json_text(state->root, "rules") || !json_at(state->root, "player") || !json_at(state->root, "hash"))
        return fail(error, "the records need whole states: leave out --fields") || document_blame(state, error);
    pending->changed |= records_raise(pending->records, state->root, (Counting){flags.practice, flags.strict});
    return true;
}

static bool store_pending(void *context, Error *error)
{
    Pending *pending = context;

    if (pending->changed && !records_store(pending->records, error))
        return false;
    records_drop_runs(pending->records);
    pending->changed = false;
    return true;
}

/* As the engine writes it. The end of a run, and any other spelling, waits until it is stored. */
static bool is_ordinary_play(const char *line)
{
    return strstr(line, "\"mode\":\"play\"") != NULL;
}

static bool track(json_t *records, Error *error)
{
    Pending pending = {records, false};

    records_drop_runs(records);
    return filter_states(&(Filter){note_state, store_pending, &pending, flags.eager ? is_ordinary_play : NULL}, error);
}

static bool allow(json_t *records, Error *error)
{
    Source source = source_of_fd(STDIN_FILENO, "stdin");
    Document state;
    const bool allowed = document_only(&source, &state, error) && records_allow_kit(records, state.root, error);

    json_decref(state.root);
    source_close(&source);
    return allowed;
}

static bool show(json_t *records, Error *error)
{
    return records_show(records, flags.best, flags.json, error);
}

int main(int argc, char **argv)
{
    static bool (*const ACTIONS[])(json_t *, Error *) = {show, track, allow};

    cli_start_language(argv[0]);
    char **operands = cli_start(&PROGRAM, argc, argv);
    const int action = cli_choice("the action", operands[0] ? operands[0] : "",
                                  (const char *[]){"show", "track", "allow", "board", NULL});
    Error error;

    if (action == COUNT_OF(ACTIONS)) {
        board_print((const char *const *)operands + 1, flags.seed, flags.json);
        return cli_finish(STATUS_DONE);
    }
    if (operands[1])
        cli_misuse("unexpected argument \"%s\"", operands[1]);
    json_t *records = records_load(&error);

    if (!records || !ACTIONS[action](records, &error))
        cli_die(&error);
    json_decref(records);
    return cli_finish(STATUS_DONE);
}
