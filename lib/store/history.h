/* The journals of finished runs. */
#pragma once

#include "base/hash.h"
#include "store/files.h"

/* Moves the journal at `path` in, under the next number and `file`. */
bool history_add(const char *path, const char *file, Error *error);

/* Whole paths, the newest last. */
bool history_list(Listing *paths, Error *error);

/* Whether a path from that list was added under `file`. */
bool history_is_of(const char *path, const char *file);

/* A hash in either letter case, as the journals spell it. False if the text is none. */
bool hash_read_typed(const char *text, HashText *hash);

/* Looks for the newest of these journals that passes through `hash`. *found is its place, or -1. */
bool journals_find(const Listing *paths, const char *hash, bool only_dead, int *found, Error *error);

/* The same in each of these folders under the data folder, in turn. *path is for the caller to free, or NULL if there
 * is none. */
bool journal_find(const char *const *folders, const char *hash, char **path, Error *error);
