#include "describe.h"

#include "base/seed.h"
#include "wire/game_shape.h"
#include "wire/rules_shape.h"
#include "json/document.h"
#include "json/value.h"

#include <ctype.h>

enum { MAX_ALTERNATIVES = 256 };

#define ID_PATTERN "^[A-Za-z0-9_]{1,31}$"

typedef struct {
    json_t *definitions;
    bool patch; /* as in a rules file that extends another, any field may be left out, or be null */
} Describer;

static json_t *field_schema(const Describer *describer, const Field *field);

static json_t *number_of(const Field *field, Amount value)
{
    const Amount scale = at_least(1, field->scale);

    return value % scale ? json_real((double)value / (double)scale) : json_integer(value / scale);
}

static json_t *number_schema(const Field *field)
{
    return json_pack("{s:s, s:o, s:o}", "type", field->scale ? "number" : "integer", "minimum",
                     number_of(field, field->least), "maximum", number_of(field, field->most));
}

static json_t *pattern_schema(const char *pattern)
{
    return json_pack("{s:s, s:s}", "type", "string", "pattern", pattern);
}

/* The list is what an editor offers, and the pattern lets in any letter case. */
static json_t *choice_schema(const char *const *names)
{
    json_t *list = json_array();
    Buffer pattern = {0};

    for (int i = 0; names[i]; i++) {
        json_array_append_new(list, json_string(names[i]));
        buffer_add_text(&pattern, i ? "|" : "^(");
        for (const char *letter = names[i]; *letter; letter++)
            if (islower((unsigned char)*letter))
                buffer_format(&pattern, "[%c%c]", *letter, toupper((unsigned char)*letter));
            else
                buffer_add_char(&pattern, *letter);
    }
    buffer_add_text(&pattern, ")$");
    json_t *schema = json_pack("{s:[{s:o}, o]}", "anyOf", "enum", list, pattern_schema(buffer_text(&pattern)));

    buffer_free(&pattern);
    return schema;
}

static json_t *or_null(const Describer *describer, json_t *schema)
{
    return describer->patch ? json_pack("{s:[o, {s:s}]}", "anyOf", schema, "type", "null") : schema;
}

static void add_properties(const Describer *describer, const Field *shape, json_t *schema)
{
    for (const Field *field = shape; field->kind; field++) {
        if (field->kind == FIELD_INLINE) {
            add_properties(describer, field->fields, schema);
            continue;
        }
        const bool removable = !(field->flags & REQUIRED) && field->kind != FIELD_FOREIGN;
        json_t *property =
            removable ? or_null(describer, field_schema(describer, field)) : field_schema(describer, field);
        if (field->help)
            json_object_set_new(property, "description", json_string(field->help));
        json_object_set_new(json_object_get(schema, "properties"), field->name, property);
        if (field->flags & REQUIRED && !describer->patch)
            json_array_append_new(json_object_get(schema, "required"), json_string(field->name));
    }
}

static json_t *reference(const char *name)
{
    return json_pack("{s:s+}", "$ref", "#/$defs/", name);
}

/* Stores a schema once under `name`, or under that and a number if another has the name, and refers to it. */
static json_t *define(const Describer *describer, const char *name, json_t *schema)
{
    char key[2 * ID_SIZE];

    snprintf(key, sizeof key, "%s", name);
    for (int number = 2; json_object_get(describer->definitions, key) &&
                         !json_equal(json_object_get(describer->definitions, key), schema);
         number++)
        snprintf(key, sizeof key, "%s_%d", name, number);
    json_object_set_new(describer->definitions, key, schema);
    return reference(key);
}

static json_t *named_choice(const Describer *describer, const Field *field)
{
    char name[2 * ID_SIZE];

    snprintf(name, sizeof name, "%s_name", field->name ? field->name : "element");
    return define(describer, name, choice_schema(field->names));
}

static json_t *closed_object(void)
{
    return json_pack("{s:s, s:[], s:b, s:{s:b}}", "type", "object", "required", "additionalProperties", false,
                     "properties", "comment", true);
}

static json_t *fields_schema(const Describer *describer, const Field *shape)
{
    json_t *schema = closed_object();

    add_properties(describer, shape, schema);
    if (json_array_size(json_object_get(schema, "required")) == 0)
        json_object_del(schema, "required");
    return schema;
}

