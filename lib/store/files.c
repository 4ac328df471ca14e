#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_RETRY_MS = 5 };

bool path_join(const char *folder, const char *name, FilePath *path, Error *error)
{
    FilePath joined;

    if (snprintf(joined.text, sizeof joined.text, "%s/%s", folder, name) >= (int)sizeof joined.text)
        return fail(error, "%.100s...: a path holds at most %d bytes", folder, PATH_SIZE - 1);
    *path = joined;
    return true;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? value : NULL;
}

static bool xdg_path(const char *name, const char *under_home, const char *relative, FilePath *path, Error *error)
{
    if (!variable(name) && !variable("HOME"))
        return fail(error, "neither %s nor HOME is set", name);
    return path_join(variable(name) ? variable(name) : variable("HOME"), variable(name) ? "dx" : under_home, path,
                     error) &&
           path_join(path->text, relative, path, error);
}

bool data_path(const char *relative, FilePath *path, Error *error)
{
    if (variable("DX_HOME"))
        return path_join(variable("DX_HOME"), relative, path, error);
    return xdg_path("XDG_DATA_HOME", ".local/share/dx", relative, path, error);
}

bool config_path(const char *relative, FilePath *path, Error *error)
{
    return xdg_path("XDG_CONFIG_HOME", ".config/dx", relative, path, error);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0 || errno != ENOENT;
}

static FilePath folder_of(const char *path)
{
    FilePath copy;
    FilePath folder;

    snprintf(copy.text, sizeof copy.text, "%s", path);
    snprintf(folder.text, sizeof folder.text, "%s", dirname(copy.text));
    return folder;
}

bool make_folder_for(const char *path, Error *error)
{
    const FilePath folder = folder_of(path);

    if (file_exists(folder.text))
        return true;
    return make_folder_for(folder.text, error) && (mkdir(folder.text, 0777) == 0 || errno == EEXIST ||
                                                   fail_system(error, STATUS_FAILED, folder.text, "make the folder"));
}

bool write_all(int fd, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(fd, bytes, length);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return false;
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

bool file_move(const char *from, const char *to, Error *error)
{
    if (!make_folder_for(to, error))
        return false;
    if (rename(from, to) != 0)
        return fail_system(error, STATUS_FAILED, to, "write");
    /* The new name lasts through a power cut only once its folder is synced. Some file systems cannot, and say so. */
    const int folder = open(folder_of(to).text, O_RDONLY | O_CLOEXEC);
    const bool synced =
        folder < 0 || fsync(folder) == 0 || errno == EINVAL || fail_system(error, STATUS_FAILED, to, "sync");

    if (folder >= 0)
        close(folder);
    return synced;
}

bool file_replace(const char *path, const Buffer *contents, Error *error)
{
    char draft[PATH_SIZE + 16];

    if (!make_folder_for(path, error))
        return false;
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    const int fd = mkstemp(draft);
    if (fd < 0)
        return fail_system(error, STATUS_FAILED, path, "write");
    const bool written = (write_all(fd, contents->bytes, contents->length) && fsync(fd) == 0) ||
                         fail_system(error, STATUS_FAILED, path, "write");

    close(fd);
    if (written && file_move(draft, path, error))
        return true;
    unlink(draft);
    return false;
}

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

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *folder, const char *suffix, Listing *listing, Error *error)
{
    DIR *stream = opendir(folder);

    *listing = (Listing){0};
    if (!stream)
        return errno == ENOENT || fail_system(error, STATUS_FAILED, folder, "read the folder");
    for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream)) {
        const size_t length = strlen(entry->d_name);
        if (length <= strlen(suffix) || strcmp(entry->d_name + length - strlen(suffix), suffix) != 0)
            continue;
        listing->names = reallocate(listing->names, ((size_t)listing->count + 1) * sizeof(char *));
        listing->names[listing->count++] = memcpy(allocate(length + 1), entry->d_name, length);
    }
    closedir(stream);
    if (listing->count)
        qsort(listing->names, (size_t)listing->count, sizeof(char *), compare_names);
    return true;
}

void listing_free(Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (Listing){0};
}
