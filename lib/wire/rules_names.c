#include "wire/rules_names.h"

#include "base/spelling.h"
#include "json/value.h"

#include <dirent.h>
#include <errno.h>
#include <libintl.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char SUFFIX[] = ".json";

const BuiltInRules *built_in_named(const char *name)
{
    for (const BuiltInRules *rules = BUILT_IN_RULES; rules->name; rules++)
        if (strcmp(rules->name, name) == 0)
            return rules;
    return NULL;
}

/* Names are listed one a line, so one with a control character cannot be a name. */
static int is_rules_file(const struct dirent *entry)
{
    const size_t length = strlen(entry->d_name);

    for (size_t i = 0; i < length; i++)
        if ((unsigned char)entry->d_name[i] < ' ')
            return false;
    return entry->d_name[0] != '.' && length > strlen(SUFFIX) &&
           same_name(entry->d_name + length - strlen(SUFFIX), SUFFIX);
}

/* `files` maps each name to its path, or to null for a built-in game. The first to have a name keeps it. */
static void add_folder(const char *folder, json_t *files)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_rules_file, alphasort);
    Buffer path = {0};
    struct stat status;

    for (int i = 0; i < count; i++) {
        char *name = entries[i]->d_name;

        path.length = 0;
        buffer_format(&path, "%s/%s", folder, name);
        name[strlen(name) - strlen(SUFFIX)] = '\0';
        if (!json_object_get(files, name) && stat(buffer_text(&path), &status) == 0 && S_ISREG(status.st_mode))
            json_object_set_new(files, name, json_string_nocheck(buffer_text(&path)));
        free(entries[i]);
    }
    free(entries);
    buffer_free(&path);
}

static json_t *find_files(const char *const *folders)
{
    json_t *files = json_object();

    for (const BuiltInRules *rules = BUILT_IN_RULES; rules->name; rules++)
        json_object_set_new(files, rules->name, json_null());
    for (; folders && *folders; folders++)
        add_folder(*folders, files);
    return files;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

json_t *rules_list_names(const char *const *folders)
{
    json_t *files = find_files(folders);
    json_t *list = json_array();
    const char **names = allocate(json_object_size(files) * sizeof *names);
    const char *name = NULL;
    json_t *path = NULL;
    size_t count = 0;

    json_object_foreach (files, name, path)
        if (json_is_null(path))
            json_array_append_new(list, json_string(name));
        else
            names[count++] = name;
    qsort(names, count, sizeof *names, compare_names);
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_string(names[i]));
    free(names);
    json_decref(files);
    return list;
}

static const char *find_key(json_t *files, const char *name)
{
    const char *key = NULL;
    json_t *path = NULL;

    if (json_object_get(files, name))
        return name;
    json_object_foreach (files, key, path)
        if (same_name(key, name))
            return key;
    return NULL;
}

static void offer_names(json_t *files, const char *name, Error *error)
{
    Spelling spelling = {.word = name};
    const char *key = NULL;
    json_t *path = NULL;

    for (const BuiltInRules *rules = BUILT_IN_RULES; rules->name; rules++)
        error_append(error, "%s %s", rules == BUILT_IN_RULES ? gettext("; the built-in rules are") : ",", rules->name);
    json_object_foreach (files, key, path)
        spelling_try(&spelling, key);
    error_suggest(error, spelling);
}

/* Whatever is at the path is left for opening to judge, unless it is a folder that merely shares a mod's name. */
static bool is_taken(const char *path, int *cause)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;

    *cause = exists ? EISDIR : errno;
    return exists ? !S_ISDIR(status.st_mode) : errno != ENOENT;
}

bool rules_locate(const char *name, const char *path, const char *const *folders, const BuiltInRules **built_in,
                  Buffer *file, Error *error)
{
    int cause = 0;

    *built_in = built_in_named(name);
    if (*built_in)
        return true;
    if (strcmp(path, "-") == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 || is_taken(path, &cause)) {
        buffer_add_text(file, path);
        return true;
    }
    json_t *files = find_files(folders);
    const char *key = find_key(files, name);
    const bool found = key != NULL;

    if (found) {
        *built_in = built_in_named(key);
        buffer_add_text(file, json_text(json_object_get(files, key), ""));
    } else {
        errno = cause;
        fail_system(error, STATUS_BAD_INPUT, path, "open");
        offer_names(files, name, error);
    }
    json_decref(files);
    return found;
}
