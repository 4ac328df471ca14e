/* dx-engine: commands in, states out. */
#include "cli.h"
#include "fields.h"
#include "session/floor_feed.h"
#include "setup.h"
#include "wire/command_text.h"

static struct {
    const char *seed, *rules, *floors, *commands, *player, *load, *snapshots, *reveal, *emit, *fields, *strict, *kit,
        *onward, *same_floors, *print_rules, *check, *list_rules, *json, *revision, *explain, *rigged, *translate,
        *rules_once;
} flags = {.emit = "all"};

static const Option OPTIONS[] = {
    {"seed", "S", &flags.seed, "the first floor's seed by default, or else a fresh one"},
    RULES_OPTION(&flags.rules),
    {"floors", "FILE", &flags.floors, "take floors from here, and generate the rest"},
    {"commands", "FILE", &flags.commands, "read commands from here instead of stdin"},
    PLAYER_OPTION(&flags.player),
    KIT_OPTION(&flags.kit),
    REVISION_OPTION(&flags.revision),
    {"load", "FILE", &flags.load, "continue a save"},
    {"same-floors", NULL, &flags.same_floors, "with --load, --floors is the file that the run began with"},
    {"snapshots", NULL, &flags.snapshots, "add a save to the states that dx-save needs one in"},
    {"rules-once", NULL, &flags.rules_once, "with --snapshots, put the rules only in the first"},
    {"reveal", NULL, &flags.reveal, "show hidden tiles, enemies, items and moves"},
    {"explain", NULL, &flags.explain, "tell why each blow did what it did, and what each enemy chose"},
    {"rigged", NULL, &flags.rigged, "let the command force decide rolls; the run is then not standard"},
    {"emit", "all|last", &flags.emit, "print every state, or only the final one"},
    FIELDS_OPTION(&flags.fields),
    {"strict", NULL, &flags.strict, "exit 2 at the first refused command"},
    {"onward", NULL, &flags.onward, "play on after a victory, as if its save were loaded"},
    {"translate", NULL, &flags.translate, "give errors in the player's language, as dx-play asks"},
    {"print-rules", NULL, &flags.print_rules, "print the rules in force, and exit"},
    {"check", NULL, &flags.check, "report every error and warning in the rules, and exit"},
    {"list-rules", NULL, &flags.list_rules, "print the names that --rules takes, and exit"},
    {"json", NULL, &flags.json, "with --list-rules, add each game's title and description"},
    {0},
};

static const Program PROGRAM = {"dx-engine", "[FLAGS]",
                                "Plays the game: prints one state at the start, and one for each command.", OPTIONS, 0};

typedef struct {
    Session *session;
    Ruleset *ruleset;
    FloorFeed floors;
    StateOptions options;
    bool every_state;
    Buffer out;
} Engine;

static void print_state(Engine *engine)
{
    state_write(engine->session, &engine->options, &engine->out);
    cli_print(&engine->out);
}

static bool begin_run(Engine *engine, Error *error)
{
    DocumentFile player;
    Seed seed = {0};

    if (flags.floors && !flags.seed && !floor_feed_seed(&engine->floors, &seed, error))
        return false;
    if (!setup_kit(engine->ruleset, flags.kit, &engine->session->kit, error))
        return false;
    engine->session->revision = setup_revision(flags.revision);
    if (!seed.text[0])
        seed = cli_seed(flags.seed);
    const bool begun = document_file_open(flags.player, &player, error) &&
                       session_begin(engine->session, &seed, flags.player ? &player.document : NULL, error);

    document_file_close(&player);
    return begun;
}

static _Noreturn void refuse_flags_of_new_run(void)
{
    cli_misuse("--load takes the seed, the rules and the player from the save");
}

/* A golden test's save leaves its rules out, so that it plays under them as they now are. */
static bool load_under_rules(Engine *engine, Error *error)
{
    DocumentFile save = {.source = {.fd = -1}};

    if (source_open(&save.source, flags.load, error) && document_only(&save.source, &save.document, error)) {
        if (json_object_get(save.document.root, "rulebook"))
            refuse_flags_of_new_run();
        engine->ruleset = setup_rules(flags.rules, error);
        engine->session = engine->ruleset ? session_load_under(engine->ruleset, save.document.root, error) : NULL;
        if (engine->ruleset && !engine->session)
            document_blame(&save.document, error);
    }
    document_file_close(&save);
    return engine->session;
}

static bool open_session(Engine *engine, Error *error)
{
    if (flags.load && flags.rules)
        return load_under_rules(engine, error);
    if (flags.load) {
        engine->session = session_open(flags.load, error);
        return engine->session;
    }
    engine->ruleset = setup_rules(flags.rules, error);
    engine->session = engine->ruleset ? session_new(engine->ruleset) : NULL;
    return engine->session;
}

static bool start(Engine *engine, Error *error)
{
    engine->session->one_way = flags.snapshots;
    engine->session->explains = flags.explain;
    engine->session->explains_unseen = flags.reveal;
    if (flags.floors) {
        if (!floor_feed_open(&engine->floors, flags.floors, error))
            return false;
        engine->floors.source.before_wait = cli_flush;
        engine->floors.warn = cli_warn;
        engine->floors.passed = engine->session->game->floor.number;
        engine->floors.from_start = flags.same_floors;
        engine->session->supply = floor_feed_supply;
        engine->session->supply_context = &engine->floors;
    }
    const bool started = flags.load ? session_resume(engine->session, error) : begin_run(engine, error);

    if (flags.rigged)
        session_rig(engine->session);
    return started;
}

