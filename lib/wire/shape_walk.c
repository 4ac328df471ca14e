#include "wire/shape.h"

typedef struct {
    const Rules *rules;
    void (*visit)(const Visit *, void *context);
    void *context;
    Buffer path;
} Walker;

static void walk_field(Walker *walker, const Field *field, const void *object);

static size_t enter_key(Walker *walker, const char *key)
{
    const size_t outer = walker->path.length;

    buffer_add_char(&walker->path, '.');
    buffer_add_text(&walker->path, key);
    return outer;
}

static void walk_fields(Walker *walker, const Field *shape, const void *object)
{
    for (const Field *field = shape; field->kind; field++) {
        const bool keyed = field->name && field->kind != FIELD_INLINE && field->kind != FIELD_VARIANT;
        const size_t outer = keyed ? enter_key(walker, field->name) : walker->path.length;

        walk_field(walker, field, object);
        walker->path.length = outer;
        if (!field->name)
            return;
    }
}

static void walk_elements(Walker *walker, const Field *shape, const void *first, size_t stride, int count)
{
    const size_t outer = walker->path.length;

    for (int i = 0; i < count; i++) {
        buffer_format(&walker->path, "[%d]", i);
        walk_fields(walker, shape, member_at(first, (size_t)i * stride));
        walker->path.length = outer;
    }
}

static void walk_pooled(Walker *walker, const Field *field, Slice slice)
{
    walk_elements(walker, field->fields, pool_element(field, walker->rules, slice, 0), field->pool.stride, slice.count);
}

static void walk_keyed(Walker *walker, const Field *field, const void *place)
{
    const char *key = NULL;

    for (int i = field->names ? 0 : 1; (key = field_key(field, walker->rules, i)); i++) {
        const size_t outer = enter_key(walker, key);
        const void *element = member_at(place, (size_t)i * field->stride);

        if (field->kind == FIELD_KEYED)
            walk_pooled(walker, field, *(const Slice *)element);
        else
            walk_fields(walker, field->fields, element);
        walker->path.length = outer;
    }
}

static void walk_alternative(Walker *walker, const Alternative *alternative, const void *object)
{
    const size_t outer = enter_key(walker, alternative->name);

    walk_field(walker, alternative->fields, object);
    walker->path.length = outer;
    walk_fields(walker, alternative->fields + 1, object);
}

static void walk_field(Walker *walker, const Field *field, const void *object)
{
    const void *place = member_at(object, field->offset);

    walker->visit(&(Visit){field, object, buffer_text(&walker->path)}, walker->context);
    if (field->kind == FIELD_OBJECT || field->kind == FIELD_INLINE)
        walk_fields(walker, field->fields, place);
    else if (field->kind == FIELD_LIST)
        walk_elements(walker, field->fields, place, field->stride,
                      *(const int *)member_at(object, field->count_offset));
    else if (field->kind == FIELD_POOLED)
        walk_pooled(walker, field, *(const Slice *)place);
    else if (field->kind == FIELD_KEYED || field->kind == FIELD_CATALOG)
        walk_keyed(walker, field, place);
    else if (field->kind == FIELD_VARIANT)
        walk_alternative(walker, chosen_alternative(field, object), object);
}

void shape_walk(const Field *shape, const void *object, const Rules *rules, void (*visit)(const Visit *, void *context),
                void *context)
{
    Walker walker = {rules, visit, context, {0}};

    walk_fields(&walker, shape, object);
    buffer_free(&walker.path);
}
