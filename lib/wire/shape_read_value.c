#include "wire/shape_read_value.h"

#include "base/spelling.h"
#include "base/utf8.h"
#include "json/value.h"

bool shape_read_number(const Field *field, const json_t *json, void *place, size_t size, Error *error)
{
    Amount number = 0;

    if (!value_number(json, field->least, field->most, field->scale, &number, error))
        return false;
    store_number(place, size, number);
    return true;
}

/* A list of up to `capacity` numbers whose last one repeats, or one number for all. */
static bool read_numbers(const Field *field, const json_t *json, int *numbers, size_t capacity, Error *error)
{
    const bool listed = json_is_array(json);
    const size_t count = listed ? json_array_size(json) : 1;

    if (count < 1 || count > capacity)
        return fail(error, "expected 1 to %zu numbers, found %zu", capacity, count);
    for (size_t i = 0; i < capacity; i++)
        if (!shape_read_number(field, listed ? json_array_get(json, i < count ? i : count - 1) : json, &numbers[i],
                               sizeof(int), error))
            return listed && blame(error, "[%zu]", i);
    return true;
}

static bool read_range(const Field *field, const json_t *json, Range *range, Error *error)
{
    int ends[2] = {0};

    if (!read_numbers(field, json, ends, 2, error))
        return false;
    if (ends[0] > ends[1])
        return fail(error, "the least, %d, is above the most, %d", ends[0], ends[1]);
    *range = (Range){ends[0], ends[1]};
    return true;
}

bool shape_find_key(const Field *field, const Rules *rules, const char *key, int *element, Error *error)
{
    const int first = field->names ? 0 : 1;
    Spelling spelling = {.word = key};
    const char *name = NULL;

    for (int i = first; (name = field_key(field, rules, i)); i++)
        if (same_name(name, key)) {
            *element = i;
            return true;
        }
    fail(error, "\"%.64s\" is not among the %s", key, field->names ? "choices" : CATALOG_NAMES[field->catalog]);
    for (int i = first; (name = field_key(field, rules, i)); i++)
        spelling_try(&spelling, name);
    if (spelling.best)
        return error_suggest(error, spelling);
    for (int i = first; (name = field_key(field, rules, i)); i++)
        error_append(error, "%s %s", i == first ? ":" : ",", name);
    return false;
}

static size_t printable_length(const char *text)
{
    size_t length = 0;

    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return length;
}

static bool read_row(const char *alphabet, const json_t *row, size_t width, char *cells, Error *error)
{
    if (!value_expect(row, JSON_STRING, error))
        return false;
    const char *text = json_string_value(row);
    const size_t good = alphabet ? strspn(text, alphabet) : printable_length(text);

    if (text[good] && alphabet)
        return fail(error, "the tile at x=%zu is none of %s", good, alphabet);
    if (text[good])
        return fail(error, "the character at x=%zu is not printable ASCII", good);
    if (good != width)
        return fail(error, "the map is ragged: this row is %zu wide, and the first %zu", good, width);
    memcpy(cells, text, width);
    return true;
}

static bool read_rows(const Field *field, const json_t *json, void *object, const Rules *rules, Error *error)
{
    const char *alphabet = field->alphabet_of ? field->alphabet_of(rules) : field->alphabet;
    const size_t width = json_string_length(json_array_get(json, 0));
    const size_t height = json_array_size(json);

    if (!value_expect(json, JSON_ARRAY, error))
        return false;
    if (width > (size_t)field->most || height > (size_t)field->most)
        return fail(error, "a map is at most %dx%d, and this one is %zux%zu", (int)field->most, (int)field->most, width,
                    height);
    for (size_t y = 0; y < height; y++)
        if (!read_row(alphabet, json_array_get(json, y), width, member_place(object, field->offset + y * width), error))
            return blame(error, "[%zu]", y);
    if (width == 0)
        return fail(error, "the map is empty");
    *(Size *)member_place(object, field->count_offset) = (Size){(int)width, (int)height};
    return true;
}

static bool read_set(const Field *field, const json_t *json, unsigned *mask, Error *error)
{
    const bool listed = json_is_array(json);

    *mask = 0;
    for (size_t i = 0; i < (listed ? json_array_size(json) : 1); i++) {
        int bit = 0;
        if (!value_choice(listed ? json_array_get(json, i) : json, field->names, &bit, error))
            return listed && blame(error, "[%zu]", i);
        *mask |= 1U << bit;
    }
    return true;
}

static bool read_glyph(const json_t *json, char *glyph, Error *error)
{
    if (!value_expect(json, JSON_STRING, error))
        return false;
    const char given = json_string_value(json)[0];

    if (json_string_length(json) != 1 || given <= ' ' || given > '~')
        return fail(error, "a glyph is one printable ASCII character");
    *glyph = given;
    return true;
}

static bool read_color(const json_t *json, Color *color, Error *error)
{
    if (!value_expect(json, JSON_STRING, error))
        return false;
    *color = color_parse(json_string_value(json));
    if (*color == NO_COLOR)
        return fail(error, "a colour is # and six hexadecimal digits, such as #ff8000");
    return true;
}

/* The limit counts characters, as a schema's does. */
static bool read_text(const Field *field, const json_t *json, Error *error)
{
    int choice = 0;

    if (field->names)
        return value_choice(json, field->names, &choice, error);
    if (!value_expect(json, JSON_STRING, error))
        return false;
    if (json_string_length(json) > (size_t)field->most && utf8_count(json_string_value(json)) > field->most)
        return fail(error, "the text is over %d characters", (int)field->most);
    return true;
}

bool shape_read_value(const Field *field, const json_t *json, void *object, const Rules *rules, Error *error)
{
    void *place = member_place(object, field->offset);

    switch (field->kind) {
    case FIELD_NUMBER:
        return shape_read_number(field, json, place, field->size, error);
    case FIELD_BOOL:
        *(bool *)place = json_is_true(json);
        return value_expect(json, JSON_TRUE, error);
    case FIELD_CHOICE:
        return value_choice(json, field->names, place, error);
    case FIELD_REF:
        return value_expect(json, JSON_STRING, error) &&
               shape_find_key(field, rules, json_string_value(json), place, error);
    case FIELD_SET:
        return read_set(field, json, place, error);
    case FIELD_COLOR:
        return read_color(json, place, error);
    case FIELD_GLYPH:
        return read_glyph(json, place, error);
    case FIELD_STREAM:
        return value_hash(json, &((Random *)place)->state, error);
    case FIELD_SEED:
        return value_seed(json, place, error);
    case FIELD_RANGE:
        return read_range(field, json, place, error);
    case FIELD_BY_LEVEL:
        return read_numbers(field, json, place, MAX_SKILL_LEVEL, error);
    case FIELD_ROWS:
        return read_rows(field, json, object, rules, error);
    case FIELD_TEXT:
        return read_text(field, json, error);
    default:
        return true;
    }
}