static bool fail_strictly(Engine *engine, const Source *commands, Error *error)
{
    Session *session = engine->session;
    Buffer message = {0};

    if (!engine->every_state)
        print_state(engine);
    state_refusal_message(session, &message);
    fail(error, "%s: %s: %s", buffer_text(&session->echo), REFUSAL_CODES[session->refusal], buffer_text(&message));
    buffer_free(&message);
    return blame_place(error, commands->name, commands->line - 1);
}

static bool goes_onward(const Session *session)
{
    return flags.onward && !session->imagining && session_mode(session) == MODE_WON;
}

static bool play(Engine *engine, Source *commands, Error *error)
{
    Session *session = engine->session;

    while (!session_is_over(session) || session_can_go_back(session) || goes_onward(session)) {
        char *line = NULL;
        size_t length = 0;
        const ReadResult result = source_line(commands, MAX_COMMAND_BYTES, &line, &length, error);

        if (result == READ_END || result == READ_FAILED)
            return result == READ_END;
        if (command_is_silent(line) && strlen(line) == length && (result == READ_OK || strchr(line, '#')))
            continue;
        if ((goes_onward(session) && !session_resume(session, error)) || !session_line(session, line, length, error))
            return false;
        if (engine->every_state)
            print_state(engine);
        if (flags.strict && session->refusal)
            return fail_strictly(engine, commands, error);
    }
    return true;
}

static void print_rules(const Ruleset *ruleset, Buffer *out)
{
    ruleset_write_document(ruleset, out);
    json_t *document = json_loadb(out->bytes, out->length, 0, NULL);

    out->length = 0;
    document_dump_indented(document, out);
    /* What is printed should do as a rules file, and indentation could take it past the limit of one. */
    if (out->length >= MAX_AUTHORED_BYTES) {
        out->length = 0;
        ruleset_write_document(ruleset, out);
    }
    buffer_add_char(out, '\n');
    cli_print(out);
    json_decref(document);
}

static int list_rules(void)
{
    Buffer names = {0};

    setup_list_rules(flags.json, &names);
    cli_print(&names);
    buffer_free(&names);
    return cli_finish(STATUS_DONE);
}

static int check_rules(void)
{
    if (flags.load || flags.floors || flags.player)
        cli_misuse("--check reads only the rules: leave out --load, --floors and --player");
    return cli_finish(setup_check_rules(flags.rules) ? STATUS_DONE : STATUS_BAD_INPUT);
}

static bool run(Engine *engine, Error *error)
{
    const char *const paths[] = {flags.commands, flags.rules, flags.floors, flags.player, flags.load};
    const bool no_commands = cli_stdin_once(paths, COUNT_OF(paths)) && !flags.commands;
    Source commands;

    if (!open_session(engine, error))
        return false;
    if (flags.print_rules) {
        print_rules(engine->session->ruleset, &engine->out);
        return true;
    }
    if (!source_open(&commands, flags.commands ? flags.commands : "-", error) || !start(engine, error))
        return false;
    commands.ended = no_commands;
    commands.before_wait = cli_flush;
    if (engine->every_state)
        print_state(engine);
    if (!play(engine, &commands, error))
        return false;
    if (!engine->every_state)
        print_state(engine);
    source_close(&commands);
    return true;
}

int main(int argc, char **argv)
{
    Error error;

    cli_start(&PROGRAM, argc, argv);
    if (flags.list_rules)
        return list_rules();
    if (flags.json)
        cli_misuse("--json goes with --list-rules");
    if (flags.check)
        return check_rules();
    /* Only when asked, for loading a locale is a tenth of a start. */
    if (flags.translate)
        cli_start_language(argv[0]);
    Engine engine = {.options = {.fields = EVERY_FIELD,
                                 .reveal = flags.reveal,
                                 .snapshots = flags.snapshots,
                                 .rules_once = flags.rules_once,
                                 .print = cli_print_unbuffered},
                     .every_state = cli_choice("--emit", flags.emit, (const char *[]){"last", "all", NULL})};

    engine.options.legend = !engine.every_state;
    if (flags.load && (flags.seed || flags.player || flags.kit))
        refuse_flags_of_new_run();
    if (flags.load && flags.revision)
        cli_misuse("--load takes the revision from the save");
    if (flags.rules_once && !flags.snapshots)
        cli_misuse("--rules-once goes with --snapshots");
    if (flags.onward && flags.snapshots)
        cli_misuse("a victory ends a sitting that is saved: give --onward or --snapshots, not both");
    if ((flags.fields && !fields_pick(flags.fields, &engine.options, &error)) || !run(&engine, &error))
        cli_die(&error);
    floor_feed_close(&engine.floors);
    session_free(engine.session);
    ruleset_free(engine.ruleset);
    buffer_free(&engine.out);
    return cli_finish(STATUS_DONE);
}
