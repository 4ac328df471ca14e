/* dx-test: runs golden tests, and makes them from runs. */
#include "cli.h"

#include "base/utf8.h"
#include "from_run.h"
#include "shrink/shrink.h"
#include "store/run_file.h"
#include "suite.h"
#include "to_folder.h"
#include "json/value.h"

#include <limits.h>

static struct {
    const char *bless, *turn, *condition, *rules, *filter, *reveal, *explain;
} flags;

static const Option OPTIONS[] = {
    {"bless", NULL, &flags.bless, "write what each folder prints as what it expects"},
    {"turn", "N", &flags.turn, "new and shrink start at this turn"},
    {"while", "COMMAND", &flags.condition, "shrink keeps this shell command, given the states, exiting 0"},
    {"rules", "R", &flags.rules, "the rules that the new folder names; by default the run's are looked for"},
    {"filter", "JQ", &flags.filter, "what the new folder picks from each state"},
    {"reveal", NULL, &flags.reveal, "its states show what is hidden"},
    {"explain", NULL, &flags.explain, "its states explain blows and choices"},
    {0},
};

static const Program PROGRAM = {"dx-test", "[--bless] DIR...",
                                "Runs every golden folder under them, and prints TAP. Or, with an action:\n\n"
                                "new DIR RUN     makes a golden folder from a run\n"
                                "shrink DIR RUN  the same, as small as it can be while --while holds",
                                OPTIONS, INT_MAX - 1};

typedef struct {
    NamedRules rules;
    Replay replay;
    json_t *script;
} FolderDraft;

/* --rules may be the pack's own, or others to try on a pack of a built-in game. A pipe cannot be read for both. */
static bool open_run(FolderDraft *draft, const char *path, Error *error)
{
    Replay *replay = &draft->replay;
    const RunOpening opening = run_file_open(replay, path, draft->rules.ruleset, error);
    const bool can_reread = strcmp(path, "-") != 0 && (replay->source.fd < 0 || replay_can_seek(replay));
    Error ignored;

    if (opening != RUN_LACKS_RULES || !flags.rules || !can_reread)
        return opening == RUN_OPENED;
    replay_close(replay);
    return replay_open(replay, path, &ignored);
}

static bool read_run(FolderDraft *draft, const char *path, Error *error)
{
    const Amount turn = flags.turn ? (Amount)cli_number("--turn", flags.turn, 0, AMOUNT_MAX) : 0;

    if ((flags.rules && !named_rules_open(flags.rules, &draft->rules, error)) || !open_run(draft, path, error))
        return false;
    draft->script = script_from_run(&draft->replay, turn, error);
    return draft->script && (flags.rules || named_rules_find(draft->replay.session->ruleset, &draft->rules, error));
}

/* False only if it cannot be played at all. */
static bool warn_if_unlike_run(const FolderDraft *draft, Error *error)
{
    Session *run = draft->replay.session;
    Playing playing;
    const bool plays = playing_reach(&playing, draft->rules.ruleset, draft->script, SIZE_MAX, error);
    const bool same_rules = draft->rules.ruleset->fingerprint == run->ruleset->fingerprint;

    /* A sitting that went on after a victory, and then ended with no command, leaves nothing to play. */
    if (plays && same_rules && session_hash(playing.session) != session_hash(run) &&
        session_mode(playing.session) != MODE_WON) {
        fail(error, "warning: these files do not end as the run did");
        cli_warn(error);
    }
    if (!same_rules) {
        Error warning;

        fail(&warning, "warning: %s has other figures than the run was played under, so play may differ",
             draft->rules.name);
        cli_warn(&warning);
    }
    playing_close(&playing);
    return plays;
}

static void print_summary(const char *folder, const json_t *script, size_t commands_before, int trials)
{
    const size_t commands = count_commands(script);
    Buffer out = {0};

    utf8_add_printable(&out, folder);
    buffer_format(&out, ": %zu command%s", commands, commands == 1 ? "" : "s");
    if (trials)
        buffer_format(&out, " of %zu, after %d trials", commands_before, trials);
    if (trials && json_at(script, "save"))
        buffer_add_text(&out, "; it starts from save.json, for no short story on a drawn floor would do");
    buffer_add_char(&out, '\n');
    cli_print(&out);
    buffer_free(&out);
}

static bool make_folder(FolderDraft *draft, const char *folder, const char *run, Error *error)
{
    const Shown shown = {flags.reveal, flags.explain};
    int trials = 0;

    if (!folder_check_unused(folder, error) || !read_run(draft, run, error) || !warn_if_unlike_run(draft, error))
        return false;
    const size_t commands = count_commands(draft->script);

    if (flags.condition && !shrink(&draft->script, draft->rules.ruleset, shown, flags.condition, &trials, error))
        return false;
    if (!script_to_folder(draft->script, &draft->rules, shown, flags.filter, folder, error))
        return false;
    print_summary(folder, draft->script, commands, trials);
    return true;
}

static Status run_action(char **operands)
{
    const bool shrinks = strcmp(operands[0], "shrink") == 0;
    FolderDraft draft = {.replay.source.fd = -1};
    Error error;

    if (!operands[1] || !operands[2] || operands[3])
        cli_misuse("%s takes a folder to make and a run; a folder of tests with that name is ./%s", operands[0],
                   operands[0]);
    if (flags.bless)
        cli_misuse("%s blesses its folder in any case: leave out --bless", operands[0]);
    if (shrinks != (flags.condition != NULL))
        cli_misuse("shrink and --while go together");
    if (!make_folder(&draft, operands[1], operands[2], &error))
        cli_die(&error);
    json_decref(draft.script);
    replay_close(&draft.replay);
    named_rules_free(&draft.rules);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    char **operands = cli_start(&PROGRAM, argc, argv);

    if (!operands[0])
        cli_misuse("name a folder of golden tests");
    if (strcmp(operands[0], "new") == 0 || strcmp(operands[0], "shrink") == 0)
        return cli_finish(run_action(operands));
    for (const Option *option = OPTIONS; option->name; option++)
        if (*option->value && option->value != &flags.bless)
            cli_misuse("--%s is for new and shrink", option->name);
    return cli_finish(suite_run(operands, flags.bless));
}
