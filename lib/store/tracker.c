#include "store/tracker.h"

#include "base/hash.h"
#include "store/rescue.h"
#include "json/value.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_write(const Tracker *tracker, Error *error)
{
    return fail_system(error, STATUS_FAILED, tracker->slot->path.text, "write");
}

static void close_journal(Tracker *tracker)
{
    close(tracker->fd);
    tracker->fd = -1;
}

/* Cuts off any torn last line, so that the next starts on a line of its own. */
static bool open_journal(Tracker *tracker, int64_t length, Error *error)
{
    tracker->length = length;
    tracker->fd = open(tracker->slot->path.text, O_RDWR | O_APPEND | O_CLOEXEC);
    return (tracker->fd >= 0 && ftruncate(tracker->fd, (off_t)length) == 0) || fail_write(tracker, error);
}

static void write_with_rules(const Tracker *tracker, const json_t *state, Buffer *out)
{
    json_t *snapshot = json_at(state, "snapshot");

    if (snapshot && !json_at(snapshot, "rulebook"))
        json_object_set(snapshot, "rulebook", tracker->rulebook);
    entry_write(state, out);
}

/* The tail is about to start a journal, whose first line holds the rules. */
static void put_rules_in_tail(Tracker *tracker)
{
    Buffer *tail = &tracker->tail;
    const size_t first_length = strcspn(buffer_text(tail), "\n") + 1;
    json_t *first = json_loadb(tail->bytes, first_length, 0, NULL);
    Buffer whole = {0};

    write_with_rules(tracker, first, &whole);
    buffer_add(&whole, tail->bytes + first_length, tail->length - first_length);
    json_decref(first);
    buffer_free(tail);
    *tail = whole;
}

/* A file that has lost its name can still be read. Of one that was overwritten, only the tail is left. */
static bool restore_journal(Tracker *tracker, bool intact, Error *error)
{
    Source source = source_of_fd(tracker->fd, tracker->slot->path.text);
    const bool whole = intact && source_seek(&source, 0, 1, error) && read_to_end(&source, error);
    const Buffer *journal = whole ? &source.held : &tracker->tail;

    if (!whole)
        put_rules_in_tail(tracker);
    tracker->fd = -1;
    const bool restored = rescue_run(tracker->slot, journal, &tracker->floors, error) &&
                          open_journal(tracker, (int64_t)journal->length, error);

    source_close(&source);
    if (!restored)
        return false;
    fail_check(error, "%s went away during play, and has been written again", tracker->slot->path.text);
    tracker->warn(error);
    return true;
}

/* Writes to a file succeed even after it, or its folder, has been removed or replaced. */
static bool check_journal(Tracker *tracker, Error *error)
{
    struct stat opened;
    struct stat named;

    if (fstat(tracker->fd, &opened) != 0)
        return fail_write(tracker, error);
    const bool intact = opened.st_size == tracker->length;

    if (intact && stat(tracker->slot->path.text, &named) == 0 && named.st_dev == opened.st_dev &&
        named.st_ino == opened.st_ino)
        return true;
    return restore_journal(tracker, intact, error);
}

static bool append(Tracker *tracker, Error *error)
{
    if (!tracker->checked && !check_journal(tracker, error))
        return false;
    tracker->checked = true;
    if (write_all(tracker->fd, tracker->line.bytes, tracker->line.length)) {
        tracker->length += (int64_t)tracker->line.length;
        return true;
    }
    fail_write(tracker, error);
    /* Should this fail too, readers still pass over the torn line. */
    if (ftruncate(tracker->fd, (off_t)tracker->length) == 0)
        error_append(error, "; the save is whole up to the last turn shown");
    return false;
}

static bool play_line(Tracker *tracker, const Document *state, Error *error)
{
    tracker->line.length = 0;
    if (replay_has_rules_of(&tracker->replay, json_at(state->root, "snapshot")))
        entry_write_without_rules(state->root, &tracker->line);
    else
        write_with_rules(tracker, state->root, &tracker->line);
    return replay_line(&tracker->replay, &tracker->line, state->file, state->line, error);
}

static void note_written(Tracker *tracker, const Entry *entry)
{
    if (entry->snapshot)
        tracker->tail.length = 0;
    buffer_add(&tracker->tail, tracker->line.bytes, tracker->line.length);
    tracker->mode = entry->mode;
    tracker->seq = entry->seq;
    tracker->unsynced |= !tracker->few_syncs || entry->snapshot || entry->mode == MODE_DEAD;
}

