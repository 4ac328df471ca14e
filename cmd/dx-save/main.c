/* dx-save: keeps each run's journal, and answers for the saves. */
#include "actions.h"
#include "cli.h"

#include <limits.h>

static struct {
    const char *slot, *json, *replace, *floors, *few_syncs, *others, *rules;
} flags;

static const Option OPTIONS[] = {
    {"slot", "NAME", &flags.slot, "which save; \"default\" by default"},
    {"json", NULL, &flags.json, "show and list print JSON"},
    {"replace", NULL, &flags.replace, "track and import first move a live run to the history"},
    {"floors", "FILE", &flags.floors, "track keeps this file of floors with the run"},
    {"few-syncs", NULL, &flags.few_syncs, "track syncs only snapshots and the end, for a bot's speed"},
    {"others", "N", &flags.others, "list covers the slot, and no more than N others"},
    {"rules", "R", &flags.rules, "the rules that a mod's pack was played under"},
    {0},
};

static const Program PROGRAM = {"dx-save", "ACTION [FLAGS]",
                                "track          copies states from stdin to stdout, storing each turn first\n"
                                "export         prints the save, for dx-engine --load\n"
                                "import FILE    puts an exported save in the slot\n"
                                "show           describes the save\n"
                                "list           describes every slot's save\n"
                                "floors         prints the floors that are kept with the run\n"
                                "verify [FILE]  checks the slot's journal, or a save, journal or pack in a file\n"
                                "recover        takes a damaged save back to its last good snapshot\n"
                                "delete         empties the slot, and keeps the run in the history\n"
                                "history        prints the paths of the finished runs, newest last\n"
                                "find [HASH]    prints the path of the run with this hash, or of the slot's\n"
                                "home           prints the data folder",
                                OPTIONS, 2};

typedef enum { NO_OPERAND, OPTIONAL_OPERAND, ONE_OPERAND } Operand;

#define ACTIONS(X) \
    X(save_track, "track", NO_OPERAND) \
    X(save_export, "export", NO_OPERAND) \
    X(save_import, "import", ONE_OPERAND) \
    X(save_show, "show", NO_OPERAND) \
    X(save_list, "list", NO_OPERAND) \
    X(save_floors, "floors", NO_OPERAND) \
    X(save_verify, "verify", OPTIONAL_OPERAND) \
    X(save_recover, "recover", NO_OPERAND) \
    X(save_delete, "delete", NO_OPERAND) \
    X(save_history, "history", NO_OPERAND) \
    X(save_find, "find", OPTIONAL_OPERAND) \
    X(save_home, "home", NO_OPERAND)
#define AS_ROW(function, name, operand) {function, operand},

static const char *const NAMES[] = {ACTIONS(AS_NAME) NULL};
static const struct {
    SaveAction *run;
    Operand operand;
} ROWS[] = {ACTIONS(AS_ROW)};

int main(int argc, char **argv)
{
    cli_start_language(argv[0]);
    char **operands = cli_start(&PROGRAM, argc, argv);
    const int action = cli_choice("the action", operands[0] ? operands[0] : "", NAMES);
    Request request = {.operand = operands[1],
                       .json = flags.json,
                       .replace = flags.replace,
                       .floors = flags.floors,
                       .rules = flags.rules,
                       .few_syncs = flags.few_syncs,
                       .others = flags.slot ? 0 : INT_MAX,
                       .only_slot = flags.slot};
    Error error;

    if (flags.others)
        request.others = (int)cli_number("--others", flags.others, 0, INT_MAX);
    if (flags.floors && strcmp(flags.floors, "-") == 0)
        cli_misuse("--floors: the standard input is for the states");
    if (request.operand && ROWS[action].operand == NO_OPERAND)
        cli_misuse("unexpected argument \"%s\"", request.operand);
    if (!request.operand && ROWS[action].operand == ONE_OPERAND)
        cli_misuse("%s needs a file", NAMES[action]);
    const bool done =
        slot_named(flags.slot ? flags.slot : "default", &request.slot, &error) && ROWS[action].run(&request, &error);

    cli_print(&request.out);
    if (!done)
        cli_die(&error);
    buffer_free(&request.out);
    return cli_finish(STATUS_DONE);
}
