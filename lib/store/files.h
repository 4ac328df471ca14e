/* Folders, locks and atomic replacement. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} FilePath;

/* `relative` under the player's data folder, or the settings folder. Neither needs to exist yet. */
bool data_path(const char *relative, FilePath *path, Error *error);
bool config_path(const char *relative, FilePath *path, Error *error);
bool path_join(const char *folder, const char *name, FilePath *path, Error *error);

/* False only if it is known not to be there, so that opening it names any other trouble. */
bool file_exists(const char *path);
bool make_folder_for(const char *path, Error *error);

/* Retries short writes. On a failure errno has the cause. */
bool write_all(int fd, const char *bytes, size_t length);

/* After a crash, the file holds either its old bytes or all the new ones. */
bool file_replace(const char *path, const Buffer *contents, Error *error);

/* Renames durably. */
bool file_move(const char *from, const char *to, Error *error);

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

/* Locks `name` until *fd is closed or the process ends, so none can go stale. Waits up to `patience_ms` for it. */
LockResult lock_take(const char *name, int patience_ms, int *fd, Error *error);

typedef struct {
    int count;
    char **names;
} Listing;

/* The names in a folder that end in `suffix`, in byte order. A missing folder is empty. */
bool folder_list(const char *folder, const char *suffix, Listing *listing, Error *error);
void listing_free(Listing *listing);
