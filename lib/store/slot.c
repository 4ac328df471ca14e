#include "store/slot.h"

#include "base/utf8.h"
#include "store/history.h"

#include <errno.h>
#include <unistd.h>

#include "store/lock.h"

#define FLOORS_SUFFIX ".floors"

/* Long enough for a game whose terminal has just closed to let go. */
enum { LOCK_PATIENCE_MS = 400 };

static bool is_safe(unsigned char byte)
{
    return byte >= 0x80 || byte == '-' || byte == '_' || (byte >= '0' && byte <= '9') ||
           ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

bool slot_named(const char *name, Slot *slot, Error *error)
{
    char *end = slot->file;
    FilePath folder;

    *slot = (Slot){.lock = -1};
    if (utf8_count(name) < 1 || strlen(name) > MAX_SLOT_BYTES || strchr(name, '\n'))
        return fail(error, "a slot's name is 1 to %d bytes of UTF-8 text, on one line", MAX_SLOT_BYTES);
    snprintf(slot->name, sizeof slot->name, "%s", name);
    for (; *name; name++)
        end += snprintf(end, 4, is_safe((unsigned char)*name) ? "%c" : "%%%02X", (unsigned char)*name);
    memcpy(end, FLOORS_SUFFIX, sizeof FLOORS_SUFFIX);
    if (!data_path("saves", &folder, error) || !path_join(folder.text, slot->file, &slot->floors, error))
        return false;
    memcpy(end, JOURNAL_SUFFIX, sizeof JOURNAL_SUFFIX);
    return path_join(folder.text, slot->file, &slot->path, error);
}

bool slot_of_file(const char *file, Slot *slot, Error *error)
{
    const char *end = file + strlen(file) - strlen(JOURNAL_SUFFIX);
    Buffer name = {0};

    for (const char *at = file; at < end; at++) {
        const bool escaped = *at == '%' && end - at > 2;
        buffer_add_char(&name, (char)(escaped ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at));
        at += escaped ? 2 : 0;
    }
    const bool named = slot_named(buffer_text(&name), slot, error);

    buffer_free(&name);
    return named;
}

bool slots_list(Listing *files, Error *error)
{
    FilePath folder;

    return data_path("saves", &folder, error) && folder_list(folder.text, JOURNAL_SUFFIX, files, error);
}

bool slot_lock(Slot *slot, Error *error)
{
    char name[sizeof slot->file + 8];

    snprintf(name, sizeof name, "slot-%.*s", (int)(strlen(slot->file) - strlen(JOURNAL_SUFFIX)), slot->file);
    const LockResult result = lock_take(name, LOCK_PATIENCE_MS, &slot->lock, error);

    if (result == LOCK_BUSY)
        fail_check(error, "slot \"%s\" is in use by another game", slot->name);
    return result == LOCK_TAKEN;
}

void slot_unlock(Slot *slot)
{
    if (slot->lock >= 0)
        close(slot->lock);
    slot->lock = -1;
}

bool slot_keep_floors(const Slot *slot, const Buffer *floors, Error *error)
{
    if (floors->length)
        return file_replace(slot->floors.text, floors, error);
    return unlink(slot->floors.text) == 0 || errno == ENOENT ||
           fail_system(error, STATUS_FAILED, slot->floors.text, "remove");
}

bool slot_read_floors(const Slot *slot, Buffer *floors, Error *error)
{
    return !file_exists(slot->floors.text) || file_read(slot->floors.text, floors, error);
}

bool slot_retire(const Slot *slot, Error *error)
{
    return history_add(slot->path.text, slot->file, error) && slot_keep_floors(slot, &(Buffer){0}, error);
}

bool slot_may_start(const Slot *slot, SlotStatus status, bool replace, Error *error)
{
    if (status == SLOT_EMPTY || replace)
        return true;
    if (status == SLOT_LIVE)
        return fail_check(error,
                          "slot \"%s\" holds a live run: continue it, or give --replace to move it to the history",
                          slot->name);
    error->status = STATUS_FAILED;
    return error_append(error, "; --replace would move this damaged save to the history");
}

bool slot_start(const Slot *slot, const Buffer *journal, const Buffer *floors, Error *error)
{
    char draft[PATH_SIZE + 8];

    /* Written first, so that a full disk leaves the old run in its slot. */
    snprintf(draft, sizeof draft, "%s.new", slot->path.text);
    return file_replace(draft, journal, error) && (!file_exists(slot->path.text) || slot_retire(slot, error)) &&
           slot_keep_floors(slot, floors, error) && file_move(draft, slot->path.text, error);
}

SlotStatus slot_read(Slot *slot, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    if (!source_open(&replay->source, slot->path.text, error))
        return file_exists(slot->path.text) ? SLOT_DAMAGED : SLOT_EMPTY;
    if (!replay_to_end(replay, error))
        return SLOT_DAMAGED;
    if (session_mode(replay->session) != MODE_DEAD)
        return SLOT_LIVE;
    /* The game was killed between writing the death and retiring the run. */
    if (slot->lock >= 0)
        return slot_retire(slot, error) ? SLOT_EMPTY : SLOT_DAMAGED;
    if (!slot_lock(slot, error))
        return SLOT_EMPTY;
    replay_close(replay);
    const SlotStatus status = slot_read(slot, replay, error);

    slot_unlock(slot);
    return status;
}
