/* Reads objects and lists. shape_read_value.c reads what they hold in the end. */
#include "wire/shape_keys.h"
#include "wire/shape_read_value.h"
#include "json/value.h"

typedef struct {
    const Rules *rules;
    Rules *pools;       /* the same rules, while they are what is being read */
    Findings *findings; /* if given, reading goes on past an error */
    const json_t *root;
    const Nesting *object; /* the innermost that is being read */
    int depth;             /* of pooled lists within each other */
    bool lenient;
    Error *error;
} Reader;

static bool read_object(const Reader *reader, const Field *shape, const json_t *json, void *object, bool overlay);
static bool read_value(const Reader *reader, const Field *field, const json_t *json, void *object);

static bool is_comment(const char *key)
{
    return strcmp(key, "comment") == 0;
}

static int findings_so_far(const Reader *reader)
{
    return reader->findings ? reader->findings->count : 0;
}

/*
 * Ends the reading of one member, a key or else an index, which began when there were `mark` findings.
 * Its step goes in front of the paths of its errors. True if reading can go on.
 */
static bool end_member(const Reader *reader, int mark, bool read, const char *key, size_t index)
{
    char step[80];

    if (read && findings_so_far(reader) == mark)
        return true;
    if (key)
        snprintf(step, sizeof step, ".%.64s", key);
    else
        snprintf(step, sizeof step, "[%zu]", index);
    if (!reader->findings)
        return blame(reader->error, "%s", step);
    if (!read)
        findings_add(reader->findings, reader->error);
    findings_blame(reader->findings, mark, step);
    return !reader->findings->omitted;
}

static bool read_element(const Reader *reader, const Field *shape, const json_t *json, void *element, size_t size)
{
    memset(element, 0, size);
    return shape->name ? read_object(reader, shape, json, element, false) : read_value(reader, shape, json, element);
}

static bool read_elements(const Reader *reader, const Field *shape, const json_t *json, void *first, size_t stride)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const int mark = findings_so_far(reader);
        const bool read = read_element(reader, shape, json_array_get(json, i), member_place(first, i * stride), stride);

        if (!end_member(reader, mark, read, NULL, i))
            return false;
    }
    return true;
}

static bool read_list(const Reader *reader, const Field *field, const json_t *json, void *object)
{
    const size_t count = json_array_size(json);

    if (!value_expect(json, JSON_ARRAY, reader->error))
        return false;
    if (count > (size_t)field_capacity(field))
        return fail(reader->error, "the list holds at most %d, and this one has %zu", field_capacity(field), count);
    *(int *)member_place(object, field->count_offset) = (int)count;
    return read_elements(reader, field->fields, json, member_place(object, field->offset), field->stride);
}

/* The whole list takes its place before any element is read, for an element's own lists may share the pool. */
static bool read_pooled(const Reader *reader, const Field *field, const json_t *json, Slice *slice)
{
    const size_t count = json_is_array(json) ? json_array_size(json) : 1;
    const size_t capacity = field->pool.size / field->pool.stride;
    int *used = member_place(reader->pools, field->pool.count_offset);
    void *first = member_place(reader->pools, field->pool.offset + (size_t)*used * field->pool.stride);
    Reader inner = *reader;

    if (field->most && count > (size_t)field->most)
        return fail(reader->error, "the list holds at most %d, and this one has %zu", (int)field->most, count);
    if (count && ++inner.depth > MAX_POOL_DEPTH)
        return fail(reader->error, "lists lie at most %d deep within each other", MAX_POOL_DEPTH);
    if (count > capacity - (size_t)*used)
        return fail(reader->error, "all the lists of this kind hold at most %zu between them", capacity);
    *slice = (Slice){count ? *used : 0, (int)count};
    *used += slice->count;
    if (json_is_array(json))
        return read_elements(&inner, field->fields, json, first, field->pool.stride);
    return read_element(&inner, field->fields, json, first, field->pool.stride);
}

