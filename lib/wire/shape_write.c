#include "base/hash.h"
#include "base/seed.h"
#include "wire/shape.h"

static void field_write(const Field *field, const void *object, const Rules *rules, Buffer *out);

static void write_number(const Field *field, Amount number, Buffer *out)
{
    if (field->scale)
        put_decimal(out, number, field->scale);
    else
        put_number(out, number);
}

static void write_numbers(const Field *field, const int *numbers, int count, Buffer *out)
{
    put_open(out, '[');
    for (int i = 0; i < count; i++)
        write_number(field, numbers[i], out);
    put_close(out, ']');
}

static void write_element(const Field *shape, const void *object, const Rules *rules, Buffer *out)
{
    if (!shape->name) {
        field_write(shape, object, rules, out);
        return;
    }
    put_open(out, '{');
    shape_write(shape, object, rules, out);
    put_close(out, '}');
}

static void write_keyed(const Field *field, const void *object, const Rules *rules, Buffer *out)
{
    const void *place = member_at(object, field->offset);
    const bool zeros_too = field->flags & SHOWN || (field->shown_if && field->shown_if(object, rules));
    const char *key = NULL;

    put_open(out, '{');
    for (int i = field->names ? 0 : 1; (key = field_key(field, rules, i)); i++) {
        const void *element = member_at(place, (size_t)i * field->stride);
        if (field->kind == FIELD_CATALOG) {
            put_key(out, key);
            write_element(field->fields, element, rules, out);
        } else if (zeros_too || load_number(element, field->stride)) {
            put_number_field(out, key, load_number(element, field->stride));
        }
    }
    put_close(out, '}');
}

static void write_list(const Field *field, const void *object, const Rules *rules, Buffer *out)
{
    const int count = *(const int *)member_at(object, field->count_offset);

    put_open(out, '[');
    for (int i = 0; i < count; i++)
        write_element(field->fields, member_at(object, field->offset + (size_t)i * field->stride), rules, out);
    put_close(out, ']');
}

static void write_set(const Field *field, unsigned mask, Buffer *out)
{
    put_open(out, '[');
    for (int i = 0; field->names[i]; i++)
        if (mask >> i & 1)
            put_text(out, field->names[i]);
    put_close(out, ']');
}

static void write_pooled(const Field *field, Slice slice, const Rules *rules, Buffer *out)
{
    put_open(out, '[');
    for (int i = 0; i < slice.count; i++)
        write_element(field->fields, pool_element(field, rules, slice, i), rules, out);
    put_close(out, ']');
}

static void write_keyed_lists(const Field *field, const Slice *slices, const Rules *rules, Buffer *out)
{
    put_open(out, '{');
    for (int i = 0; field->names[i]; i++)
        if (slices[i].count) {
            put_key(out, field->names[i]);
            write_pooled(field, slices[i], rules, out);
        }
    put_close(out, '}');
}

static void write_alternative(const Alternative *alternative, const void *object, const Rules *rules, Buffer *out)
{
    put_key(out, alternative->name);
    field_write(alternative->fields, object, rules, out);
    shape_write(alternative->fields + 1, object, rules, out);
}

static void write_color(Color color, Buffer *out)
{
    char text[sizeof "#rrggbb"];

    snprintf(text, sizeof text, "#%06x", (unsigned)color % COLOR_GIVEN);
    put_text(out, text);
}

static void field_write(const Field *field, const void *object, const Rules *rules, Buffer *out)
{
    const void *place = member_at(object, field->offset);

    switch (field->kind) {
    case FIELD_NUMBER:
        write_number(field, load_number(place, field->size), out);
        break;
    case FIELD_BOOL:
        put_bool(out, *(const bool *)place);
        break;
    case FIELD_CHOICE:
        put_text(out, field->names[*(const int *)place]);
        break;
    case FIELD_REF:
        put_text(out, *(const int *)place ? rules_id(rules, field->catalog, *(const int *)place) : NULL);
        break;
    case FIELD_COLOR:
        write_color(*(const Color *)place, out);
        break;
    case FIELD_GLYPH:
        put_text(out, (char[]){*(const char *)place, '\0'});
        break;
    case FIELD_STREAM:
        put_text(out, hash_text(((const Random *)place)->state).text);
        break;
    case FIELD_SEED:
        put_text(out, ((const Seed *)place)->text);
        break;
    case FIELD_RANGE:
        write_numbers(field, (int[]){((const Range *)place)->least, ((const Range *)place)->most}, 2, out);
        break;
    case FIELD_BY_LEVEL:
        write_numbers(field, place, levels_given(place), out);
        break;
    case FIELD_TALLY:
    case FIELD_CATALOG:
        write_keyed(field, object, rules, out);
        break;
    case FIELD_ROWS:
        put_rows(out, *(const Size *)member_at(object, field->count_offset), place);
        break;
    case FIELD_LIST:
        write_list(field, object, rules, out);
        break;
    case FIELD_SET:
        write_set(field, *(const unsigned *)place, out);
        break;
    case FIELD_POOLED:
        write_pooled(field, *(const Slice *)place, rules, out);
        break;
    case FIELD_KEYED:
        write_keyed_lists(field, place, rules, out);
        break;
    default:
        write_element(field->fields, place, rules, out);
    }
}

static bool is_always_written(const Field *field, const void *object, const Rules *rules)
{
    if (field->shown_if && field->shown_if(object, rules))
        return true;
    return field->flags & (REQUIRED | SHOWN) && field->kind < FIELD_TEXT;
}

void shape_write(const Field *shape, const void *object, const Rules *rules, Buffer *out)
{
    for (const Field *field = shape; field->kind; field++) {
        const size_t start = out->length;
        const bool forced = is_always_written(field, object, rules);

        if (field->kind == FIELD_INLINE) {
            shape_write(field->fields, member_at(object, field->offset), rules, out);
        } else if (field->kind == FIELD_VARIANT) {
            write_alternative(chosen_alternative(field, object), object, rules, out);
        } else if (forced || !field_is_default(field, object, rules)) {
            put_key(out, field->name);
            field_write(field, object, rules, out);
            if (!forced && field->kind == FIELD_OBJECT && memcmp(out->bytes + out->length - 3, "{},", 3) == 0)
                out->length = start;
        }
    }
}
