/* dx-replay: plays a run's journal again. */
#include "cli.h"

#include "fields.h"
#include "modes.h"
#include "text/language.h"
#include "wire/floor_json.h"

#include <inttypes.h>

static struct {
    const char *turn, *emit, *fields, *reveal, *verify, *commands, *floors, *save, *report, *serve, *mark_last;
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
    {"serve", NULL, &flags.serve, "move through the run as stdin asks, for dx-tui --replay"},
    {"mark-last", NULL, &flags.mark_last, "with --serve, add \"last\":true to the final state"},
    {0},
};

static const Program PROGRAM = {"dx-replay", "[FLAGS] RUN", "Prints the states of a run again, from its journal alone.",
                                OPTIONS, 1};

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

static bool run(Replay *replay, Buffer *out, Error *error)
{
    StateOptions options = {.fields = EVERY_FIELD, .reveal = flags.reveal};
    const bool only_last = cli_choice("--emit", flags.emit, (const char *[]){"all", "last", NULL});
    const bool one_step = flags.turn || flags.save || only_last;

    if (one_step + !!flags.verify + !!flags.commands + !!flags.floors + !!flags.report + !!flags.serve > 1)
        cli_misuse("these flags ask for different things: give one");
    if (flags.mark_last && !flags.serve)
        cli_misuse("--mark-last needs --serve");
    options.legend = one_step;
    if (flags.fields && !fields_pick(flags.fields, &options, error))
        return false;
    if (flags.serve)
        return replay_serve(replay, &options, flags.mark_last, error);
    if (flags.report)
        return replay_report(replay, error);
    return one_step ? print_one_step(replay, &options, out, error) : print_every_step(replay, &options, out, error);
}

int main(int argc, char **argv)
{
    cli_start_language(argv[0]);
    const char *path = *cli_start(&PROGRAM, argc, argv);
    Replay replay;
    Buffer out = {0};
    Error error;

    if (!path)
        cli_misuse("name a run: dx-save history lists them");
    if (!replay_open(&replay, path, &error) || !run(&replay, &out, &error))
        cli_die(&error);
    cli_print(&out);
    buffer_free(&out);
    replay_close(&replay);
    return cli_finish(STATUS_DONE);
}