static bool read_keyed_value(const Reader *reader, const Field *field, const char *key, const json_t *json, void *place,
                             bool *given)
{
    int element = 0;

    /* The index has reported an id that it could not take. */
    if (field->kind == FIELD_CATALOG && !rules_find(reader->rules, field->catalog, key))
        return true;
    if (!shape_find_key(field, reader->rules, key, &element, reader->error)) {
        if (field->kind == FIELD_KEYED)
            shape_explain_keyed(field, key, reader->error);
        return false;
    }
    if (given[element])
        return fail(reader->error, "this is given twice, in different letter case");
    given[element] = true;
    void *target = member_place(place, (size_t)element * field->stride);

    if (field->kind == FIELD_TALLY)
        return shape_read_number(field, json, target, field->stride, reader->error);
    if (field->kind == FIELD_KEYED)
        return read_pooled(reader, field, json, target);
    return read_object(reader, field->fields, json, target, false);
}

static bool read_keyed(const Reader *reader, const Field *field, const json_t *json, void *object)
{
    bool given[MAX_ENTRIES + 1] = {false};
    void *place = member_place(object, field->offset);
    const char *key = NULL;
    json_t *value = NULL;

    /* It gives only some of its elements. */
    field_set_default(field, object);
    if (!value_expect(json, JSON_OBJECT, reader->error))
        return false;
    json_object_foreach ((json_t *)json, key, value) {
        const int mark = findings_so_far(reader);
        if (is_comment(key))
            continue;
        const bool read = field->kind == FIELD_TRANSLATIONS ? read_object(reader, field->fields, value, object, false)
                                                            : read_keyed_value(reader, field, key, value, place, given);
        if (!end_member(reader, mark, read, key, 0))
            return false;
    }
    return true;
}

static bool stands_for_first_field(const Field *field, const json_t *json)
{
    return field->flags & BARE_NUMBER &&
           (json_is_number(json) || (json_is_array(json) && field->fields->kind == FIELD_BY_LEVEL));
}

static bool read_value(const Reader *reader, const Field *field, const json_t *json, void *object)
{
    void *place = member_place(object, field->offset);

    switch (field->kind) {
    case FIELD_TALLY:
    case FIELD_KEYED:
    case FIELD_CATALOG:
    case FIELD_TRANSLATIONS:
        return read_keyed(reader, field, json, object);
    case FIELD_OBJECT:
        if (field->flags & BARE_NUMBER && json_is_string(json))
            return value_expect(json, JSON_INTEGER, reader->error);
        if (!stands_for_first_field(field, json))
            return read_object(reader, field->fields, json, place, false);
        field_set_default(field, object);
        return read_value(reader, field->fields, json, place);
    case FIELD_LIST:
        return read_list(reader, field, json, object);
    case FIELD_POOLED:
        return read_pooled(reader, field, json, place);
    default:
        return shape_read_value(field, json, object, reader->rules, reader->error);
    }
}

/* `value` is NULL for a field that was left out. */
static bool read_field(const Reader *reader, const Field *field, const json_t *value, void *object, bool overlay)
{
    const int mark = findings_so_far(reader);

    if (!value && overlay)
        return true;
    if (!value) {
        field_set_default(field, object);
        if (!(field->flags & REQUIRED))
            return true;
    }
    const bool read = value ? read_value(reader, field, value, object) : fail(reader->error, "is missing");

    /* The checks that follow must find nothing out of range. */
    if (!read && reader->findings)
        field_set_default(field, object);
    return end_member(reader, mark, read, field->name, 0);
}

/* Counts down *unread as it goes, so that most objects need no search for unknown fields. */
static bool read_fields(const Reader *reader, const Field *shape, const json_t *json, void *object, bool overlay,
                        size_t *unread)
{
    for (const Field *field = shape; field->kind; field++) {
        if (field->kind == FIELD_INLINE) {
            if (!read_fields(reader, field->fields, json, member_place(object, field->offset), overlay, unread))
                return false;
            continue;
        }
        const json_t *value = *unread ? json_object_get(json, field->name) : NULL;

        *unread -= value != NULL;
        if (!read_field(reader, field, value, object, overlay))
            return false;
    }
    return true;
}

