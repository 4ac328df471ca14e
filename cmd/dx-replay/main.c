/* dx-replay: plays a run's journal again. */
#include "cli.h"

#include "fields.h"
#include "modes.h"
#include "setup.h"
#include "store/audit.h"
#include "store/run_file.h"
#include "text/language.h"
#include "wire/floor_json.h"
#include "json/value.h"

#include <inttypes.h>

static struct {
    const char *turn, *emit, *fields, *reveal, *verify, *commands, *floors, *save, *report, *serve, *mark_last, *pack,
        *audit, *diff, *log, *cast, *rules;
} flags = {.emit = "all"};

static const Option OPTIONS[] = {
    {"turn", "N", &flags.turn, "only the first state at or after this turn"},
    {"emit", "all|last", &flags.emit, "print every state, or only the final one"},
    FIELDS_OPTION(&flags.fields),
    {"reveal", NULL, &flags.reveal, "show hidden tiles, enemies, items and moves"},
    {"verify", NULL, &flags.verify, "check every hash, and name the first turn that differs"},
    {"commands", NULL, &flags.commands, "print the commands"},
    {"floors", NULL, &flags.floors, "print the floors after the first"},
    {"save", NULL, &flags.save, "print the save at --turn, or at the end"},
    {"report", NULL, &flags.report, "tell the run as text"},
    {"log", NULL, &flags.log, "print every message of the run"},
    {"cast", NULL, &flags.cast, "print a recording of the screen, for asciinema"},
    {"pack", NULL, &flags.pack, "print the run as one line to share"},
    {"audit", NULL, &flags.audit, "play it again from its seed, and tell whether it is standard"},
    {"diff", "RULES", &flags.diff, "find the first turn that differs under these rules, and why"},
    {"rules", "R", &flags.rules, "the rules that a mod's pack was played under"},
    {"serve", NULL, &flags.serve, "move through the run as stdin asks, for dx-tui --replay"},
    {"mark-last", NULL, &flags.mark_last, "with --serve, add \"last\":true to the final state"},
    {0},
};

static const Program PROGRAM = {
    "dx-replay", "[FLAGS] RUN",
    "Prints the states of a run again. RUN is a journal, a pack, or the hash of one of your runs.", OPTIONS, 1};

static void write_step(Replay *replay, const StateOptions *options, Buffer *out)
{
    const Entry *entry = &replay->entry;
    const Game *game = replay->session->game;

    if (flags.commands) {
        /* As the game understood it. A command on the first line was never played. */
        if (!replay->session->first && entry->mode != MODE_QUIT)
            buffer_format(out, "%s\n", buffer_text(&replay->session->echo));
    } else if (flags.floors) {
        if (replay->entered_floor)
            floor_write(game->rules, &game->run.seed, &game->floor, out);
    } else if (!flags.verify) {
        state_write(replay->session, options, out);
    }
}

static bool print_every_step(Replay *replay, const StateOptions *options, Buffer *out, Error *error)
{
    ReadResult result = READ_OK;

    while ((result = replay_step(replay, error)) == READ_OK) {
        write_step(replay, options, out);
        cli_print(out);
    }
    if (flags.verify && result == READ_END)
        buffer_format(out, "%" PRId64 " turns replayed, and every hash agrees\n", replay->entry.turn);
    if (flags.verify)
        error->status = STATUS_FAILED;
    return result == READ_END;
}

/* Starts at the last snapshot that comes before the entry sought, for only playing an entry gives its events. */
static bool seek(Replay *replay, Amount turn, Error *error)
{
    ReadResult result = READ_OK;
    JournalScan scan;

    if (replay_can_seek(replay) &&
        (!journal_scan(&replay->source, turn, NULL, &scan, error) ||
         !replay_seek(replay, scan.ends_in_snapshot ? scan.earlier_snapshot : scan.snapshot, error)))
        return false;
    do
        result = replay_step(replay, error);
    while (result == READ_OK && replay->entry.turn < turn);
    if (result == READ_END && flags.turn)
        return fail_check(error, "%s: the run ends at turn %" PRId64, replay->source.name, replay->entry.turn);
    return result != READ_FAILED;
}

static bool print_one_step(Replay *replay, const StateOptions *options, Buffer *out, Error *error)
{
    if (!seek(replay, flags.turn ? (Amount)cli_number("--turn", flags.turn, 0, AMOUNT_MAX) : INT64_MAX, error))
        return false;
    if (flags.save && replay->entry.mode == MODE_DEAD)
        return fail_check(error, "%s: the run is dead at turn %" PRId64 ", and has no save there", replay->source.name,
                          replay->entry.turn);
    if (flags.save)
        session_write_save(replay->session, out);
    else
        state_write(replay->session, options, out);
    return true;
}

