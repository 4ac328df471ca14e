#include "fields.h"

#include "base/spelling.h"
#include "json/value.h"

static json_t *load_schema(void)
{
    Buffer text = {0};

    for (const char *const *line = STATE_SCHEMA_LINES; *line; line++)
        buffer_add_text(&text, *line);
    json_t *schema = json_loadb(text.bytes, text.length, 0, NULL);

    buffer_free(&text);
    return schema;
}

/* A path passes through a list to each of its elements. */
static json_t *element_schema(const json_t *root, json_t *schema)
{
    while (json_at(schema, "items") || json_at(schema, "$ref"))
        schema = json_at(schema, "items")
                     ? json_at(schema, "items")
                     : json_object_get(json_at(root, "$defs"), strrchr(json_text(schema, "$ref"), '/') + 1);
    return schema;
}

static bool refuse_key(json_t *properties, const char *path, const char *key, Error *error)
{
    Spelling spelling = {.word = key};
    const char *lead = gettext("; it has");
    const char *name = NULL;
    json_t *property = NULL;

    fail(error, "--fields: %s has no field \"%s\"", path, key);
    json_object_foreach (properties, name, property) {
        error_append(error, "%s %s", lead, name);
        spelling_try(&spelling, name);
        lead = ",";
    }
    return error_suggest(error, spelling);
}

/* Goes from the schema of `path` to that of its field. NULL stands for a part that the schema leaves open. */
static bool descend(const json_t *root, json_t **schema, const char *path, const char *key, Error *error)
{
    const json_t *outer = element_schema(root, *schema);
    json_t *properties = json_at(outer, "properties");
    const bool open = !outer || (json_text_is(outer, "type", "object") && !properties);

    *schema = json_object_get(properties, key);
    if (!*schema)
        *schema = json_at(outer, "additionalProperties");
    return (*key && (json_is_object(*schema) || open)) || refuse_key(properties, path, key, error);
}

/* A field that is asked for whole stays so, whatever parts of it are asked for too. */
static bool add_path(json_t *root, const char *path, size_t length, json_t *parts, Error *error)
{
    json_t *schema = root;
    Buffer walked = {0};
    Buffer key = {0};
    bool known = true;

    for (size_t at = 0; known && at <= length; at++) {
        for (key.length = 0; at < length && path[at] != '.'; at++)
            buffer_add_char(&key, path[at]);
        /* Only the first name may be in any letter case, for an id or a language further in has its own. */
        for (size_t i = 0; !walked.length && i < key.length; i++)
            key.bytes[i] = ascii_lower(key.bytes[i]);
        known = descend(root, &schema, buffer_text(&walked), buffer_text(&key), error);
        buffer_format(&walked, "%s%s", walked.length ? "." : "", buffer_text(&key));
        if (at == length || !json_object_get(parts, buffer_text(&key)))
            json_object_set_new(parts, buffer_text(&key), at == length ? json_true() : json_object());
        parts = json_object_get(parts, buffer_text(&key));
    }
    buffer_free(&walked);
    buffer_free(&key);
    return known;
}

static bool pick_top_fields(const char *list, uint64_t *fields, Error *error)
{
    Buffer names = {0};

    while (*list) {
        if (*list == '.')
            list += strcspn(list, ", ");
        else
            buffer_add_char(&names, *list++);
    }
    const bool known = state_pick_fields(buffer_text(&names), fields, error);

    buffer_free(&names);
    return known;
}

bool fields_pick(const char *list, StateOptions *options, Error *error)
{
    static json_t *parts;
    bool known = pick_top_fields(list, &options->fields, error);

    if (!known || !strchr(list, '.'))
        return known;
    json_t *schema = load_schema();

    options->parts = parts = json_object();
    for (list += strspn(list, ", "); known && *list; list += strspn(list, ", ")) {
        const size_t length = strcspn(list, ", ");

        known = add_path(schema, list, length, parts, error);
        list += length;
    }
    json_decref(schema);
    return known;
}
