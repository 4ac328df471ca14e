#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool read_to_end(Source *source, Error *error)
{
    ReadResult result = READ_OK;

    while (result == READ_OK)
        result = source_fill(source, error);
    return result == READ_END;
}

bool file_read(const char *path, Buffer *contents, Error *error)
{
    Source source;
    const bool read = source_open(&source, path, error) && read_to_end(&source, error);

    if (read)
        buffer_add(contents, source.held.bytes, source.held.length);
    source_close(&source);
    return read;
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

bool file_append_at(const char *path, int64_t length, const Buffer *contents, Error *error)
{
    const int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    const bool written = fd >= 0 && ftruncate(fd, (off_t)length) == 0 &&
                         write_all(fd, contents->bytes, contents->length) && fsync(fd) == 0;

    if (!written)
        fail_system(error, STATUS_FAILED, path, "write");
    if (fd >= 0)
        close(fd);
    return written;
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
        listing->names[listing->count++] = copy_text(entry->d_name);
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
