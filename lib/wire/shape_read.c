#include "wire/shape_keys.h"
#include "json/value.h"

typedef struct {
    const Rules *rules;
    Rules *pools; /* the same rules, while they are what is being read */
    int depth;    /* of pooled lists within each other */
    bool lenient;
    Error *error;
} Reader;

static bool read_object(const Reader *reader, const Field *shape, const json_t *json, void *object, bool overlay);
static bool read_value(const Reader *reader, const Field *field, const json_t *json, void *object);

static bool is_comment(const char *key)
{
    return strcmp(key, "comment") == 0;
}

static bool read_number(const Reader *reader, const Field *field, const json_t *json, void *place, size_t size)
{
    Amount number = 0;

    if (!value_number(json, field->least, field->most, field->scale, &number, reader->error))
        return false;
    store_number(place, size, number);
    return true;
}

/* A list of up to `capacity` numbers whose last one repeats, or one number for all. */
static bool read_numbers(const Reader *reader, const Field *field, const json_t *json, int *numbers, size_t capacity)
{
    const bool listed = json_is_array(json);
    const size_t count = listed ? json_array_size(json) : 1;

    if (count < 1 || count > capacity)
        return fail(reader->error, "expected 1 to %zu numbers, found %zu", capacity, count);
    for (size_t i = 0; i < capacity; i++)
        if (!read_number(reader, field, listed ? json_array_get(json, i < count ? i : count - 1) : json, &numbers[i],
                         sizeof(int)))
            return listed && blame(reader->error, "[%zu]", i);
    return true;
}

static bool read_range(const Reader *reader, const Field *field, const json_t *json, Range *range)
{
    int ends[2] = {0};

    if (!read_numbers(reader, field, json, ends, 2))
        return false;
    *range = (Range){ends[0], ends[1]};
    return ends[0] <= ends[1] || fail(reader->error, "the least, %d, is above the most, %d", ends[0], ends[1]);
}

static bool find_key(const Reader *reader, const Field *field, const char *key, int *element)
{
    *element = field->names ? names_find(field->names, key) : rules_find(reader->rules, field->catalog, key);
    if (*element >= (field->names ? 0 : 1))
        return true;
    fail(reader->error, "\"%.64s\" is not among the %s", key, field->names ? "choices" : CATALOG_NAMES[field->catalog]);
    for (int first = field->names ? 0 : 1, i = first; field_key(field, reader->rules, i); i++)
        error_append(reader->error, "%s %s", i == first ? ":" : ",", field_key(field, reader->rules, i));
    return false;
}

static bool read_pooled(const Reader *reader, const Field *field, const json_t *json, Slice *slice);

static bool read_keyed_value(const Reader *reader, const Field *field, const json_t *json, void *target)
{
    if (field->kind == FIELD_TALLY)
        return read_number(reader, field, json, target, field->stride);
    if (field->kind == FIELD_KEYED)
        return read_pooled(reader, field, json, target);
    return read_object(reader, field->fields, json, target, false);
}

static bool read_keyed(const Reader *reader, const Field *field, const json_t *json, void *place)
{
    const char *key = NULL;
    json_t *value = NULL;

    if (!value_expect(json, JSON_OBJECT, reader->error))
        return false;
    json_object_foreach ((json_t *)json, key, value) {
        int element = 0;
        if (is_comment(key))
            continue;
        if (!find_key(reader, field, key, &element))
            return blame(reader->error, ".%.64s", key);
        void *target = member_place(place, (size_t)element * field->stride);
        if (!read_keyed_value(reader, field, value, target))
            return blame(reader->error, ".%s", key);
    }
    return true;
}

static size_t printable_length(const char *text)
{
    size_t length = 0;

    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return length;
}

static bool read_row(const Reader *reader, const Field *field, const json_t *row, size_t width, char *cells)
{
    if (!value_expect(row, JSON_STRING, reader->error))
        return false;
    const char *text = json_string_value(row);
    const size_t good = field->alphabet ? strspn(text, field->alphabet) : printable_length(text);

    if (text[good] && field->alphabet)
        return fail(reader->error, "the tile at x=%zu is none of %s", good, field->alphabet);
    if (text[good])
        return fail(reader->error, "the character at x=%zu is not printable ASCII", good);
    if (good != width)
        return fail(reader->error, "the map is ragged: this row is %zu wide, and the first %zu", good, width);
    memcpy(cells, text, width);
    return true;
}