/* The common fields are described once, beside the alternatives, each of which only lets them in. */
static json_t *variant_schema(const Describer *describer, const Field *shape)
{
    json_t *schema = fields_schema(describer, shape + 1);
    json_t *choices = json_array();
    const char *bare[MAX_ALTERNATIVES + 1] = {0};
    const char *key = NULL;
    json_t *value = NULL;
    int bare_count = 0;

    for (const Alternative *alternative = shape->alternatives; alternative->name; alternative++) {
        Field first[] = {naming_field(alternative), END_OF_SHAPE};
        first->help = alternative->help;
        if (first->kind == FIELD_BOOL)
            first->alphabet = "{\"const\":true}";
        json_t *choice = fields_schema(describer, first);

        add_properties(describer, alternative->fields + 1, choice);
        if (first->kind == FIELD_BOOL && json_array_size(json_object_get(choice, "required")) == 1 &&
            bare_count < MAX_ALTERNATIVES)
            bare[bare_count++] = alternative->name;
        json_object_foreach (json_object_get(schema, "properties"), key, value)
            json_object_set_new(json_object_get(choice, "properties"), key, json_true());
        json_array_append_new(choices, choice);
    }
    if (bare_count && !json_object_get(schema, "required"))
        json_array_append_new(choices, choice_schema(bare));
    json_object_del(schema, "type");
    json_object_del(schema, "additionalProperties");
    json_object_set_new(schema, "anyOf", choices);
    return schema;
}

static json_t *object_schema(const Describer *describer, const Field *shape)
{
    const char *name = shared_name(shape);

    if (!shape->name)
        return field_schema(describer, shape);
    if (!name)
        return fields_schema(describer, shape);
    char key[2 * ID_SIZE];

    snprintf(key, sizeof key, "%s%s", name, describer->patch ? "_patch" : "");
    if (!json_object_get(describer->definitions, key)) {
        /* The name is taken first, for the shape may hold itself. */
        json_object_set_new(describer->definitions, key, json_true());
        json_object_set_new(describer->definitions, key,
                            shape->kind == FIELD_VARIANT ? variant_schema(describer, shape)
                                                         : fields_schema(describer, shape));
    }
    return reference(key);
}

/* A list replaces the one that it extends, so its elements are never patches. */
static json_t *element_schema(const Describer *describer, const Field *field)
{
    const Describer whole = {describer->definitions, false};

    return object_schema(&whole, field->fields);
}

static json_t *one_or_list(json_t *element, Amount most)
{
    json_t *list = json_pack("{s:s, s:O}", "type", "array", "items", element);

    if (most)
        json_object_set_new(list, "maxItems", json_integer(most));
    return json_pack("{s:[o, o]}", "anyOf", element, list);
}

static json_t *pooled_schema(const Describer *describer, const Field *field)
{
    json_t *schema = one_or_list(element_schema(describer, field), field->most);
    char name[2 * ID_SIZE];

    if (!shared_name(field->fields))
        return schema;
    snprintf(name, sizeof name, "%s_list", shared_name(field->fields));
    return define(describer, name, schema);
}

/* `keys` is NULL where any will do. "comment" has the form of an id, but is not among any names. */
static json_t *keyed_schema(const Describer *describer, json_t *keys, json_t *value)
{
    return json_pack("{s:s, s:o*, s:{s:b}, s:o}", "type", "object", "propertyNames", keys, "properties", "comment",
                     true, "additionalProperties", or_null(describer, value));
}

static json_t *keys_schema(const Describer *describer, const Field *field)
{
    if (!field->names)
        return define(describer, "id", pattern_schema(ID_PATTERN));
    return json_pack("{s:[o, {s:s}]}", "anyOf", named_choice(describer, field), "const", "comment");
}

static json_t *keyed_lists_schema(const Describer *describer, const Field *field)
{
    json_t *schema = keyed_schema(describer, keys_schema(describer, field), pooled_schema(describer, field));

    for (int i = 0; field->names[i]; i++) {
        json_t *list = or_null(describer, pooled_schema(describer, field));
        json_object_set_new(list, "description", json_string(field->helps[i]));
        json_object_set_new(json_object_get(schema, "properties"), field->names[i], list);
    }
    return define(describer, "lists", schema);
}

static json_t *numbers_schema(const Field *field, int most)
{
    return json_pack("{s:[o, {s:s, s:o, s:i, s:i}]}", "anyOf", number_schema(field), "type", "array", "items",
                     number_schema(field), "minItems", 1, "maxItems", most);
}

static json_t *rows_schema(const Field *field)
{
    const bool fixed = field->alphabet && !field->alphabet_of;
    Buffer pattern = {0};

    buffer_add_text(&pattern, fixed ? "^[" : "^[ -~");
    for (const char *tile = fixed ? field->alphabet : ""; *tile; tile++)
        buffer_format(&pattern, strchr("[]\\-", *tile) ? "\\%c" : "%c", *tile);
    buffer_add_text(&pattern, "]+$");
    json_t *row = pattern_schema(buffer_text(&pattern));

    buffer_free(&pattern);
    json_object_set_new(row, "maxLength", json_integer(field->most));
    return json_pack("{s:s, s:i, s:I, s:o}", "type", "array", "minItems", 1, "maxItems", (json_int_t)field->most,
                     "items", row);
}

