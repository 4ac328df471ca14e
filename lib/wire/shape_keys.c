#include "wire/shape_keys.h"

#include "json/value.h"

static bool has_field(const Field *shape, const char *name)
{
    for (const Field *field = shape; field->kind; field++)
        if (field->kind == FIELD_INLINE ? has_field(field->fields, name) : strcmp(field->name, name) == 0)
            return true;
    return false;
}

static bool takes_key(const Field *shape, const Alternative *alternative, const char *key)
{
    if (!alternative)
        return has_field(shape, key);
    return strcmp(alternative->name, key) == 0 || has_field(alternative->fields + 1, key) || has_field(shape + 1, key);
}

/* Another alternative that the object names, by a key that is no field of this one. */
static const Alternative *find_rival(const Field *shape, const Alternative *alternative, const json_t *json)
{
    for (const Alternative *other = shape->alternatives; other->name; other++)
        if (json_object_get(json, other->name) && !takes_key(shape, alternative, other->name))
            return other;
    return NULL;
}

static void list_alternatives(const Field *shape, Error *error)
{
    for (const Alternative *each = shape->alternatives; each->name; each++)
        error_append(error, "%s %s", each == shape->alternatives ? ":" : ",", each->name);
}

static const Alternative *find_bare(const Field *shape, const char *name, Error *error)
{
    for (const Alternative *each = shape->alternatives; each->name; each++) {
        if (strcmp(each->name, name) != 0)
            continue;
        if (each->fields->kind == FIELD_BOOL)
            return each;
        fail(error, "this %s needs a value: write {\"%s\": ...}", shape->name, each->name);
        return NULL;
    }
    fail(error, "\"%.64s\" is no %s; the choices are", name, shape->name);
    list_alternatives(shape, error);
    return NULL;
}

const Alternative *shape_find_alternative(const Field *shape, const json_t *json, Error *error)
{
    const Alternative *named = NULL;

    if (json_is_string(json))
        return find_bare(shape, json_string_value(json), error);
    if (!value_expect(json, JSON_OBJECT, error))
        return NULL;
    for (const Alternative *each = shape->alternatives; each->name; each++) {
        if (!json_object_get(json, each->name))
            continue;
        if (!find_rival(shape, each, json))
            return each;
        named = named ? named : each;
    }
    if (named) {
        fail(error, "\"%s\" and \"%s\" cannot share one %s: give each its own, in a list", named->name,
             find_rival(shape, named, json)->name, shape->name);
    } else {
        fail(error, "no key says which %s this is; the choices are", shape->name);
        list_alternatives(shape, error);
    }
    return NULL;
}

bool shape_check_key(const Field *shape, const Alternative *alternative, const char *key, Error *error)
{
    int owners = 0;

    if (takes_key(shape, alternative, key))
        return true;
    for (const Alternative *other = shape->alternatives; other && other->name; other++) {
        if (!has_field(other->fields + 1, key))
            continue;
        if (!owners++)
            fail(error, "this is no field of \"%s\": it goes only with %s", alternative->name, other->name);
        else
            error_append(error, ", %s", other->name);
    }
    if (!owners)
        fail(error, "unknown field");
    return false;
}