static bool read_rows(const Reader *reader, const Field *field, const json_t *json, void *object)
{
    const size_t width = json_string_length(json_array_get(json, 0));
    const size_t height = json_array_size(json);

    if (!value_expect(json, JSON_ARRAY, reader->error))
        return false;
    if (width > (size_t)field->most || height > (size_t)field->most)
        return fail(reader->error, "a map is at most %dx%d, and this one is %zux%zu", (int)field->most,
                    (int)field->most, width, height);
    for (size_t y = 0; y < height; y++)
        if (!read_row(reader, field, json_array_get(json, y), width, member_place(object, field->offset + y * width)))
            return blame(reader->error, "[%zu]", y);
    *(Size *)member_place(object, field->count_offset) = (Size){(int)width, (int)height};
    return width > 0 || fail(reader->error, "the map is empty");
}

static bool read_element(const Reader *reader, const Field *shape, const json_t *json, void *element)
{
    return shape->name ? read_object(reader, shape, json, element, false) : read_value(reader, shape, json, element);
}

static bool read_list(const Reader *reader, const Field *field, const json_t *json, void *object)
{
    const size_t count = json_array_size(json);

    if (!value_expect(json, JSON_ARRAY, reader->error))
        return false;
    if (count > (size_t)field_capacity(field))
        return fail(reader->error, "the list holds at most %d, and this one has %zu", field_capacity(field), count);
    for (size_t i = 0; i < count; i++) {
        void *element = memset(member_place(object, field->offset + i * field->stride), 0, field->stride);
        if (!read_element(reader, field->fields, json_array_get(json, i), element))
            return blame(reader->error, "[%zu]", i);
    }
    *(int *)member_place(object, field->count_offset) = (int)count;
    return true;
}

/* The whole list takes its place before any element is read, for an element's own lists may share the pool. */
static bool read_pooled(const Reader *reader, const Field *field, const json_t *json, Slice *slice)
{
    const bool listed = json_is_array(json);
    const size_t count = listed ? json_array_size(json) : 1;
    const size_t capacity = field->pool.size / field->pool.stride;
    int *used = member_place(reader->pools, field->pool.count_offset);
    Reader inner = *reader;

    if (field->most && count > (size_t)field->most)
        return fail(reader->error, "the list holds at most %d, and this one has %zu", (int)field->most, count);
    if (count && ++inner.depth > MAX_POOL_DEPTH)
        return fail(reader->error, "lists lie at most %d deep within each other", MAX_POOL_DEPTH);
    if (count > capacity - (size_t)*used)
        return fail(reader->error, "all the lists of this kind hold at most %zu between them", capacity);
    *slice = (Slice){count ? *used : 0, (int)count};
    *used += slice->count;
    for (size_t i = 0; i < count; i++) {
        void *element =
            member_place(reader->pools, field->pool.offset + ((size_t)slice->first + i) * field->pool.stride);
        if (!read_element(&inner, field->fields, listed ? json_array_get(json, i) : json,
                          memset(element, 0, field->pool.stride)))
            return listed && blame(reader->error, "[%zu]", i);
    }
    return true;
}

static bool read_set(const Reader *reader, const Field *field, const json_t *json, unsigned *mask)
{
    const bool listed = json_is_array(json);

    *mask = 0;
    for (size_t i = 0; i < (listed ? json_array_size(json) : 1); i++) {
        int bit = 0;
        if (!value_choice(listed ? json_array_get(json, i) : json, field->names, &bit, reader->error))
            return listed && blame(reader->error, "[%zu]", i);
        *mask |= 1U << bit;
    }
    return true;
}

static bool read_glyph(const Reader *reader, const json_t *json, char *glyph)
{
    if (!value_expect(json, JSON_STRING, reader->error))
        return false;
    *glyph = json_string_value(json)[0];
    return (json_string_length(json) == 1 && *glyph > ' ' && *glyph <= '~') ||
           fail(reader->error, "a glyph is one printable ASCII character");
}

static bool read_text(const Reader *reader, const Field *field, const json_t *json)
{
    int choice = 0;

    if (field->names)
        return value_choice(json, field->names, &choice, reader->error);
    return value_expect(json, JSON_STRING, reader->error) &&
           (json_string_length(json) <= (size_t)field->most ||
            fail(reader->error, "the text is over %d bytes", (int)field->most));
}

static bool read_translations(const Reader *reader, const Field *field, const json_t *json, void *object)
{
    const char *language = NULL;
    json_t *texts = NULL;

    if (!value_expect(json, JSON_OBJECT, reader->error))
        return false;
    json_object_foreach ((json_t *)json, language, texts)
        if (!is_comment(language) && !read_object(reader, field->fields, texts, object, false))
            return blame(reader->error, ".%.64s", language);
    return true;
}

