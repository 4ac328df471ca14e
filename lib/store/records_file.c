#include "store/records_file.h"

#include "base/utf8.h"
#include "store/files.h"
#include "store/lock.h"
#include "store/records.h"
#include "store/records_parser.h"
#include "store/run_archive.h"
#include "json/value.h"

#include <sys/stat.h>
#include <unistd.h>

#define RECORDS_FILE "records.json"

/* Release 1 listed every run in the file. One over this size is archived as soon as it is read. */
enum { LARGE_FILE_BYTES = 1 << 20 };

static bool check_count(const json_t *object, const char *key, Error *error)
{
    Amount count = 0;

    return value_number(json_object_get(object, key), 0, AMOUNT_MAX, 1, &count, error) || blame(error, ".%s", key);
}

static bool check_member(const json_t *object, const char *key, json_type type, Error *error)
{
    return value_expect(json_object_get(object, key), type, error) || blame(error, ".%s", key);
}

static bool check_run(const json_t *run, Error *error)
{
    return value_expect(run, JSON_OBJECT, error) && check_member(run, "hash", JSON_STRING, error);
}

static bool check_archive(const json_t *book, Error *error)
{
    const json_t *archive = json_at(book, "archive");

    if (!value_hash(json_at(archive, "id"), &(uint64_t){0}, error))
        return blame(error, ".id");
    return check_count(archive, "bytes", error) && check_member(archive, "best", JSON_ARRAY, error) &&
           archive_check_file(book, error);
}

static bool check_book(const json_t *book, Error *error)
{
    const char *kind = NULL;
    json_t *value = NULL;

    if (!value_expect(book, JSON_OBJECT, error) || !check_count(book, "deepest_floor", error) ||
        !check_count(book, "highest_level", error) || !check_member(book, "most_kills", JSON_OBJECT, error) ||
        !check_member(book, "runs", JSON_ARRAY, error))
        return false;
    json_object_foreach (json_at(book, "most_kills"), kind, value)
        if (!check_count(json_at(book, "most_kills"), kind, error))
            return blame(error, ".most_kills");
    JSON_EACH (value, json_at(book, "runs"))
        if (!check_run(value, error))
            return blame(error, ".runs[%zu]", value_index);
    if (json_at(book, "dailies") && !check_member(book, "dailies", JSON_OBJECT, error))
        return false;
    if (json_at(book, "archive") && !check_archive(book, error))
        return blame(error, ".archive");
    return !json_at(book, "achievements") || check_member(book, "achievements", JSON_ARRAY, error);
}

static bool check_records(const json_t *records, Error *error)
{
    const char *id = NULL;
    json_t *book = NULL;

    if (!document_check_kind(records, "records", true, error) || !check_member(records, "rules", JSON_OBJECT, error))
        return false;
    json_object_foreach (json_at(records, "rules"), id, book)
        if (!check_book(book, error))
            return blame(error, ".rules.%s", id);
    return true;
}

typedef struct {
    const Document *document;
    bool *changed;
} Migration;

static bool archive_while_reading(void *context, json_t *book, const char *rules, Error *error)
{
    const Migration *migration = context;
    const json_t *runs = json_at(book, "runs");

    if (check_run(json_array_get(runs, json_array_size(runs) - 1), error))
        return archive_older_runs(book, rules, migration->changed, error);
    blame(error, ".rules.%s.runs", rules);
    return document_blame(migration->document, error);
}

static bool parse_file(Source *source, bool *migrated, Document *document, Error *error)
{
    Migration migration = {document, migrated};

    if (!read_to_end(source, error))
        return false;
    *document =
        (Document){.file = source->name, .line = 1, .text = buffer_text(&source->held), .length = source->held.length};
    if (strncmp(document->text, UTF8_MARK, strlen(UTF8_MARK)) == 0) {
        document->text += strlen(UTF8_MARK);
        document->length -= strlen(UTF8_MARK);
    }
    /* A book that has an archive may name it after its runs, so it must be read whole before any of them move. */
    const bool migrating = migrated && document->length > LARGE_FILE_BYTES && !strstr(document->text, "\"archive\":");

    if (!records_parse(document, migrating ? archive_while_reading : NULL, &migration, error))
        return false;
    return check_records(document->root, error) || document_blame(document, error);
}

/* With `migrated`, which needs the lock, a large file's runs go to the archives as they are read. */
static json_t *read_file(const char *path, bool *migrated, Error *error)
{
    Source source;
    Document document = {0};

    if (!file_exists(path))
        return records_new();
    if (!source_open(&source, path, error)) {
        error->status = STATUS_FAILED;
        return NULL;
    }
    const bool parsed = parse_file(&source, migrated, &document, error);

    source_close(&source);
    if (parsed)
        return document.root;
    if (error->status == STATUS_BAD_INPUT)
        error_append(error, "; the file is left as it is: mend it, or move it away to start new records");
    json_decref(document.root);
    return NULL;
}

static bool write_file(const char *path, json_t *records, bool changed, Error *error)
{
    const char *rules = NULL;
    json_t *book = NULL;
    Buffer text = {0};

    json_object_foreach (json_at(records, "rules"), rules, book)
        if (!archive_older_runs(book, rules, &changed, error))
            return false;
    if (!changed)
        return true;
    document_dump(records, &text);
    buffer_add_char(&text, '\n');
    const bool written = file_replace(path, &text, error);

    buffer_free(&text);
    return written;
}

bool records_store(const json_t *news, Error *error)
{
    FilePath path;
    bool changed = false;
    int lock = -1;

    if (!data_path(RECORDS_FILE, &path, error) || lock_take("records", WRITER_PATIENCE_MS, &lock, error) != LOCK_TAKEN)
        return false;
    json_t *records = read_file(path.text, &changed, error);
    const bool stored =
        records && records_merge(records, news, &changed, error) && write_file(path.text, records, changed, error);

    json_decref(records);
    close(lock);
    return stored;
}

json_t *records_load(Error *error)
{
    FilePath path;
    struct stat status;

    if (!data_path(RECORDS_FILE, &path, error))
        return NULL;
    const bool large = stat(path.text, &status) == 0 && status.st_size > LARGE_FILE_BYTES;

    /* Where nothing can be written, the file still opens as it is. */
    if (large && !records_store(NULL, error) && error->status == STATUS_BAD_INPUT)
        return NULL;
    return read_file(path.text, NULL, error);
}
