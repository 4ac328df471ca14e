#include "wire/shape_merge.h"

#include "base/spelling.h"
#include "wire/shape_keys.h"

typedef struct {
    Findings *findings;
    Buffer path;
} Merger;

static void merge_object(Merger *merger, const Field *field, json_t *base, const json_t *patch);

static char *lower_case(const char *text)
{
    char *copy = copy_text(text);

    for (char *at = copy; *at; at++)
        *at = ascii_lower(*at);
    return copy;
}

/* Anything else is left as it was written, for its error to quote. */
static bool could_be_id(const char *key)
{
    const char *end = key;

    while (*end && strchr("abcdefghijklmnopqrstuvwxyz0123456789_", ascii_lower(*end)))
        end++;
    return !*end && !same_name(key, "comment");
}

static bool is_keyed_by_name(const Field *field)
{
    return field->kind == FIELD_CATALOG || field->kind == FIELD_TALLY || field->kind == FIELD_KEYED;
}

/* What a member of an object is. FIELD_FOREIGN stands for anything that the shape does not know. */
static Field member_field(const Field *field, const char *key)
{
    const Field *found = field->kind == FIELD_OBJECT ? shape_find_field(field->fields, key) : NULL;

    if (found)
        return *found;
    if (strcmp(key, "comment") == 0 || field->kind == FIELD_KEYED)
        return (Field){.kind = FIELD_POOLED};
    if (field->kind == FIELD_CATALOG || field->kind == FIELD_TRANSLATIONS)
        return (Field){.kind = FIELD_OBJECT, .fields = field->fields};
    return (Field){.kind = FIELD_FOREIGN};
}

static void remove_member(Merger *merger, json_t *base, const char *key)
{
    Spelling spelling = {.word = key};
    const char *other = NULL;
    json_t *value = NULL;
    Error warning;

    if (json_object_del(base, key) == 0 || strcmp(key, "comment") == 0 || merger->findings->omitted)
        return;
    json_object_foreach (base, other, value)
        spelling_try(&spelling, other);
    fail(&warning, "there is nothing here for null to remove");
    error_suggest(&warning, spelling);
    findings_warn(merger->findings, buffer_text(&merger->path), "%s", warning.text);
}

static void merge_member(Merger *merger, const Field *field, json_t *base, const char *key, json_t *value)
{
    if (json_is_null(value)) {
        remove_member(merger, base, key);
    } else if (json_is_object(value) && field->kind != FIELD_POOLED) {
        if (!json_is_object(json_object_get(base, key)))
            json_object_set_new(base, key, json_object());
        merge_object(merger, field, json_object_get(base, key), value);
    } else if (json_is_string(value) && (field->names || field->kind == FIELD_REF)) {
        char *choice = lower_case(json_string_value(value));
        json_object_set_new(base, key, json_string(choice));
        free(choice);
    } else {
        json_object_set(base, key, value);
    }
}

static void merge_object(Merger *merger, const Field *field, json_t *base, const json_t *patch)
{
    const size_t outer = merger->path.length;
    json_t *given = is_keyed_by_name(field) ? json_object() : NULL;
    const char *written = NULL;
    json_t *value = NULL;
    Error error;

    json_object_foreach ((json_t *)patch, written, value) {
        char *folded = given && could_be_id(written) ? lower_case(written) : NULL;
        const char *key = folded ? folded : written;
        const Field member = member_field(field, key);

        buffer_format(&merger->path, ".%.64s", written);
        if (json_object_get(given, key)) {
            fail_at(&error, buffer_text(&merger->path), "this is given twice, in different letter case");
            findings_add(merger->findings, &error);
        }
        json_object_set(given, key, json_true());
        merge_member(merger, &member, base, key, value);
        merger->path.length = outer;
        free(folded);
    }
    json_decref(given);
}

void shape_merge(const Field *shape, json_t *base, const json_t *patch, Findings *findings)
{
    Merger merger = {.findings = findings};

    merge_object(&merger, &(Field){.kind = FIELD_OBJECT, .fields = shape}, base, patch);
    buffer_free(&merger.path);
}