static bool read_value(const Reader *reader, const Field *field, const json_t *json, void *object)
{
    void *place = member_place(object, field->offset);

    switch (field->kind) {
    case FIELD_NUMBER:
        return read_number(reader, field, json, place, field->size);
    case FIELD_BOOL:
        *(bool *)place = json_is_true(json);
        return value_expect(json, JSON_TRUE, reader->error);
    case FIELD_CHOICE:
        return value_choice(json, field->names, place, reader->error);
    case FIELD_REF:
        return value_expect(json, JSON_STRING, reader->error) &&
               find_key(reader, field, json_string_value(json), place);
    case FIELD_GLYPH:
        return read_glyph(reader, json, place);
    case FIELD_STREAM:
        return value_hash(json, &((Random *)place)->state, reader->error);
    case FIELD_SEED:
        return value_seed(json, place, reader->error);
    case FIELD_RANGE:
        return read_range(reader, field, json, place);
    case FIELD_BY_LEVEL:
        return read_numbers(reader, field, json, place, MAX_SKILL_LEVEL);
    case FIELD_SET:
        return read_set(reader, field, json, place);
    case FIELD_POOLED:
        return read_pooled(reader, field, json, place);
    case FIELD_KEYED:
    case FIELD_TALLY:
    case FIELD_CATALOG:
        return read_keyed(reader, field, json, place);
    case FIELD_ROWS:
        return read_rows(reader, field, json, object);
    case FIELD_OBJECT:
        if (!(field->flags & BARE_NUMBER && json_is_number(json)))
            return read_object(reader, field->fields, json, place, false);
        field_set_default(field, object);
        return read_value(reader, field->fields, json, place);
    case FIELD_LIST:
        return read_list(reader, field, json, object);
    case FIELD_TEXT:
        return read_text(reader, field, json);
    case FIELD_TRANSLATIONS:
        return read_translations(reader, field, json, object);
    default:
        return true;
    }
}

/* `value` is NULL for a field that was left out. */
static bool read_field(const Reader *reader, const Field *field, const json_t *value, void *object, bool overlay)
{
    if (!value && overlay)
        return true;
    /* A keyed field gives only some of its elements. */
    if (!value || field->kind == FIELD_TALLY || field->kind == FIELD_KEYED || field->kind == FIELD_CATALOG)
        field_set_default(field, object);
    if (!value)
        return !(field->flags & REQUIRED) || fail(reader->error, "is missing");
    return read_value(reader, field, value, object);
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
            return blame(reader->error, ".%s", field->name);
    }
    return true;
}

static bool check_keys(const Reader *reader, const Field *shape, const Alternative *alternative, const json_t *json)
{
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach ((json_t *)json, key, value)
        if (!is_comment(key) && !shape_check_key(shape, alternative, key, reader->error))
            return blame(reader->error, ".%.64s", key);
    return true;
}

static bool read_alternative(const Reader *reader, const Field *shape, const json_t *json, void *object)
{
    const Alternative *alternative = shape_find_alternative(shape, json, reader->error);

    if (!alternative)
        return false;
    const Field first = naming_field(alternative);
    const json_t *value = json_is_string(json) ? json_true() : json_object_get(json, first.name);
    size_t unread = json_is_string(json) ? 0 : json_object_size(json) - 1;

    *(int *)member_place(object, shape->offset) = (int)(alternative - shape->alternatives);
    if (!read_field(reader, &first, value, object, false))
        return blame(reader->error, ".%s", first.name);
    const bool read = read_fields(reader, alternative->fields + 1, json, object, false, &unread) &&
                      read_fields(reader, shape + 1, json, object, false, &unread);

    return (!unread || reader->lenient || check_keys(reader, shape, alternative, json)) && read;
}

static bool read_object(const Reader *reader, const Field *shape, const json_t *json, void *object, bool overlay)
{
    size_t unread = json_object_size(json);

    if (shape->kind == FIELD_VARIANT)
        return read_alternative(reader, shape, json, object);
    if (!value_expect(json, JSON_OBJECT, reader->error))
        return false;
    const bool read = read_fields(reader, shape, json, object, overlay, &unread);

    /* A misspelt name explains a missing field better than "is missing" does, so its error goes on top. */
    return (!unread || reader->lenient || check_keys(reader, shape, NULL, json)) && read;
}

bool shape_read(const Field *shape, const json_t *json, void *object, const Rules *rules, unsigned options,
                Error *error)
{
    const Reader reader = {
        .rules = rules, .pools = object == rules ? object : NULL, .lenient = options & READ_LENIENT, .error = error};

    return read_object(&reader, shape, json, object, options & READ_OVERLAY);
}
