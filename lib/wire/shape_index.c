#include "wire/shape.h"

static int compare_ids(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool is_id(const char *text)
{
    const size_t length = strlen(text);

    return length > 0 && length < ID_SIZE && strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_") == length;
}

/* JSON objects have no order, so sorting the ids keeps a game the same however a tool has arranged its rules. */
static int read_ids(const char *name, const json_t *catalog, Ids ids, Findings *findings)
{
    const char *id = NULL;
    json_t *entry = NULL;
    int count = 0;
    Error error;

    json_object_foreach ((json_t *)catalog, id, entry) {
        if (strcmp(id, "comment") == 0)
            continue;
        if (!is_id(id)) {
            fail(&error, "an id is 1 to %d of a-z, 0-9 and _", ID_SIZE - 1);
            blame(&error, ".%s.%.64s", name, id);
            findings_add(findings, &error);
        } else if (count == MAX_ENTRIES) {
            fail(&error, "a catalog holds at most %d entries", MAX_ENTRIES);
            blame(&error, ".%s", name);
            findings_add(findings, &error);
            break;
        } else {
            memcpy(ids[++count], id, strlen(id) + 1);
        }
    }
    qsort(ids + 1, (size_t)count, ID_SIZE, compare_ids);
    return count;
}

void shape_read_index(const Field *shape, const json_t *json, Rules *rules, Findings *findings)
{
    for (const Field *field = shape; field->kind; field++)
        if (field->kind == FIELD_CATALOG)
            rules->counts[field->catalog] =
                read_ids(field->name, json_object_get(json, field->name), rules->ids[field->catalog], findings);
}
