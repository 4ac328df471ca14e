/* dx-sim: plays many games with a bot, and makes sense of them. */
#include "setup.h"
#include "sim.h"

#include <limits.h>

enum { MAX_JOBS = 256, MAX_TIMEOUT_SECONDS = 3600, MAX_DUEL_GAP = 40 };

static struct {
    const char *seeds, *policy, *bot, *timeout, *rules, *player, *jobs, *max_floor, *max_turns, *json, *enemies, *floor,
        *distance, *kit, *without, *revision, *floors, *fair, *salt, *effort, *max_imagined;
} flags = {.timeout = "10", .jobs = "1", .max_floor = "9999", .floor = "1", .distance = "5", .max_imagined = "100000"};

static const Option OPTIONS[] = {
    {"seeds", "A-B", &flags.seeds, "the seeds to play, or that a report expects"},
    {"policy", "P", &flags.policy, "careful, rush, random, habit or planner; careful by default"},
    {"effort", "N", &flags.effort, "how far planner looks"},
    {"bot", "COMMAND", &flags.bot, "a shell command that plays instead"},
    {"timeout", "SECONDS", &flags.timeout, "how long that bot may be silent; 10 by default"},
    {"fair", NULL, &flags.fair, "hide the seed and all else that a player could not know"},
    {"salt", "TEXT", &flags.salt, "what --fair mixes each seed with; fresh by default"},
    RULES_OPTION(&flags.rules),
    {"floors", "FILE", &flags.floors, "take each run's floors from here, and generate the rest"},
    PLAYER_OPTION(&flags.player),
    KIT_OPTION(&flags.kit),
    REVISION_OPTION(&flags.revision),
    {"without", "SYSTEM", &flags.without,
     "gear, crafting, food, unknown, terrain or skills; the policy leaves it alone"},
    {"jobs", "N", &flags.jobs, "threads; 1 by default"},
    {"max-floor", "N", &flags.max_floor, "stop a run that gets past this floor"},
    {"max-turns", "N", &flags.max_turns, "stop a run after so many; 200000 by default"},
    {"max-imagined", "N", &flags.max_imagined, "a bot's replies in guesses between turns; 100000 by default"},
    {"json", NULL, &flags.json, "report, compare and duel print JSON"},
    {"enemies", "A,B,...", &flags.enemies, "the kinds to duel"},
    {"floor", "N", &flags.floor, "the depth of a duel; 1 by default"},
    {"distance", "N", &flags.distance, "at which a duel starts; 5 by default"},
    {0},
};

static const Program PROGRAM = {"dx-sim", "--seeds A-B [FLAGS] | ACTION [FLAGS]",
                                "Prints one line for each run, in seed order. The actions are:\n\n"
                                "report [FILE...]  sums such lines up\n"
                                "compare A B       pairs two files of them by seed\n"
                                "duel              fights --enemies many times",
                                OPTIONS, INT_MAX};

static Span parse_seeds(const char *text)
{
    return cli_span("--seeds", text, (Span){0, UINT64_MAX}, false);
}

static int parse_timeout(void)
{
    char *rest = NULL;
    const double seconds = strtod(flags.timeout, &rest);

    if (*rest || !(seconds >= 0.001 && seconds <= MAX_TIMEOUT_SECONDS))
        cli_misuse("--timeout: expected seconds from 0.001 to %d, not \"%s\"", MAX_TIMEOUT_SECONDS, flags.timeout);
    return (int)(seconds * 1000 + 0.01);
}

static Setup read_setup(bool duel)
{
    if (!flags.seeds && !duel)
        cli_misuse("give --seeds A-B");
    if (duel != (flags.enemies != NULL))
        cli_misuse("duel and --enemies go together");
    if (flags.policy && flags.bot)
        cli_misuse("give --policy or --bot, not both");
    if (flags.salt && !flags.fair)
        cli_misuse("--salt is for --fair");
    if (flags.floors && duel)
        cli_misuse("a duel has a floor of its own: leave out --floors, or give --floor N for its depth");
    cli_stdin_once((const char *[]){flags.rules, flags.player, flags.floors}, 3);
    return (Setup){.seeds = parse_seeds(flags.seeds ? flags.seeds : "1-1000"),
                   .policy = flags.policy ? (Policy)cli_choice("--policy", flags.policy, POLICY_NAMES) : POLICY_CAREFUL,
                   .bot = flags.bot,
                   .without = flags.without ? (Handicap)cli_choice("--without", flags.without, HANDICAP_NAMES)
                                            : WITHOUT_NOTHING,
                   .effort = flags.effort ? (int)cli_number("--effort", flags.effort, 1, MAX_EFFORT) : DEFAULT_EFFORT,
                   .max_imagined = (Amount)cli_number("--max-imagined", flags.max_imagined, 1, AMOUNT_MAX),
                   .revision = setup_revision(flags.revision),
                   .jobs = (int)cli_number("--jobs", flags.jobs, 1, MAX_JOBS),
                   .timeout_ms = parse_timeout(),
                   .max_floor = (int)cli_number("--max-floor", flags.max_floor, 1, MAX_FLOOR),
                   .max_turns = (Amount)cli_number("--max-turns",
                                                   flags.max_turns ? flags.max_turns
                                                   : duel          ? "1000"
                                                                   : "200000",
                                                   1, AMOUNT_MAX),
                   .json = flags.json};
}

static bool play(bool duel, Error *error)
{
    Setup setup = read_setup(duel);
    const int floor = (int)cli_number("--floor", flags.floor, 1, MAX_FLOOR);
    const int gap = (int)cli_number("--distance", flags.distance, 1, MAX_DUEL_GAP);
    DocumentFile player = {.source = {.fd = -1}};
    Salt salt;

    if (flags.fair && !salt_take(flags.salt, &salt, error))
        return false;
    if (flags.floors && !(setup.floors = floor_store_open(flags.floors, error)))
        return false;
    setup.salt = flags.fair ? &salt : NULL;
    setup.player = flags.player ? &player.document : NULL;
    setup.ruleset = setup_rules(flags.rules, error);
    const bool played = setup.ruleset && setup_kit(setup.ruleset, flags.kit, &setup.kit, error) &&
                        document_file_open(flags.player, &player, error) &&
                        (duel ? sim_duel(&setup, flags.enemies, floor, gap, error) : sim_batch(&setup, error));

    document_file_close(&player);
    floor_store_close(setup.floors);
    ruleset_free(setup.ruleset);
    return played;
}

static bool run(char **operands, Error *error)
{
    enum { REPORT, COMPARE, DUEL };

    if (!operands[0])
        return play(false, error);
    const int action = cli_choice("the action", operands[0], (const char *[]){"report", "compare", "duel", NULL});
    const Span expected = parse_seeds(flags.seeds ? flags.seeds : "0");

    if (action == REPORT)
        return sim_report(operands + 1, flags.seeds ? &expected : NULL, flags.json, error);
    if (action == COMPARE && !(operands[1] && operands[2] && !operands[3]))
        cli_misuse("compare takes two files");
    if (action == DUEL && operands[1])
        cli_misuse("unexpected argument \"%s\"", operands[1]);
    return action == DUEL ? play(true, error) : sim_compare(operands[1], operands[2], flags.json, error);
}

int main(int argc, char **argv)
{
    Error error;

    if (!run(cli_start(&PROGRAM, argc, argv), &error))
        cli_die(&error);
    return cli_finish(STATUS_DONE);
}
