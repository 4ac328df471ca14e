#include "suite.h"

#include "base/utf8.h"
#include "cli.h"
#include "folder.h"
#include "golden.h"
#include "process.h"
#include "store/files.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>

/* One that has lost its commands must fail, and not drop out of the count. */
static bool is_golden(const char *folder)
{
    return folder_has(folder, "commands") || folder_has(folder, "expected");
}

static void add_folder(Listing *found, const char *folder)
{
    found->names = reallocate(found->names, ((size_t)found->count + 1) * sizeof(char *));
    found->names[found->count++] = copy_text(folder);
}

/* A link is followed only if it is itself a golden folder, so none can make a loop. */
static bool find_under(const char *folder, Listing *found, Error *error)
{
    Listing entries;
    bool read = folder_list(folder, "", &entries, error);

    if (is_golden(folder))
        add_folder(found, folder);
    for (int i = 0; read && i < entries.count; i++) {
        struct stat status;
        FilePath path;

        read = path_join(folder, entries.names[i], &path, error);
        if (!read || entries.names[i][0] == '.' || lstat(path.text, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            read = find_under(path.text, found, error);
        else if (is_golden(path.text))
            add_folder(found, path.text);
    }
    listing_free(&entries);
    return read;
}

/* A file stands for its folder, since prove hands over only files. */
static bool find_at(char *path, Listing *found, Error *error)
{
    const int before = found->count;
    struct stat status;

    if (stat(path, &status) != 0)
        return fail_system(error, STATUS_BAD_INPUT, path, "open");
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/'; end--)
        path[end - 1] = '\0';
    const char *folder = S_ISDIR(status.st_mode) ? path : dirname(path);

    if (S_ISDIR(status.st_mode) && !find_under(folder, found, error))
        return false;
    if (!S_ISDIR(status.st_mode) && is_golden(folder))
        add_folder(found, folder);
    return found->count > before ||
           fail(error, "%s: no golden folder is here: one holds a file named commands", folder);
}

static void add_comments(const Buffer *lines, Buffer *out)
{
    Buffer copy = {0};
    size_t offset = 0;

    for (Bytes line = next_line(lines, &offset); line.length; line = next_line(lines, &offset)) {
        copy.length = 0;
        buffer_add(&copy, line.bytes, line.length - (line.bytes[line.length - 1] == '\n'));
        buffer_add_text(out, "# ");
        utf8_add_printable(out, buffer_text(&copy));
        buffer_add_char(out, '\n');
    }
    buffer_free(&copy);
}

static void add_diff(const Buffer *expected, const Buffer *actual, Buffer *notes)
{
    const ScratchFile file = scratch_open(expected);
    Buffer diff = {0};
    size_t offset = 0;

    process_run(&(Process){(const char *[]){"diff", "-u", file.path, "-", NULL}, NULL, "", actual, &diff, &diff});
    /* Its own heading has the scratch file's name, and the time. */
    if (strncmp(buffer_text(&diff), "--- ", strlen("--- ")) == 0) {
        next_line(&diff, &offset);
        next_line(&diff, &offset);
        buffer_add_text(notes, "--- expected\n+++ actual\n");
    }
    buffer_add_text(notes, diff.bytes + offset);
    buffer_free(&diff);
    fclose(file.file);
}

static bool are_same(const Buffer *a, const Buffer *b)
{
    return a->length == b->length && (!a->length || memcmp(a->bytes, b->bytes, a->length) == 0);
}

static bool bless(const char *folder, Played *played, Buffer *notes, Error *error)
{
    if (!folder_write(folder, "expected", &played->output, error))
        return false;
    buffer_add_text(notes, "blessed\n");
    return true;
}

/* `expected` is NULL if there is none yet. */
static bool judge_difference(const char *folder, const Buffer *expected, Played *played, bool blesses, Buffer *notes,
                             Error *error)
{
    /* A diff would bury the cause under every line that was expected. */
    if (played->broken) {
        buffer_add_text(notes, buffer_text(&played->output));
        return fail_check(error, "%s", blesses ? "not blessed, for it does not play" : "it does not play");
    }
    if (expected)
        add_diff(expected, &played->output, notes);
    else if (!blesses)
        return fail_check(error, "it has no file named expected: dx-test --bless writes one");
    return blesses && bless(folder, played, notes, error);
}

static bool judge(const char *folder, Played *played, bool blesses, Buffer *notes, Error *error)
{
    Buffer expected = {0};

    if (!folder_has(folder, "expected"))
        return judge_difference(folder, NULL, played, blesses, notes, error);
    const bool passed =
        golden_read_expected(folder, &expected, error) &&
        (are_same(&expected, &played->output) || judge_difference(folder, &expected, played, blesses, notes, error));

    buffer_free(&expected);
    return passed;
}

/* In TAP a # would start a directive, such as one to skip the test. */
static void add_name(const char *folder, Buffer *out)
{
    Buffer name = {0};

    utf8_add_printable(&name, folder);
    for (size_t i = 0; i < name.length; i++) {
        if (name.bytes[i] == '#' || name.bytes[i] == '\\')
            buffer_add_char(out, '\\');
        buffer_add_char(out, name.bytes[i]);
    }
    buffer_free(&name);
}

static bool test_folder(const char *folder, int number, bool blesses, Buffer *out)
{
    Played played;
    Buffer notes = {0};
    Error error = {0};
    const bool passed = golden_play(folder, &played, &error) && judge(folder, &played, blesses, &notes, &error);

    buffer_format(out, "%s %d - ", passed ? "ok" : "not ok", number);
    add_name(folder, out);
    buffer_add_char(out, '\n');
    /* One that passes has notes only when it has just been blessed. */
    if (!passed || notes.length)
        add_comments(&played.warnings, out);
    if (!passed)
        buffer_add_text(&notes, error.text);
    add_comments(&notes, out);
    buffer_free(&notes);
    played_free(&played);
    return passed;
}

Status suite_run(char *const *paths, bool blesses)
{
    Listing found = {0};
    Buffer out = {0};
    Error error;
    int failed = 0;

    for (; *paths; paths++)
        if (!find_at(*paths, &found, &error))
            cli_die(&error);
    buffer_format(&out, "1..%d\n", found.count);
    for (int i = 0; i < found.count; i++) {
        failed += !test_folder(found.names[i], i + 1, blesses, &out);
        cli_print(&out);
    }
    if (failed)
        buffer_format(&out, "# %d of %d failed\n", failed, found.count);
    cli_print(&out);
    buffer_free(&out);
    listing_free(&found);
    return failed ? STATUS_FAILED : STATUS_DONE;
}