static bool start_new_run(Tracker *tracker, SlotStatus status, const Document *state, Error *error)
{
    if (!slot_may_start(tracker->slot, status, tracker->replace, error))
        return false;
    replay_close(&tracker->replay);
    return play_line(tracker, state, error) && slot_start(tracker->slot, &tracker->line, &tracker->floors, error) &&
           open_journal(tracker, (int64_t)tracker->line.length, error);
}

/* Another game may have played on since this one was exported: taking it then would rewind the save, or raise the dead.
 */
static bool continue_run(Tracker *tracker, SlotStatus status, const Document *state, Error *error)
{
    const Replay *replay = &tracker->replay;
    const int64_t length = replay->good_length;
    const bool unterminated = replay->unterminated;

    if (status == SLOT_DAMAGED)
        return false;
    if (status == SLOT_EMPTY || !json_text_is(state->root, "loaded", hash_text(replay->entry.hash).text) ||
        json_amount(state->root, "seq") != replay->entry.seq)
        return fail_check(error, "this game does not continue the save in slot \"%s\", which %s", tracker->slot->name,
                          status == SLOT_EMPTY ? gettext("is empty") : gettext("is at another point"));
    if (!play_line(tracker, state, error) || !open_journal(tracker, length, error))
        return false;
    if (unterminated && !write_all(tracker->fd, "\n", 1))
        return fail_write(tracker, error);
    tracker->length += unterminated;
    tracker->checked = true;
    if (tracker->floors.length && !slot_keep_floors(tracker->slot, &tracker->floors, error))
        return false;
    return append(tracker, error);
}

static bool start(Tracker *tracker, const Entry *entry, const Document *state, Error *error)
{
    if (entry->command) {
        fail(error, "expected the first state of a sitting");
        return document_blame(state, error);
    }
    const SlotStatus status = slot_read(tracker->slot, &tracker->replay, error);

    tracker->rulebook = json_incref(json_at(entry->snapshot, "rulebook"));
    tracker->started =
        entry->loaded ? continue_run(tracker, status, state, error) : start_new_run(tracker, status, state, error);
    return tracker->started;
}

static bool follows(const Tracker *tracker, const Entry *entry)
{
    return tracker->mode < MODE_WON && entry->command && (entry->seq == tracker->seq || entry->seq == tracker->seq + 1);
}

bool tracker_note(Tracker *tracker, const Document *state, Error *error)
{
    Entry entry;

    if (!document_check_kind(state->root, "state", true, error))
        return document_blame(state, error);
    if (json_is_true(json_at(state->root, "imagined")))
        return true;
    if (!entry_of_json(state->root, &entry, error))
        return document_blame(state, error);
    if (!tracker->started) {
        if (!start(tracker, &entry, state, error))
            return false;
    } else if (!follows(tracker, &entry)) {
        fail(error, "this state does not follow from the one before");
        return document_blame(state, error);
    } else if (entry.seq == tracker->seq && entry.mode != MODE_QUIT) {
        return true;
    } else if (!play_line(tracker, state, error) || !append(tracker, error)) {
        return false;
    }
    note_written(tracker, &entry);
    return true;
}

bool tracker_commit(Tracker *tracker, Error *error)
{
    if (!tracker->started || tracker->fd < 0)
        return true;
    if (!check_journal(tracker, error))
        return false;
    if (tracker->unsynced && fsync(tracker->fd) != 0)
        return fail_write(tracker, error);
    tracker->checked = tracker->unsynced = false;
    if (tracker->mode != MODE_DEAD)
        return true;
    close_journal(tracker);
    return slot_retire(tracker->slot, error);
}

bool tracker_close(Tracker *tracker, Error *error)
{
    tracker->unsynced = true;
    const bool committed = tracker_commit(tracker, error);

    if (tracker->started && tracker->fd >= 0)
        close_journal(tracker);
    if (tracker->started)
        replay_close(&tracker->replay);
    json_decref(tracker->rulebook);
    buffer_free(&tracker->floors);
    buffer_free(&tracker->line);
    buffer_free(&tracker->tail);
    return committed;
}