static void forget_missing(Findings *findings, int mark, const char *name)
{
    for (int i = mark; name && i < findings->count; i++)
        if (strcmp(findings->list[i].path + 1, name) == 0 && strcmp(findings->list[i].text, "is missing") == 0)
            findings_remove(findings, i);
}

/* A misspelt name explains a missing field better than "is missing" does, so its error goes on top. */
static bool check_keys(const Reader *reader, const json_t *json, int mark)
{
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach ((json_t *)json, key, value) {
        const char *meant = NULL;
        if (is_comment(key) || (json == reader->root && strcmp(key, SCHEMA_KEY) == 0) ||
            shape_check_key(reader->object, key, &meant, reader->error))
            continue;
        blame(reader->error, ".%.64s", key);
        if (!reader->findings)
            return false;
        forget_missing(reader->findings, mark, meant);
        findings_insert(reader->findings, mark++, reader->error);
        if (reader->findings->omitted)
            break;
    }
    return true;
}

static bool read_alternative(const Reader *reader, const Field *shape, const json_t *json, void *object)
{
    const Alternative *alternative = shape_find_alternative(shape, json, reader->error);
    const int mark = findings_so_far(reader);
    Reader inner = *reader;

    if (!alternative)
        return false;
    const Field first = naming_field(alternative);
    const json_t *value = json_is_string(json) ? json_true() : json_object_get(json, first.name);
    size_t unread = json_is_string(json) ? 0 : json_object_size(json) - 1;

    if (first.kind == FIELD_BOOL && json_is_false(value)) {
        fail(reader->error, "this can only be true: leave the %s out instead", shape->name);
        return blame(reader->error, ".%s", first.name);
    }
    *(int *)member_place(object, shape->offset) = (int)(alternative - shape->alternatives);
    inner.object = &(Nesting){shape, alternative, reader->object};
    const bool read = read_field(&inner, &first, value, object, false) &&
                      read_fields(&inner, alternative->fields + 1, json, object, false, &unread) &&
                      read_fields(&inner, shape + 1, json, object, false, &unread);

    return (!unread || reader->lenient || check_keys(&inner, json, mark)) && read;
}

static bool read_object(const Reader *reader, const Field *shape, const json_t *json, void *object, bool overlay)
{
    const int mark = findings_so_far(reader);
    size_t unread = json_object_size(json);
    Reader inner = *reader;

    if (shape->kind == FIELD_VARIANT)
        return read_alternative(reader, shape, json, object);
    if (!value_expect(json, JSON_OBJECT, reader->error)) {
        field_set_default(&(Field){.kind = FIELD_INLINE, .fields = shape}, object);
        return false;
    }
    inner.object = &(Nesting){shape, NULL, reader->object};
    const bool read = read_fields(&inner, shape, json, object, overlay, &unread);

    return (!unread || reader->lenient || check_keys(&inner, json, mark)) && read;
}

bool shape_read(const Field *shape, const json_t *json, void *object, const Rules *rules, unsigned options,
                Error *error)
{
    const Reader reader = {.rules = rules,
                           .pools = object == rules ? object : NULL,
                           .root = json,
                           .lenient = options & READ_LENIENT,
                           .error = error};

    return read_object(&reader, shape, json, object, options & READ_OVERLAY);
}

void shape_read_rules(const Field *shape, const json_t *json, Rules *rules, unsigned options, Findings *findings)
{
    Error error;
    const Reader reader = {.rules = rules,
                           .pools = rules,
                           .findings = findings,
                           .root = json,
                           .lenient = options & READ_LENIENT,
                           .error = &error};

    shape_read_index(shape, json, rules, findings);
    if (!read_object(&reader, shape, json, rules, false))
        findings_add(findings, &error);
}
