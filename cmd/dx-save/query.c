#include "actions.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "cli.h"
#include "gen/generate.h"
#include "setup.h"
#include "store/fallback.h"
#include "store/history.h"
#include "store/run_file.h"
#include "json/value.h"

#include <inttypes.h>
#include <unistd.h>

bool fail_no_save(const Slot *slot, Error *error)
{
    return fail_check(error, "slot \"%s\" has no save", slot->name);
}

bool read_live_run(Slot *slot, Replay *replay, Error *error)
{
    const SlotStatus status = slot_read(slot, replay, error);
    Fallback fallback = {0};

    if (status == SLOT_EMPTY)
        return fail_no_save(slot, error);
    if (status == SLOT_DAMAGED && slot_find_fallback(slot, &fallback))
        error_append(error,
                     "; the file is left as it is, and `dx-save recover` on this slot goes back to floor %" PRId64
                     ", turn %" PRId64,
                     fallback.floor, fallback.turn);
    buffer_free(&fallback.line);
    return status == SLOT_LIVE;
}

bool save_export(Request *request, Error *error)
{
    Replay replay;
    const bool live = read_live_run(&request->slot, &replay, error);

    if (live)
        session_write_save(replay.session, &request->out);
    replay_close(&replay);
    return live;
}

static bool is_hand_written(const Game *game)
{
    const Floor *floor = &game->floor;
    Floor *own = allocate(sizeof *own);
    Error ignored;
    const bool generated = floor_generate(game->rules, game->run.seed.number, floor->number, own, &ignored) &&
                           own->map.size.width == floor->map.size.width &&
                           own->map.size.height == floor->map.size.height && own->room_count == floor->room_count &&
                           memcmp(own->rooms, floor->rooms, (size_t)own->room_count * sizeof own->rooms[0]) == 0;

    free(own);
    return !generated;
}

bool save_floors(Request *request, Error *error)
{
    Replay replay;

    if (!read_live_run(&request->slot, &replay, error) || !slot_read_floors(&request->slot, &request->out, error)) {
        replay_close(&replay);
        return false;
    }
    if (request->out.length == 0 && is_hand_written(replay.session->game)) {
        fail(
            error,
            "warning: the run in slot \"%s\" is on a hand-written floor, but no floors are kept with it; without --floors, the next ones are generated",
            request->slot.name);
        cli_warn(error);
    }
    replay_close(&replay);
    return true;
}

/* A script needs the very bytes, but a terminal must only show them. */
static void add_path(Buffer *out, const char *path)
{
    if (isatty(STDOUT_FILENO))
        utf8_add_printable(out, path);
    else
        buffer_add_text(out, path);
    buffer_add_char(out, '\n');
}

/* A save is one document, perhaps on many lines, and a journal is many. The first document tells which this is. */
static bool verify_source(Replay *replay, Error *error)
{
    Source *source = &replay->source;
    Document first;
    const bool is_save =
        document_peek(source, &first, error) == READ_OK && !json_text_is(first.root, "type", "journal");

    json_decref(first.root);
    if (!is_save)
        return replay_finish(replay, error);
    replay->session = session_read(source, error);
    return replay->session;
}

bool save_verify(Request *request, Error *error)
{
    Replay replay;

    if (!request->operand && !file_exists(request->slot.path.text))
        return fail_no_save(&request->slot, error);
    Ruleset *ruleset = request->rules ? setup_rules(request->rules, error) : NULL;

    if (request->rules && !ruleset)
        return false;
    const RunOpening opening =
        run_file_open(&replay, request->operand ? request->operand : request->slot.path.text, ruleset, error);
    const bool sound = opening == RUN_OPENED && verify_source(&replay, error);

    if (sound)
        buffer_format(&request->out, _("sound, up to floor %d, turn %" PRId64 "\n"), replay.session->game->floor.number,
                      replay.session->game->run.turn);
    cli_print_words(&request->out);
    if (opening != RUN_MISSING && opening != RUN_LACKS_RULES)
        error->status = STATUS_FAILED;
    replay_close(&replay);
    ruleset_free(ruleset);
    return sound;
}

bool save_history(Request *request, Error *error)
{
    Listing paths;
    const bool listed = history_list(&paths, error);

    for (int i = 0; listed && i < paths.count; i++)
        if (!request->only_slot || history_is_of(paths.names[i], request->slot.file))
            add_path(&request->out, paths.names[i]);
    listing_free(&paths);
    return listed;
}

bool save_find(Request *request, Error *error)
{
    static const char *const FOLDERS[] = {"history", "saves", NULL};
    char *path = NULL;
    HashText hash;

    if (!request->operand) {
        if (!file_exists(request->slot.path.text))
            return fail_no_save(&request->slot, error);
        add_path(&request->out, request->slot.path.text);
        return true;
    }
    if (!hash_read_typed(request->operand, &hash))
        return fail(error, "a hash is 16 hexadecimal digits, not \"%s\"", request->operand);
    if (!journal_find(FOLDERS, hash.text, &path, error))
        return false;
    if (!path)
        return fail_check(error, "no run passes through the hash %s", request->operand);
    add_path(&request->out, path);
    free(path);
    return true;
}

bool save_home(Request *request, Error *error)
{
    FilePath home;

    if (!data_path("", &home, error))
        return false;
    home.text[strlen(home.text) - 1] = '\0';
    add_path(&request->out, home.text);
    return true;
}