static bool print_pack(Replay *replay, Buffer *out, Error *error)
{
    RunPack pack;
    const AuditFault fault = audit_replay(replay, true, &pack, error);
    const bool packed = !fault && run_pack_write(&pack, out, error);

    if (fault && fault != AUDIT_DAMAGED) {
        const Error reason = *error;

        fail_check(error, "only a standard run has a pack, so share the journal of this one: %s", reason.text);
    }
    buffer_free(&pack.commands);
    return packed;
}

static Status print_audit(const char *run, Buffer *out)
{
    Error error;

    /* JSON is the same in every language, and `reason` holds an error. */
    language_choose("en");
    json_t *audit = audit_run(run, &error);

    if (!audit)
        cli_die(&error);
    const bool standard = json_is_true(json_at(audit, "standard"));

    document_dump(audit, out);
    buffer_add_char(out, '\n');
    json_decref(audit);
    return standard ? STATUS_DONE : STATUS_FAILED;
}

static bool wants_one_step(void)
{
    return cli_choice("--emit", flags.emit, (const char *[]){"all", "last", NULL}) || flags.turn || flags.save;
}

static bool print_run(Replay *replay, Buffer *out, Error *error)
{
    StateOptions options = {.fields = EVERY_FIELD, .reveal = flags.reveal, .legend = wants_one_step()};

    if (flags.fields && !fields_pick(flags.fields, &options, error))
        return false;
    if (flags.serve)
        return replay_serve(replay, &options, flags.mark_last, error);
    if (flags.report)
        return replay_report(replay, error);
    if (flags.log)
        return replay_log(replay, error);
    if (flags.cast)
        return replay_cast(replay, &options, error);
    if (flags.pack)
        return print_pack(replay, out, error);
    if (wants_one_step())
        return print_one_step(replay, &options, out, error);
    return print_every_step(replay, &options, out, error);
}

static Ruleset *rules_named(const char *name)
{
    Error error;
    Ruleset *ruleset = name ? setup_rules(name, &error) : NULL;

    if (name && !ruleset)
        cli_die(&error);
    return ruleset;
}

static Status play(const char *run, Buffer *out)
{
    Ruleset *own = rules_named(flags.rules);
    Ruleset *other = rules_named(flags.diff);
    Replay replay;
    Error error;
    bool differs = false;
    const RunOpening opening = run_file_open(&replay, run, own, &error);

    if (opening != RUN_OPENED ||
        !(other ? replay_diff(&replay, other, &differs, &error) : print_run(&replay, out, &error))) {
        if (flags.verify && opening == RUN_UNSOUND)
            error.status = STATUS_FAILED;
        /* As with diff(1), 1 means only that they differ. */
        if (other)
            error.status = STATUS_BAD_INPUT;
        cli_die(&error);
    }
    replay_close(&replay);
    ruleset_free(own);
    ruleset_free(other);
    return differs ? STATUS_FAILED : STATUS_DONE;
}

static const char *one_step_flag(void)
{
    if (flags.save)
        return "save";
    return flags.turn ? "turn" : "emit";
}

static void check_one_mode(void)
{
    const struct {
        const char *name;
        bool given;
    } modes[] = {{one_step_flag(), wants_one_step()},
                 {"verify", flags.verify},
                 {"commands", flags.commands},
                 {"floors", flags.floors},
                 {"report", flags.report},
                 {"serve", flags.serve},
                 {"log", flags.log},
                 {"cast", flags.cast},
                 {"pack", flags.pack},
                 {"audit", flags.audit},
                 {"diff", flags.diff},
                 {"fields", flags.cast && flags.fields}};
    const char *first = NULL;

    for (int i = 0; i < COUNT_OF(modes); i++) {
        if (modes[i].given && first)
            cli_misuse("--%s and --%s ask for different things: give one", first, modes[i].name);
        if (modes[i].given)
            first = modes[i].name;
    }
}

static void check_usage(const char *run)
{
    if (!run)
        cli_misuse("name a run: dx-save history lists them");
    check_one_mode();
    if (flags.mark_last && !flags.serve)
        cli_misuse("--mark-last needs --serve");
    cli_stdin_once((const char *[]){run, flags.rules, flags.diff}, 3);
}

int main(int argc, char **argv)
{
    cli_start_language(argv[0]);
    const char *run = *cli_start(&PROGRAM, argc, argv);
    Buffer out = {0};

    check_usage(run);
    const Status status = flags.audit ? print_audit(run, &out) : play(run, &out);

    cli_print(&out);
    buffer_free(&out);
    return cli_finish(status);
}
