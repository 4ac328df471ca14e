#include "store/run_archive.h"

#include "base/hash.h"
#include "store/files.h"
#include "json/value.h"

#include <inttypes.h>
#include <sys/stat.h>

enum { MAX_LISTED_RUNS = 500, RECENT_RUNS = 100, BEST_RUNS = 99 };

static bool archive_path(const json_t *book, FilePath *path, Error *error)
{
    char name[64];

    snprintf(name, sizeof name, "runs/%s.jsonl", json_text(book, "archive.id"));
    return data_path(name, path, error);
}

static void rank_run(json_t *best, json_t *run)
{
    const Amount score = json_amount(run, "score");
    size_t place = json_array_size(best);

    while (place > 0 && json_amount(json_array_get(best, place - 1), "score") < score)
        place--;
    json_array_insert(best, place, run);
    json_array_remove(best, BEST_RUNS);
}

json_t *book_best_runs(const json_t *book)
{
    json_t *best = json_array();
    json_t *run = NULL;

    json_array_extend(best, json_at(book, "archive.best"));
    JSON_EACH (run, json_at(book, "runs"))
        rank_run(best, run);
    return best;
}

static void add_to_total(json_t *totals, const char *key, Amount more)
{
    json_object_set_new(totals, key, json_integer(amount_add(json_amount(totals, key), at_least(0, more))));
}

static json_t *totals_with_first_runs(const json_t *book, size_t count)
{
    static const char *const KEYS[] = {"runs", "wins", "kills", "turns"};
    json_t *totals = json_object();

    for (int i = 0; i < COUNT_OF(KEYS); i++)
        add_to_total(totals, KEYS[i], json_amount(json_at(book, "archive.totals"), KEYS[i]));
    for (size_t i = 0; i < count; i++) {
        const json_t *run = json_array_get(json_at(book, "runs"), i);

        add_to_total(totals, "runs", 1);
        add_to_total(totals, "wins", json_text_is(run, "outcome", "won"));
        add_to_total(totals, "kills", json_amount(run, "kills"));
        add_to_total(totals, "turns", json_amount(run, "turns"));
    }
    return totals;
}

json_t *book_totals(const json_t *book)
{
    return totals_with_first_runs(book, json_array_size(json_at(book, "runs")));
}

/* A new file is named after its first lines: a second try after a crash reuses it, and other records leave it alone. */
static bool store_lines(json_t *book, const char *rules, const Buffer *lines, Error *error)
{
    const Amount length = json_amount(book, "archive.bytes");
    FilePath path;

    if (length == 0) {
        const uint64_t id = hash_bytes(lines->bytes, lines->length, hash_bytes(rules, strlen(rules), 0));
        json_object_set_new(book, "archive",
                            json_pack("{s:s, s:i, s:[]}", "id", hash_text(id).text, "bytes", 0, "best"));
    }
    json_object_set_new(json_at(book, "archive"), "bytes", json_integer(length + (Amount)lines->length));
    if (!archive_path(book, &path, error))
        return false;
    return length == 0 ? file_replace(path.text, lines, error) : file_append_at(path.text, length, lines, error);
}

bool archive_older_runs(json_t *book, const char *rules, bool *changed, Error *error)
{
    const json_t *runs = json_at(book, "runs");
    json_t *run = NULL;
    Buffer lines = {0};

    if (json_array_size(runs) <= MAX_LISTED_RUNS)
        return true;
    const size_t older = json_array_size(runs) - RECENT_RUNS;

    for (size_t i = 0; i < older; i++) {
        document_dump(json_array_get(runs, i), &lines);
        buffer_add_char(&lines, '\n');
    }
    const bool stored = store_lines(book, rules, &lines, error);
    json_t *recent = json_array();

    JSON_EACH (run, runs) {
        if (run_index < older)
            rank_run(json_at(book, "archive.best"), run);
        else
            json_array_append(recent, run);
    }
    json_object_set_new(json_at(book, "archive"), "totals", totals_with_first_runs(book, older));
    json_object_set_new(book, "runs", recent);
    buffer_free(&lines);
    *changed = true;
    return stored;
}

bool archive_check_file(const json_t *book, Error *error)
{
    FilePath path;
    struct stat status;

    if (!json_at(book, "archive"))
        return true;
    if (!archive_path(book, &path, error))
        return false;
    if (stat(path.text, &status) != 0)
        return fail_system(error, STATUS_BAD_INPUT, path.text, "open the older runs");
    if (status.st_size < json_amount(book, "archive.bytes"))
        return fail(error, "%s is cut short: it should hold %" PRId64 " bytes", path.text,
                    json_amount(book, "archive.bytes"));
    return true;
}

/* The lines are not parsed, so that ending a run stays quick. */
bool archive_remove_known(const json_t *book, json_t *hashes, Error *error)
{
    static const char KEY[] = "\"hash\":\"";
    const Amount end = json_amount(book, "archive.bytes");
    ReadResult result = READ_OK;
    FilePath path;
    Source source;

    if (end == 0 || json_object_size(hashes) == 0)
        return true;
    if (!archive_path(book, &path, error) || !source_open(&source, path.text, error))
        return false;
    while (source.offset < end && (result == READ_OK || result == READ_TOO_LONG)) {
        char *line = NULL;
        size_t length = 0;

        result = source_line(&source, MAX_DOCUMENT_BYTES, &line, &length, error);
        const char *key = result == READ_OK ? strstr(line, KEY) : NULL;
        if (key)
            json_object_deln(hashes, key + strlen(KEY), strcspn(key + strlen(KEY), "\""));
    }
    source_close(&source);
    return result != READ_FAILED;
}

static bool visit_archive(const json_t *book, RunVisitor *visit, void *context, Error *error)
{
    const Amount end = json_amount(book, "archive.bytes");
    ReadResult result = READ_OK;
    FilePath path;
    Source source;
    Document run;

    if (!archive_path(book, &path, error) || !source_open(&source, path.text, error))
        return false;
    while (source.offset < end && (result = document_next_line(&source, &run, error)) == READ_OK) {
        visit(context, run.root);
        json_decref(run.root);
    }
    source_close(&source);
    return result != READ_FAILED;
}

bool book_visit_runs(const json_t *book, RunVisitor *visit, void *context, Error *error)
{
    const json_t *run = NULL;

    if (json_at(book, "archive") && !visit_archive(book, visit, context, error))
        return false;
    JSON_EACH (run, json_at(book, "runs"))
        visit(context, run);
    return true;
}
