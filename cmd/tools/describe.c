#include "describe.h"

#include "base/seed.h"
#include "wire/game_shape.h"
#include "wire/rules_shape.h"
#include "json/document.h"

#define ID_PATTERN "^[a-z0-9_]{1,31}$"

const NamedShape SHARED_SHAPES[] = {
    {"texts", TEXTS_SHAPE},         {"words", WORDS_SHAPE},
    {"formula", FORMULA_SHAPE},     {"band", BAND_SHAPE},
    {"gain", GAIN_SHAPE},           {"blow", ATTACK_SHAPE},
    {"modifiers", MODIFIERS_SHAPE}, {"part", PART_SHAPE},
    {"ground", TERRAIN_KIND_SHAPE}, {0},
};

const char *shared_name(const Field *shape)
{
    const NamedShape *named = SHARED_SHAPES;

    while (named->name && named->shape != shape)
        named++;
    return named->name;
}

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

static json_t *object_schema(const Describer *describer, const Field *shape)
{
    if (!shape->name)
        return field_schema(describer, shape);
    json_t *schema = json_pack("{s:s, s:[], s:b, s:{s:b}}", "type", "object", "required", "additionalProperties", false,
                               "properties", "comment", true);

    add_properties(describer, shape, schema);
    if (json_array_size(json_object_get(schema, "required")) == 0)
        json_object_del(schema, "required");
    if (!shared_name(shape))
        return schema;
    json_object_set_new(describer->definitions, shared_name(shape), schema);
    return json_pack("{s:s+}", "$ref", "#/$defs/", shared_name(shape));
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
                     (json_int_t)field->most, "items", "type", "string", "pattern", "^[", field->alphabet, "]+$",
                     "maxLength", (json_int_t)field->most);
}

static json_t *field_schema(const Describer *describer, const Field *field)
{
    switch (field->kind) {
    case FIELD_NUMBER:
        return number_schema(field);
    case FIELD_BOOL:
        return json_pack("{s:s}", "type", "boolean");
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
            return json_pack("{s:[o, o]}", "anyOf", number_schema(field->fields),
                             object_schema(describer, field->fields));
        return object_schema(describer, field->fields);
    case FIELD_LIST:
        return json_pack("{s:s, s:i, s:o}", "type", "array", "maxItems", field_capacity(field), "items",
                         object_schema(describer, field->fields));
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