/* The name of a document's type is a choice like any other. */
static json_t *foreign_schema(const Field *field)
{
    json_t *schema = json_loads(field->alphabet, 0, NULL);
    const char *only = json_string_value(json_object_get(schema, "const"));
    json_t *result = only ? choice_schema((const char *[]){only, NULL}) : json_incref(schema);

    json_decref(schema);
    return result;
}

static json_t *field_schema(const Describer *describer, const Field *field)
{
    switch (field->kind) {
    case FIELD_NUMBER:
        return number_schema(field);
    case FIELD_BOOL:
        return field->alphabet ? json_loads(field->alphabet, 0, NULL) : json_pack("{s:s}", "type", "boolean");
    case FIELD_CHOICE:
        return named_choice(describer, field);
    case FIELD_REF:
        return keys_schema(describer, field);
    case FIELD_COLOR:
        return pattern_schema("^#[0-9a-fA-F]{6}$");
    case FIELD_GLYPH:
        return pattern_schema("^[!-~]$");
    case FIELD_STREAM:
        return pattern_schema("^[0-9a-f]{16}$");
    case FIELD_SEED:
        return json_pack("{s:s, s:i, s:i}", "type", "string", "minLength", 1, "maxLength", SEED_MAX_CHARACTERS);
    case FIELD_RANGE:
    case FIELD_BY_LEVEL:
        return numbers_schema(field, field->kind == FIELD_RANGE ? 2 : MAX_SKILL_LEVEL);
    case FIELD_TALLY:
        return keyed_schema(describer, keys_schema(describer, field), number_schema(field));
    case FIELD_ROWS:
        return rows_schema(field);
    case FIELD_OBJECT:
        if (field->flags & BARE_NUMBER)
            return json_pack("{s:[o, o]}", "anyOf", field_schema(describer, field->fields),
                             object_schema(describer, field->fields));
        return object_schema(describer, field->fields);
    case FIELD_LIST:
        return json_pack("{s:s, s:i, s:o}", "type", "array", "maxItems", field_capacity(field), "items",
                         element_schema(describer, field));
    case FIELD_SET:
        return one_or_list(named_choice(describer, field), 0);
    case FIELD_POOLED:
        return pooled_schema(describer, field);
    case FIELD_KEYED:
        return keyed_lists_schema(describer, field);
    case FIELD_CATALOG:
        return keyed_schema(describer, keys_schema(describer, field), object_schema(describer, field->fields));
    case FIELD_TRANSLATIONS:
        return keyed_schema(describer, NULL, object_schema(describer, field->fields));
    case FIELD_TEXT:
        return field->names ? named_choice(describer, field)
                            : json_pack("{s:s, s:I}", "type", "string", "maxLength", (json_int_t)field->most);
    default:
        return foreign_schema(field);
    }
}

static void require_unless_extending(const Field *shape, json_t *schema)
{
    json_t *required = json_array();

    for (const Field *field = shape; field->kind; field++)
        if (field->flags & REQUIRED)
            json_array_append_new(required, json_string(field->name));
    json_object_set_new(schema, "if", json_pack("{s:[s]}", "required", "extends"));
    json_object_set_new(schema, "else", json_pack("{s:o}", "required", required));
}

void describe_schema(const Field *shape, const char *title)
{
    const Describer describer = {json_object(), shape == RULES_SHAPE};
    json_t *schema = json_pack("{s:s, s:s}", "$schema", "https://json-schema.org/draft/2020-12/schema", "title", title);
    Buffer text = {0};

    json_object_update_new(schema, object_schema(&describer, shape));
    json_object_set_new(json_object_get(schema, "properties"), SCHEMA_KEY, json_true());
    if (describer.patch)
        require_unless_extending(shape, schema);
    if (shape == SAVE_SHAPE) {
        json_array_append_new(json_object_get(schema, "required"), json_string("type"));
        json_array_append_new(json_object_get(schema, "required"), json_string("version"));
    }
    if (shape == PLAYER_FILE_SHAPE)
        json_object_del(schema, "required");
    if (json_object_size(describer.definitions))
        json_object_set(schema, "$defs", describer.definitions);
    document_dump_indented(schema, &text);
    puts(buffer_text(&text));
    buffer_free(&text);
    json_decref(describer.definitions);
    json_decref(schema);
}
