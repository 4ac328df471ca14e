#include "actions.h"
#include "base/hash.h"
#include "cli.h"
#include "filter.h"
#include "store/fallback.h"
#include "store/history.h"
#include "store/tracker.h"

#include <inttypes.h>

static bool note_state(void *tracker, Document *state, Error *error)
{
    if (!tracker_note(tracker, state, error))
        return false;
    if (json_object_del(state->root, "snapshot") == 0)
        state->text = NULL;
    return true;
}

static bool commit(void *tracker, Error *error)
{
    return tracker_commit(tracker, error);
}

bool save_track(Request *request, Error *error)
{
    Tracker tracker = {
        .slot = &request->slot, .replace = request->replace, .few_syncs = request->few_syncs, .warn = cli_warn};

    if (request->floors && !file_read(request->floors, &tracker.floors, error))
        return false;
    return slot_lock(&request->slot, error) && filter_states(&(Filter){note_state, commit, &tracker, NULL}, error) &&
           tracker_close(&tracker, error);
}

/* Points the request at the practice folder if the history knows that this game went on to die. */
static bool use_practice_if_dead(Request *request, uint64_t hash, Error *error)
{
    const Slot original = request->slot;
    Listing history;
    FilePath practice;
    int found = -1;
    const bool searched =
        history_list(&history, error) && journals_find(&history, hash_text(hash).text, true, &found, error);

    listing_free(&history);
    if (!searched || found < 0)
        return searched;
    if (!data_path("practice", &practice, error))
        return false;
    setenv("DX_HOME", practice.text, 1);
    request->replace = true;
    fail(error, "this run has died, so it comes back as a practice game: play it with dx-play --practice --continue");
    cli_warn(error);
    return slot_named(original.name, &request->slot, error);
}

static bool install(Request *request, const Buffer *line, Error *error)
{
    Replay replay;

    if (!slot_lock(&request->slot, error))
        return false;
    const SlotStatus status = slot_read(&request->slot, &replay, error);

    replay_close(&replay);
    return slot_may_start(&request->slot, status, request->replace, error) &&
           slot_start(&request->slot, line, &(Buffer){0}, error);
}

bool save_import(Request *request, Error *error)
{
    Session *session = session_open(request->operand, error);
    Buffer line = {0};
    Replay replay = {0};

    if (!session)
        return false;
    entry_write_session(session, &line);
    const bool imported = replay_line(&replay, &line, request->operand, 1, error) &&
                          use_practice_if_dead(request, session_hash(session), error) && install(request, &line, error);

    replay_close(&replay);
    buffer_free(&line);
    session_free(session);
    return imported;
}

bool save_delete(Request *request, Error *error)
{
    if (!slot_lock(&request->slot, error))
        return false;
    if (!file_exists(request->slot.path.text))
        return fail_no_save(&request->slot, error);
    return slot_retire(&request->slot, error);
}

bool save_recover(Request *request, Error *error)
{
    Slot *slot = &request->slot;
    Replay replay;
    Fallback fallback;
    Buffer floors = {0};

    if (!slot_lock(slot, error))
        return false;
    const SlotStatus status = slot_read(slot, &replay, error);

    replay_close(&replay);
    if (status != SLOT_DAMAGED)
        return fail_check(error, "slot \"%s\" has no damaged save", slot->name);
    if (!slot_find_fallback(slot, &fallback)) {
        error->status = STATUS_FAILED;
        return error_append(error, "; there is no earlier point to go back to");
    }
    const bool recovered = slot_read_floors(slot, &floors, error) && slot_start(slot, &fallback.line, &floors, error);

    if (recovered)
        buffer_format(&request->out,
                      _("back at floor %" PRId64 ", turn %" PRId64 "; the damaged journal is in the history\n"),
                      fallback.floor, fallback.turn);
    cli_print_words(&request->out);
    buffer_free(&floors);
    buffer_free(&fallback.line);
    return recovered;
}
