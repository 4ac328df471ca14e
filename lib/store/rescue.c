#include "store/rescue.h"

#include "store/history.h"

#include <unistd.h>

static bool return_to_slot(Slot *slot, const Buffer *journal, const Buffer *floors, Error *error)
{
    /* The lock's file may have gone too. */
    slot_unlock(slot);
    if (!slot_lock(slot, error))
        return false;
    if (access(slot->path.text, F_OK) == 0)
        return fail_check(error, "something else is there now");
    return slot_start(slot, journal, floors, error);
}

static bool write_to_history(const Slot *slot, const Buffer *journal)
{
    char name[64];
    FilePath draft;
    Error ignored;

    snprintf(name, sizeof name, "history/rescue.%ld", (long)getpid());
    return data_path(name, &draft, &ignored) && file_replace(draft.text, journal, &ignored) &&
           history_add(draft.text, slot->file, &ignored);
}

static bool write_to_temporary_folder(const Buffer *journal, FilePath *path)
{
    const char *folder = getenv("TMPDIR");
    Error ignored;

    if (!path_join(folder && *folder ? folder : "/tmp", "dx-run.XXXXXX", path, &ignored))
        return false;
    const int fd = mkstemp(path->text);

    return fd >= 0 && close(fd) == 0 && file_replace(path->text, journal, &ignored);
}

bool rescue_run(Slot *slot, const Buffer *journal, const Buffer *floors, Error *error)
{
    Error cause;
    FilePath path;

    if (return_to_slot(slot, journal, floors, &cause))
        return true;
    fail_check(error, "%s went away during play, and cannot be put back: %s", slot->path.text, cause.text);
    if (write_to_history(slot, journal))
        return error_append(error,
                            "; the run is now the last in the history, and dx-save(1) tells how to bring it back");
    if (write_to_temporary_folder(journal, &path))
        return error_append(error, "; the run is kept in %s, and dx-save(1) tells how to bring it back", path.text);
    return error_append(error, "; nowhere else can be written either");
}
