#include "store/history.h"

#include "store/journal.h"
#include "store/lock.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

/* The whole paths of the journals in a folder under the data folder. */
static bool journals_list(const char *relative, Listing *paths, Error *error)
{
    FilePath folder;
    FilePath path;

    *paths = (Listing){0};
    if (!data_path(relative, &folder, error) || !folder_list(folder.text, JOURNAL_SUFFIX, paths, error))
        return false;
    for (int i = 0; i < paths->count; i++) {
        if (!path_join(folder.text, paths->names[i], &path, error))
            return false;
        free(paths->names[i]);
        paths->names[i] = copy_text(path.text);
    }
    return true;
}

static int compare_numbers(const void *a, const void *b)
{
    const char *names[] = {strrchr(*(char *const *)a, '/') + 1, strrchr(*(char *const *)b, '/') + 1};
    const unsigned long first = strtoul(names[0], NULL, 10);
    const unsigned long second = strtoul(names[1], NULL, 10);

    return first == second ? strcmp(names[0], names[1]) : first < second ? -1 : 1;
}

bool history_list(Listing *paths, Error *error)
{
    if (!journals_list("history", paths, error))
        return false;
    /* Byte order would do only up to six digits. */
    if (paths->count)
        qsort(paths->names, (size_t)paths->count, sizeof(char *), compare_numbers);
    return true;
}

static bool next_path(const char *file, FilePath *path, Error *error)
{
    Listing names;
    unsigned long highest = 0;
    char name[PATH_SIZE];

    if (!data_path("history", path, error) || !folder_list(path->text, JOURNAL_SUFFIX, &names, error))
        return false;
    for (int i = 0; i < names.count; i++)
        if (strtoul(names.names[i], NULL, 10) > highest)
            highest = strtoul(names.names[i], NULL, 10);
    listing_free(&names);
    snprintf(name, sizeof name, "%06lu-%s", highest + 1, file);
    return path_join(path->text, name, path, error);
}

bool history_is_of(const char *path, const char *file)
{
    const char *dash = strchr(strrchr(path, '/'), '-');

    return dash && strcmp(dash + 1, file) == 0;
}

bool history_add(const char *path, const char *file, Error *error)
{
    FilePath destination;
    int lock = -1;

    if (lock_take("history", WRITER_PATIENCE_MS, &lock, error) != LOCK_TAKEN)
        return false;
    const bool moved = next_path(file, &destination, error) && file_move(path, destination.text, error);

    close(lock);
    return moved;
}

bool hash_read_typed(const char *text, HashText *hash)
{
    *hash = hash_text(strtoull(text, NULL, 16));
    return strcasecmp(text, hash->text) == 0;
}

bool journals_find(const Listing *paths, const char *hash, bool only_dead, int *found, Error *error)
{
    for (*found = paths->count - 1; *found >= 0; --*found) {
        Source source;
        JournalScan scan;

        if (!source_open(&source, paths->names[*found], error))
            return false;
        const bool scanned = journal_scan(&source, 0, hash, &scan, error);
        source_close(&source);
        if (!scanned || (scan.has_hash && (scan.dead || !only_dead)))
            return scanned;
    }
    return true;
}

bool journal_find(const char *const *folders, const char *hash, char **path, Error *error)
{
    bool searched = true;

    for (*path = NULL; *folders && searched && !*path; folders++) {
        Listing paths;
        int found = -1;

        searched = journals_list(*folders, &paths, error) && journals_find(&paths, hash, false, &found, error);
        if (searched && found >= 0)
            *path = copy_text(paths.names[found]);
        listing_free(&paths);
    }
    return searched;
}
