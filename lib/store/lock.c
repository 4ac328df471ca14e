#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "store/files.h"

enum { LOCK_RETRY_MS = 5 };

LockResult lock_take(const char *name, int patience_ms, int *fd, Error *error)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    LockResult result = LOCK_BUSY;
    FilePath path;

    *fd = -1;
    if (!data_path("locks", &path, error) || !path_join(path.text, name, &path, error) ||
        !make_folder_for(path.text, error))
        return LOCK_FAILED;
    *fd = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    for (; result == LOCK_BUSY && patience_ms >= 0; patience_ms -= LOCK_RETRY_MS) {
        if (*fd >= 0 && fcntl(*fd, F_SETLK, &whole) == 0)
            return LOCK_TAKEN;
        if (*fd < 0 || (errno != EACCES && errno != EAGAIN)) {
            fail_system(error, STATUS_FAILED, path.text, "lock");
            result = LOCK_FAILED;
        } else {
            fail_check(error, "%s: another program holds this lock", path.text);
            poll(NULL, 0, LOCK_RETRY_MS);
        }
    }
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
    return result;
}
