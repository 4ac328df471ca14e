#include "wire/shape.h"

static int compare_ids(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* JSON objects have no order, so sorting the ids keeps a game the same however a tool has arranged its rules. */
static bool read_ids(const json_t *catalog, Index *index, Error *error)
{
    const char *id = NULL;
    json_t *entry = NULL;

    index->count = 0;
    json_object_foreach ((json_t *)catalog, id, entry) {
        const size_t length = strlen(id);
        if (strcmp(id, "comment") == 0)
            continue;
        if (length == 0 || length >= ID_SIZE || strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_") != length)
            return fail(error, "an id is 1 to %d of a-z, 0-9 and _", ID_SIZE - 1) || blame(error, ".%.64s", id);
        if (index->count == MAX_ENTRIES)
            return fail(error, "a catalog holds at most %d entries", MAX_ENTRIES);
        memcpy(index->ids[++index->count], id, length + 1);
    }
    qsort(index->ids + 1, (size_t)index->count, ID_SIZE, compare_ids);
    return true;
}

bool shape_read_index(const Field *shape, const json_t *json, Rules *rules, Error *error)
{
    for (const Field *field = shape; field->kind; field++)
        if (field->kind == FIELD_CATALOG &&
            !read_ids(json_object_get(json, field->name), &rules->index[field->catalog], error))
            return blame(error, ".%s", field->name);
    return true;
}
