#include "store/tracker.h"

#include "base/hash.h"
#include "json/value.h"

#include <fcntl.h>
#include <unistd.h>

static bool fail_write(const Tracker *tracker, Error *error)
{
    return fail_system(error, STATUS_FAILED, tracker->slot->path.text, "write");
}

/* Cuts off any torn last line, so that the next starts on a line of its own. */
static bool open_journal(Tracker *tracker, int64_t length, Error *error)
{
    tracker->length = length;
    tracker->fd = open(tracker->slot->path.text, O_WRONLY | O_APPEND | O_CLOEXEC);
    return (tracker->fd >= 0 && ftruncate(tracker->fd, (off_t)length) == 0) || fail_write(tracker, error);
}

static bool append(Tracker *tracker, bool sync, Error *error)
{
    if (write_all(tracker->fd, tracker->line.bytes, tracker->line.length) && (!sync || fsync(tracker->fd) == 0)) {
        tracker->length += (int64_t)tracker->line.length;
        return true;
    }
    fail_write(tracker, error);
    /* Should this fail too, readers still pass over the torn line. */
    if (ftruncate(tracker->fd, (off_t)tracker->length) == 0)
        error_append(error, "; the save is whole up to the last turn shown");
    return false;
}

static bool start_new_run(Tracker *tracker, SlotStatus status, Error *error)
{
    return slot_may_start(tracker->slot, status, tracker->replace, error) &&
           slot_start(tracker->slot, &tracker->line, error) &&
           open_journal(tracker, (int64_t)tracker->line.length, error);
}

/* Another game may have played on since this one was exported: taking it then would rewind the save, or raise the dead.
 */
static bool continue_run(Tracker *tracker, SlotStatus status, const Replay *replay, const json_t *state, Error *error)
{
    if (status == SLOT_DAMAGED)
        return false;
    if (status == SLOT_EMPTY || !json_text_is(state, "loaded", hash_text(replay->entry.hash).text) ||
        json_amount(state, "seq") != replay->entry.seq)
        return fail_check(error, "this game does not continue the save in slot \"%s\", which %s", tracker->slot->name,
                          status == SLOT_EMPTY ? "is empty" : "is at another point");
    tracker->line.length = 0;
    buffer_add_text(&tracker->line, replay->unterminated ? "\n" : "");
    entry_write(state, &tracker->line);
    return open_journal(tracker, replay->good_length, error) && append(tracker, true, error);
}

static bool start(Tracker *tracker, const Entry *entry, const Document *state, Error *error)
{
    Replay replay;

    if (entry->command)
        return fail(error, "expected the first state of a sitting") || document_blame(state, error);
    Session *checked = session_load(entry->snapshot, error);
    if (!checked)
        return blame(error, ".snapshot") || document_blame(state, error);
    session_free(checked);
    const SlotStatus status = slot_read(tracker->slot, &replay, error);

    tracker->started = entry->loaded ? continue_run(tracker, status, &replay, state->root, error)
                                     : start_new_run(tracker, status, error);
    replay_close(&replay);
    return tracker->started;
}

static bool append_entry(Tracker *tracker, const Entry *entry, const Document *state, Error *error)
{
    if (tracker->fd < 0 || !entry->command || entry->seq - tracker->seq > 1 || entry->seq < tracker->seq)
        return fail(error, "this state does not follow from the one before") || document_blame(state, error);
    if (entry->seq == tracker->seq && entry->mode != MODE_QUIT)
        return true;
    if (!append(tracker, entry->snapshot || entry->mode == MODE_DEAD, error))
        return false;
    if (entry->mode >= MODE_WON) {
        close(tracker->fd);
        tracker->fd = -1;
    }
    return entry->mode != MODE_DEAD || slot_retire(tracker->slot, error);
}

bool tracker_note(Tracker *tracker, const Document *state, Error *error)
{
    Entry entry;

    if (!document_check_kind(state->root, "state", true, error) || !entry_of_json(state->root, &entry, error))
        return document_blame(state, error);
    tracker->line.length = 0;
    entry_write(state->root, &tracker->line);
    if (tracker->started ? !append_entry(tracker, &entry, state, error) : !start(tracker, &entry, state, error))
        return false;
    tracker->seq = entry.seq;
    return true;
}

bool tracker_commit(Tracker *tracker, Error *error)
{
    return tracker->fd < 0 || fdatasync(tracker->fd) == 0 || fail_write(tracker, error);
}

bool tracker_close(Tracker *tracker, Error *error)
{
    const bool open = tracker->started && tracker->fd >= 0;
    const bool synced = !open || fsync(tracker->fd) == 0 || fail_write(tracker, error);

    if (open)
        close(tracker->fd);
    buffer_free(&tracker->line);
    return synced;
}
