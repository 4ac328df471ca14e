#include "describe.h"

#include "base/seed.h"
#include "wire/game_shape.h"
#include "wire/rules_shape.h"
#include "json/document.h"

enum { MAX_ALTERNATIVES = 256 };

#define ID_PATTERN "^[a-z0-9_]{1,31}$"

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

static json_t *choice_schema(const char *const *names)
{
    json_t *list = json_array();

    for (; *names; names++)
        json_array_append_new(list, json_string(*names));
    return json_pack("{s:o}", "enum", list);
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
        json_t *property = or_null(describer, field_schema(describer, field));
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

static json_t *keyed_lists_schema(const Describer *describer, const Field *field)
{
    json_t *schema = closed_object();

    json_object_del(schema, "required");
    for (int i = 0; field->names[i]; i++) {
        json_t *list = or_null(describer, pooled_schema(describer, field));
        json_object_set_new(list, "description", json_string(field->helps[i]));
        json_object_set_new(json_object_get(schema, "properties"), field->names[i], list);
    }
    return define(describer, field->name, schema);
}

static json_t *keyed_schema(const Describer *describer, json_t *value)
{
    return json_pack("{s:s, s:{s:b}, s:o}", "type", "object", "properties", "comment", true, "additionalProperties",
                     or_null(describer, value));
}

static json_t *numbers_schema(const Field *field, int most)
{
    return json_pack("{s:[o, {s:s, s:o, s:i, s:i}]}", "anyOf", number_schema(field), "type", "array", "items",
                     number_schema(field), "minItems", 1, "maxItems", most);
}

static json_t *pattern_schema(const char *pattern)
{
    return json_pack("{s:s, s:s}", "type", "string", "pattern", pattern);
}

static json_t *rows_schema(const Field *field)
{
    return json_pack("{s:s, s:i, s:I, s:{s:s, s:s++, s:I}}", "type", "array", "minItems", 1, "maxItems",
                     (json_int_t)field->most, "items", "type", "string", "pattern", "^[",
                     field->alphabet && !field->alphabet_of ? field->alphabet : " -~", "]+$", "maxLength",
                     (json_int_t)field->most);
}

static json_t *field_schema(const Describer *describer, const Field *field)
{
    switch (field->kind) {
    case FIELD_NUMBER:
        return number_schema(field);
    case FIELD_BOOL:
        return field->alphabet ? json_loads(field->alphabet, 0, NULL) : json_pack("{s:s}", "type", "boolean");
    case FIELD_CHOICE:
        return choice_schema(field->names);
    case FIELD_REF:
        return pattern_schema(ID_PATTERN);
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
        return keyed_schema(describer, number_schema(field));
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
        return one_or_list(define(describer, field->name, choice_schema(field->names)), 0);
    case FIELD_POOLED:
        return pooled_schema(describer, field);
    case FIELD_KEYED:
        return keyed_lists_schema(describer, field);
    case FIELD_CATALOG:
    case FIELD_TRANSLATIONS:
        return keyed_schema(describer, object_schema(describer, field->fields));
    case FIELD_TEXT:
        return field->names ? choice_schema(field->names)
                            : json_pack("{s:s, s:I}", "type", "string", "maxLength", (json_int_t)field->most);
    default:
        return json_loads(field->alphabet, 0, NULL);
    }
}

static const struct {
    const char *name;
    const Field *shape;
    const char *title;
} DOCUMENTS[] = {
    {"rules", RULES_SHAPE, "A rules file: see dx-rules(5)"},
    {"floor", FLOOR_SHAPE, "A floor, generated or hand-written: see dx-gen(1)"},
    {"player", PLAYER_FILE_SHAPE, "The file of dx-engine --player"},
    {"save", SAVE_SHAPE, "A save: see dx-save(1)"},
};

static void print_schema(const Field *shape, const char *title)
{
    const Describer describer = {json_object(), shape == RULES_SHAPE};
    json_t *schema = json_pack("{s:s, s:s}", "$schema", "https://json-schema.org/draft/2020-12/schema", "title", title);
    Buffer text = {0};

    json_object_update_new(schema, object_schema(&describer, shape));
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

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "manual") == 0) {
        describe_manual(stdin, stdout);
        return fflush(stdout) != 0;
    }
    for (int i = 0; argc == 2 && i < COUNT_OF(DOCUMENTS); i++)
        if (strcmp(argv[1], DOCUMENTS[i].name) == 0) {
            print_schema(DOCUMENTS[i].shape, DOCUMENTS[i].title);
            return fflush(stdout) != 0;
        }
    fputs("usage: describe rules | floor | player | save | manual\n", stderr);
    return STATUS_BAD_INPUT;
}
