/* Folders, and atomic replacement. */
#pragma once

#include "base/buffer.h"
#include "store/paths.h"
#include "json/source.h"

/* False only if it is known not to be there, so that opening it names any other trouble. */
bool file_exists(const char *path);
bool make_folder_for(const char *path, Error *error);

/* Brings all the rest of a source into source->held. */
bool read_to_end(Source *source, Error *error);

/* Adds a whole file to `contents`. */
bool file_read(const char *path, Buffer *contents, Error *error);

/* Retries short writes. On a failure errno has the cause. */
bool write_all(int fd, const char *bytes, size_t length);

/* After a crash, the file holds either its old bytes or all the new ones. */
bool file_replace(const char *path, const Buffer *contents, Error *error);

/* Keeps the first `length` bytes of a file, adds these after them, and syncs it. */
bool file_append_at(const char *path, int64_t length, const Buffer *contents, Error *error);

/* Renames durably. */
bool file_move(const char *from, const char *to, Error *error);

typedef struct {
    int count;
    char **names;
} Listing;

/* The names in a folder that end in `suffix`, in byte order. A missing folder is empty. */
bool folder_list(const char *folder, const char *suffix, Listing *listing, Error *error);
void listing_free(Listing *listing);
