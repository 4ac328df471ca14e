#include "wire/shape_keys.h"

#include "base/spelling.h"
#include "json/value.h"

const Field *shape_find_field(const Field *shape, const char *name)
{
    for (const Field *field = shape; field->kind; field++) {
        const Field *found = field->kind == FIELD_INLINE ? shape_find_field(field->fields, name) : field;
        if (found && strcmp(found->name, name) == 0)
            return found;
    }
    return NULL;
}

static void try_fields(Spelling *spelling, const Field *shape)
{
    for (const Field *field = shape; field->kind; field++)
        if (field->kind == FIELD_INLINE)
            try_fields(spelling, field->fields);
        else
            spelling_try(spelling, field->name);
}

static bool takes_key(const Field *shape, const Alternative *alternative, const char *key)
{
    if (!alternative)
        return shape_find_field(shape, key);
    return strcmp(alternative->name, key) == 0 || shape_find_field(alternative->fields + 1, key) ||
           shape_find_field(shape + 1, key);
}

/* Another alternative that the object names, by a key that is no field of this one. */
static const Alternative *find_rival(const Field *shape, const Alternative *alternative, const json_t *json)
{
    for (const Alternative *other = shape->alternatives; other->name; other++)
        if (json_object_get(json, other->name) && !takes_key(shape, alternative, other->name))
            return other;
    return NULL;
}

/* Appends the alternative that `word` is near to, if there is one. */
static bool suggest_alternative(const Field *shape, const char *word, Error *error)
{
    Spelling spelling = {.word = word};

    for (const Alternative *each = shape->alternatives; each->name; each++)
        spelling_try(&spelling, each->name);
    error_suggest(error, spelling);
    return spelling.best;
}

static void list_alternatives(const Field *shape, Error *error)
{
    for (const Alternative *each = shape->alternatives; each->name; each++)
        error_append(error, "%s %s", each == shape->alternatives ? "; the choices are:" : ",", each->name);
}

static void fail_unnamed(const Field *shape, const json_t *json, Error *error)
{
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach ((json_t *)json, key, value) {
        fail(error, "\"%.64s\" is no %s", key, shape->name);
        if (strcmp(key, "comment") != 0 && !shape_find_field(shape + 1, key) && suggest_alternative(shape, key, error))
            return;
    }
    fail(error, "no key says which %s this is", shape->name);
    list_alternatives(shape, error);
}

static const Alternative *find_bare(const Field *shape, const char *name, Error *error)
{
    for (const Alternative *each = shape->alternatives; each->name; each++) {
        if (!same_name(each->name, name))
            continue;
        if (each->fields->kind == FIELD_BOOL)
            return each;
        fail(error, "this %s needs a value: write {\"%s\": ...}", shape->name, each->name);
        return NULL;
    }
    fail(error, "\"%.64s\" is no %s", name, shape->name);
    if (!suggest_alternative(shape, name, error))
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
        fail_unnamed(shape, json, error);
    }
    return NULL;
}

static bool names_alternative(const Field *shape, const char *key)
{
    for (const Alternative *each = shape->alternatives; each && each->name; each++)
        if (strcmp(each->name, key) == 0)
            return true;
    return false;
}

/* Whether the key would be right one level down, in this field. */
static bool holds_key(const Field *field, const char *key)
{
    if ((field->kind == FIELD_TALLY || field->kind == FIELD_KEYED) && field->names &&
        names_find(field->names, key) >= 0)
        return true;
    if (field->kind != FIELD_OBJECT && field->kind != FIELD_POOLED && field->kind != FIELD_KEYED)
        return false;
    if (field->fields->kind != FIELD_VARIANT)
        return shape_find_field(field->fields, key);
    return names_alternative(field->fields, key);
}

static void list_holders(const Field *shape, const char *key, Buffer *list)
{
    for (const Field *field = shape; field->kind; field++) {
        if (field->kind == FIELD_INLINE) {
            list_holders(field->fields, key, list);
        } else if (holds_key(field, key)) {
            const bool deeper = field->kind == FIELD_KEYED && names_find(field->names, key) < 0;

            buffer_format(list, "%s\"%s%s\"", list->length ? " or " : "", field->name, deeper ? ".TRIGGER" : "");
        }
    }
}

static void list_holders_in(const Nesting *object, const char *key, Buffer *list)
{
    if (object->alternative) {
        list_holders((const Field[]){naming_field(object->alternative), END_OF_SHAPE}, key, list);
        list_holders(object->alternative->fields + 1, key, list);
    }
    list_holders(object->shape, key, list);
}

/* For a key that is spelt right, but lies one level too high or too low. */
static void suggest_level(const Nesting *object, const char *key, const char *lead, Error *error)
{
    const Nesting *outer = object->outer;
    Buffer holders = {0};

    list_holders_in(object, key, &holders);
    if (outer && takes_key(outer->shape, outer->alternative, key)) {
        error_append(error, "%s one level up, outside these braces", lead);
    } else if (holders.length) {
        error_append(error, "%s inside %s", lead, buffer_text(&holders));
    } else if (outer) {
        list_holders_in(outer, key, &holders);
        if (holders.length)
            error_append(error, "%s one level up, inside %s", lead, buffer_text(&holders));
    }
    buffer_free(&holders);
}

void shape_explain_keyed(const Field *field, const char *key, Error *error)
{
    if (names_alternative(field->fields, key) || shape_find_field(field->fields + 1, key))
        fail(error, "this is a key of a %s, and no trigger: write {\"TRIGGER\": {\"%s\": ...}}", field->fields->name,
             key);
}

bool shape_check_key(const Nesting *object, const char *key, const char **meant, Error *error)
{
    const Field *shape = object->shape;
    const Alternative *alternative = object->alternative;
    Spelling spelling = {.word = key};
    int owners = 0;

    if (takes_key(shape, alternative, key))
        return true;
    for (const Alternative *other = shape->alternatives; other && other->name; other++) {
        if (!shape_find_field(other->fields + 1, key))
            continue;
        if (!owners++)
            fail(error, "this is no field of \"%s\": it goes only with %s", alternative->name, other->name);
        else
            error_append(error, ", %s", other->name);
    }
    if (owners)
        return false;
    if (alternative)
        try_fields(&spelling, alternative->fields + 1);
    try_fields(&spelling, alternative ? shape + 1 : shape);
    spelling_try(&spelling, "comment");
    fail(error, "unknown field");
    *meant = spelling.best;
    error_suggest(error, spelling);
    suggest_level(object, key, spelling.best ? " Or it belongs" : "; it belongs", error);
    return false;
}
