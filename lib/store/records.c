#include "store/records.h"

#include "store/files.h"
#include "json/value.h"

#include <unistd.h>

#include "store/lock.h"

#define RECORDS_FILE "records.json"
#define DAILY_PREFIX "daily-"

static bool check_count(const json_t *object, const char *key, Error *error)
{
    Amount count = 0;

    return value_number(json_object_get(object, key), 0, AMOUNT_MAX, 1, &count, error) || blame(error, ".%s", key);
}

static bool check_member(const json_t *object, const char *key, json_type type, Error *error)
{
    return value_expect(json_object_get(object, key), type, error) || blame(error, ".%s", key);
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
        if (!value_expect(value, JSON_OBJECT, error) || !check_member(value, "hash", JSON_STRING, error))
            return blame(error, ".runs[%zu]", value_index);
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

json_t *records_load(Error *error)
{
    FilePath path;
    Source source;
    Document document;

    if (!data_path(RECORDS_FILE, &path, error))
        return NULL;
    if (!file_exists(path.text))
        return json_pack("{s:s, s:i, s:{}}", "type", "records", "version", FORMAT_VERSION, "rules");
    if (!source_open(&source, path.text, error)) {
        error->status = STATUS_FAILED;
        return NULL;
    }
    if (document_only(&source, &document, error) && !check_records(document.root, error)) {
        document_blame(&document, error);
        json_decref(document.root);
        document.root = NULL;
    }
    if (!document.root)
        error_append(error, "; the file is left as it is: mend it, or move it away to start new records");
    source_close(&source);
    return document.root;
}

static bool raise_best(json_t *object, const char *key, Amount value)
{
    return value > json_amount(json_object_get(object, key), "") &&
           json_object_set_new(object, key, json_integer(value)) == 0;
}

static bool is_daily(const char *seed)
{
    static const char PATTERN[] = DAILY_PREFIX "0000-00-00";

    for (size_t i = 0; i < sizeof PATTERN; i++)
        if (PATTERN[i] == '0' ? seed[i] < '0' || seed[i] > '9' : seed[i] != PATTERN[i])
            return false;
    return true;
}

static bool add_run(json_t *runs, const json_t *state)
{
    const char *seed = json_text(state, "seed");
    const char *kind = NULL;
    json_t *value = NULL;
    Amount kills = 0;

    JSON_EACH (value, runs)
        if (json_text_is(value, "hash", json_text(state, "hash")))
            return false;
    json_object_foreach (json_at(state, "kills"), kind, value)
        kills = amount_add(kills, json_amount(value, ""));
    json_array_append_new(runs, json_pack("{s:s, s:s, s:s, s:s*, s:I, s:I, s:I, s:I, s:I, s:s*}", "hash",
                                          json_text(state, "hash"), "seed", seed, "outcome", json_text(state, "mode"),
                                          "cause", json_string_value(json_at(state, "cause")), "floor",
                                          (json_int_t)json_amount(state, "floor"), "level",
                                          (json_int_t)json_amount(state, "player.level"), "turns",
                                          (json_int_t)json_amount(state, "turn"), "kills", (json_int_t)kills, "score",
                                          (json_int_t)json_amount(state, "score"), "daily",
                                          is_daily(seed) ? seed + strlen(DAILY_PREFIX) : NULL));
    return true;
}

static bool add_achievements(json_t *book, const json_t *state)
{
    json_t *id = NULL;
    bool added = false;

    JSON_EACH (id, json_at(state, "achievements")) {
        if (!json_is_string(id) || json_lists(json_at(book, "achievements"), json_string_value(id)))
            continue;
        if (!json_at(book, "achievements"))
            json_object_set_new(book, "achievements", json_array());
        added |= json_array_append(json_at(book, "achievements"), id) == 0;
    }
    return added;
}

bool records_allow_kit(const json_t *records, const json_t *state, Error *error)
{
    const json_t *book = json_object_get(json_at(records, "rules"), json_text(state, "rules"));
    const char *needed =
        json_text(json_object_get(json_at(state, "legend.rulebook.kits"), json_text(state, "kit")), "unlocked_by");
    const json_t *achievement = json_object_get(json_at(state, "legend.achievements"), needed);

    return !*needed || json_lists(json_at(book, "achievements"), needed) ||
           fail_check(error, "the kit \"%s\" is locked. To unlock it: %s", json_text(state, "kit"),
                      json_text(achievement, "description"));
}

bool records_raise(json_t *records, const json_t *state, bool practice)
{
    json_t *book = json_object_get(json_at(records, "rules"), json_text(state, "rules"));
    const char *kind = NULL;
    json_t *kills = NULL;

    if (!book) {
        book = json_pack("{s:i, s:i, s:{}, s:[]}", "deepest_floor", 0, "highest_level", 0, "most_kills", "runs");
        json_object_set_new(json_at(records, "rules"), json_text(state, "rules"), book);
    }
    bool raised = raise_best(book, "deepest_floor", json_amount(state, "floor"));

    raised |= raise_best(book, "highest_level", json_amount(state, "player.level"));
    json_object_foreach (json_at(state, "kills"), kind, kills)
        raised |= raise_best(json_at(book, "most_kills"), kind, json_amount(kills, ""));
    if (json_text_is(state, "mode", "dead") || json_text_is(state, "mode", "won"))
        raised |= add_run(json_at(book, "runs"), state);
    return (!practice && add_achievements(book, state)) || raised;
}

bool records_store(json_t **records, const json_t *state, bool practice, Error *error)
{
    FilePath path;
    Buffer text = {0};
    int lock = -1;

    if (!data_path(RECORDS_FILE, &path, error) || lock_take("records", WRITER_PATIENCE_MS, &lock, error) != LOCK_TAKEN)
        return false;
    json_decref(*records);
    *records = records_load(error);
    bool stored = *records;

    if (stored && records_raise(*records, state, practice)) {
        document_dump(*records, &text);
        buffer_add_char(&text, '\n');
        stored = file_replace(path.text, &text, error);
    }
    buffer_free(&text);
    close(lock);
    return stored;
}
