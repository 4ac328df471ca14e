#include "changes.h"

#include "base/buffer.h"
#include "json/value.h"

static void compare(json_t *from, json_t *to, json_t *steps, json_t *changes);

static json_t *member(const json_t *json, const json_t *step)
{
    return json_is_string(step) ? json_object_get(json, json_string_value(step))
                                : json_array_get(json, (size_t)json_integer_value(step));
}

/* It takes over `step`. */
static void compare_members(json_t *from, json_t *to, json_t *step, json_t *steps, json_t *changes)
{
    json_array_append_new(steps, step);
    compare(member(from, step), member(to, step), steps, changes);
    json_array_remove(steps, json_array_size(steps) - 1);
}

static void compare(json_t *from, json_t *to, json_t *steps, json_t *changes)
{
    const char *key = NULL;
    json_t *value = NULL;

    if (json_equal(from, to))
        return;
    if (json_is_object(from) && json_is_object(to)) {
        json_object_foreach (from, key, value)
            compare_members(from, to, json_string(key), steps, changes);
        json_object_foreach (to, key, value)
            if (!json_object_get(from, key))
                compare_members(from, to, json_string(key), steps, changes);
    } else if (json_is_array(from) && json_is_array(to) && json_array_size(from) == json_array_size(to)) {
        JSON_EACH (value, from)
            compare_members(from, to, json_integer((json_int_t)value_index), steps, changes);
    } else {
        json_array_append_new(changes,
                              json_pack("{s:o, s:O*, s:O*}", "steps", json_copy(steps), "from", from, "to", to));
    }
}

json_t *changes_between(json_t *from, json_t *to)
{
    json_t *steps = json_array();
    json_t *changes = json_array();

    compare(from, to, steps, changes);
    json_decref(steps);
    return changes;
}

static void apply(json_t *json, const json_t *change)
{
    const json_t *steps = json_at(change, "steps");
    const size_t last = json_array_size(steps) - 1;
    const json_t *step = json_array_get(steps, last);
    json_t *to = json_deep_copy(json_at(change, "to"));

    for (size_t i = 0; i < last; i++)
        json = member(json, json_array_get(steps, i));
    if (json_is_integer(step))
        json_array_set_new(json, (size_t)json_integer_value(step), to);
    else if (to)
        json_object_set_new(json, json_string_value(step), to);
    else
        json_object_del(json, json_string_value(step));
}

json_t *changes_apply(const json_t *from, const json_t *changes)
{
    json_t *json = json_deep_copy(from);
    const json_t *change = NULL;

    JSON_EACH (change, changes)
        apply(json, change);
    return json;
}

json_t *changes_describe(const json_t *changes, size_t most)
{
    json_t *list = json_array();
    Buffer path = {0};

    for (size_t i = 0; i < most && i < json_array_size(changes); i++, path.length = 0) {
        const json_t *change = json_array_get(changes, i);
        const json_t *step = NULL;

        JSON_EACH (step, json_at(change, "steps"))
            if (json_is_string(step))
                buffer_format(&path, ".%s", json_string_value(step));
            else
                buffer_format(&path, "[%" JSON_INTEGER_FORMAT "]", json_integer_value(step));
        json_array_append_new(list, json_pack("{s:s, s:O*, s:O*}", "path", buffer_text(&path), "from",
                                              json_at(change, "from"), "to", json_at(change, "to")));
    }
    buffer_free(&path);
    return list;
}
