/* The values that fields have when they are left out. */
#include "wire/shape.h"

void field_set_default(const Field *field, void *object)
{
    void *place = member_place(object, field->offset);

    if (field->kind <= FIELD_GLYPH)
        store_number(place, field->size, field->default_value);
    else if (field->kind == FIELD_RANGE || field->kind == FIELD_BY_LEVEL)
        for (size_t i = 0; i < field->size / sizeof(int); i++)
            ((int *)place)[i] = (int)field->default_value;
    else if (field->kind == FIELD_TALLY || field->kind == FIELD_POOLED || field->kind == FIELD_KEYED)
        memset(place, 0, field->size);
    else if (field->kind == FIELD_ROWS)
        *(Size *)member_place(object, field->count_offset) = (Size){0, 0};
    else if (field->kind == FIELD_LIST)
        *(int *)member_place(object, field->count_offset) = 0;
    else if (field->kind == FIELD_OBJECT || field->kind == FIELD_INLINE || field->kind == FIELD_CATALOG)
        for (const Field *inner = field->fields; inner->kind; inner++)
            field_set_default(inner, place);
}

static bool tally_is_empty(const Field *field, const void *place, const Rules *rules)
{
    for (int i = 0; field_key(field, rules, i); i++)
        if (load_number(member_at(place, (size_t)i * field->stride), field->stride))
            return false;
    return true;
}

static bool slices_are_empty(const Slice *slices, size_t size)
{
    for (size_t i = 0; i < size / sizeof *slices; i++)
        if (slices[i].count)
            return false;
    return true;
}

bool field_is_default(const Field *field, const void *object, const Rules *rules)
{
    const void *place = member_at(object, field->offset);

    if (field->kind <= FIELD_GLYPH)
        return load_number(place, field->size) == field->default_value;
    switch (field->kind) {
    case FIELD_RANGE:
        return ((const Range *)place)->least == field->default_value &&
               ((const Range *)place)->most == field->default_value;
    case FIELD_BY_LEVEL:
        return levels_given(place) == 1 && *(const int *)place == field->default_value;
    case FIELD_TALLY:
        return tally_is_empty(field, place, rules);
    case FIELD_LIST:
        return *(const int *)member_at(object, field->count_offset) == 0;
    case FIELD_ROWS:
        return ((const Size *)member_at(object, field->count_offset))->height == 0;
    case FIELD_POOLED:
    case FIELD_KEYED:
        return slices_are_empty(place, field->size);
    case FIELD_CATALOG:
        return rules_count(rules, field->catalog) == 0;
    default:
        return field->kind >= FIELD_TEXT;
    }
}
