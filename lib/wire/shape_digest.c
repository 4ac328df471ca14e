/* Saves and journals hold hashes made from these bytes: the encoding, and the names and order of fields, are frozen. */
#include "base/seed.h"
#include "wire/shape.h"

enum { LEVELS_ALWAYS_HASHED = 9 };

static void add_word(Buffer *out, const char *word)
{
    buffer_add(out, word, strlen(word) + 1);
}

/* Seven bits a byte, lowest first, whatever the processor's own order. */
static void add_number(Buffer *out, uint64_t number)
{
    buffer_reserve(out, 10);
    char *end = out->bytes + out->length;
    for (; number >= 0x80; number >>= 7)
        *end++ = (char)(number | 0x80);
    *end++ = (char)number;
    out->length = (size_t)(end - out->bytes);
}

static void add_value(const Field *field, const void *object, const Rules *rules, Buffer *out);

static void add_element(const Field *shape, const void *object, const Rules *rules, Buffer *out)
{
    if (shape->name)
        shape_digest(shape, object, rules, out);
    else
        add_value(shape, object, rules, out);
    add_word(out, "");
}

static void add_keyed(const Field *field, const void *place, const Rules *rules, Buffer *out)
{
    const char *key = NULL;

    for (int i = field->names ? 0 : 1; (key = field_key(field, rules, i)); i++) {
        const void *element = member_at(place, (size_t)i * field->stride);
        if (field->kind == FIELD_CATALOG) {
            add_word(out, key);
            add_element(field->fields, element, rules, out);
        } else if (load_number(element, field->stride)) {
            add_word(out, key);
            add_number(out, (uint64_t)load_number(element, field->stride));
        }
    }
    add_word(out, "");
}

static void add_set(const Field *field, unsigned mask, Buffer *out)
{
    for (int i = 0; field->names[i]; i++)
        if (mask >> i & 1)
            add_word(out, field->names[i]);
    add_word(out, "");
}

static void add_pooled(const Field *field, Slice slice, const Rules *rules, Buffer *out)
{
    add_number(out, (uint64_t)slice.count);
    for (int i = 0; i < slice.count; i++)
        add_element(field->fields, pool_element(field, rules, slice, i), rules, out);
}

static void add_keyed_lists(const Field *field, const Slice *slices, const Rules *rules, Buffer *out)
{
    for (int i = 0; field->names[i]; i++)
        if (slices[i].count) {
            add_word(out, field->names[i]);
            add_pooled(field, slices[i], rules, out);
        }
    add_word(out, "");
}

static void add_alternative(const Alternative *alternative, const void *object, const Rules *rules, Buffer *out)
{
    add_word(out, alternative->name);
    add_value(alternative->fields, object, rules, out);
    shape_digest(alternative->fields + 1, object, rules, out);
}

static void add_value(const Field *field, const void *object, const Rules *rules, Buffer *out)
{
    const void *place = member_at(object, field->offset);
    const void *count = member_at(object, field->count_offset);

    switch (field->kind) {
    case FIELD_CHOICE:
    case FIELD_REF:
        add_word(out, field_key(field, rules, *(const int *)place));
        break;
    case FIELD_STREAM:
        add_number(out, ((const Random *)place)->state);
        break;
    case FIELD_SEED:
        add_number(out, ((const Seed *)place)->number);
        break;
    case FIELD_RANGE:
        add_number(out, (uint64_t)((const Range *)place)->least);
        add_number(out, (uint64_t)((const Range *)place)->most);
        break;
    case FIELD_BY_LEVEL:
        for (int i = 0; i < max_int(LEVELS_ALWAYS_HASHED, levels_given(place)); i++)
            add_number(out, (uint64_t)((const int *)place)[i]);
        break;
    case FIELD_TALLY:
    case FIELD_CATALOG:
        add_keyed(field, place, rules, out);
        break;
    case FIELD_ROWS:
        add_number(out, (uint64_t)((const Size *)count)->width);
        add_number(out, (uint64_t)((const Size *)count)->height);
        buffer_add(out, place, size_cells(*(const Size *)count));
        break;
    case FIELD_LIST:
        add_number(out, (uint64_t)(*(const int *)count));
        for (int i = 0; i < *(const int *)count; i++)
            add_element(field->fields, member_at(place, (size_t)i * field->stride), rules, out);
        break;
    case FIELD_SET:
        add_set(field, *(const unsigned *)place, out);
        break;
    case FIELD_POOLED:
        add_pooled(field, *(const Slice *)place, rules, out);
        break;
    case FIELD_KEYED:
        add_keyed_lists(field, place, rules, out);
        break;
    case FIELD_OBJECT:
        add_element(field->fields, place, rules, out);
        break;
    default:
        add_number(out, (uint64_t)load_number(place, field->size));
    }
}

static bool adds_nothing(const Field *field, const void *object, const Rules *rules)
{
    if (field->flags & HASHED_UNLESS_ZERO)
        return load_number(member_at(object, field->offset), field->size) == 0;
    return field_is_default(field, object, rules);
}

void shape_digest(const Field *shape, const void *object, const Rules *rules, Buffer *out)
{
    for (const Field *field = shape; field->kind; field++) {
        const size_t start = out->length;

        if (field->flags & UNHASHED)
            continue;
        if (field->kind == FIELD_INLINE) {
            shape_digest(field->fields, member_at(object, field->offset), rules, out);
        } else if (field->kind == FIELD_VARIANT) {
            add_alternative(chosen_alternative(field, object), object, rules, out);
        } else if (!adds_nothing(field, object, rules)) {
            add_word(out, field->name);
            const size_t named = out->length;
            add_value(field, object, rules, out);
            if (field->kind == FIELD_OBJECT && out->length == named + 1)
                out->length = start;
        }
    }
}
