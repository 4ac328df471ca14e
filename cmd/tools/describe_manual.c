#include "describe.h"
#include "wire/rules_shape.h"

#define FIRST_LINE ".\\\" From here on, `make schemas` rewrites the text from the field tables.\n"
#define LAST_LINE ".\\\" End of the generated text.\n"

enum { MAX_LINE = 1024, WRAP_COLUMN = 76 };

/* mdoc wants each sentence on a line of its own, and short lines. */
static void print_prose(const char *text, FILE *out)
{
    for (size_t column = 0; *text;) {
        const size_t length = strcspn(text, " ");
        const bool ends_sentence = text[length - 1] == '.' || !text[length];

        if (column)
            fputc(column + length < WRAP_COLUMN ? ' ' : '\n', out);
        column = column + length < WRAP_COLUMN ? column + length + 1 : length;
        fwrite(text, 1, length, out);
        if (ends_sentence) {
            fputc('\n', out);
            column = 0;
        }
        text += length + strspn(text + length, " ");
    }
}

static void add_number(Buffer *text, const char *before, const Field *field, Amount value)
{
    buffer_add_text(text, before);
    put_decimal(text, value, at_least(1, field->scale));
    text->length--;
}

static void add_limits(Buffer *text, const char *what, const Field *field)
{
    add_number(text, what, field, field->least);
    if (field->most < AMOUNT_MAX)
        add_number(text, " to ", field, field->most);
    else
        buffer_add_text(text, " up");
    if (field->default_value && field->default_value < AMOUNT_MAX)
        add_number(text, ", by default ", field, field->default_value);
    buffer_add_text(text, ". ");
}

static void add_kind(Buffer *text, const Field *field)
{
    if (field->names)
        for (int i = 0; field->names[i]; i++)
            buffer_format(text, "%s%s%s",
                          i                            ? ""
                          : field->kind == FIELD_TALLY ? "Keyed by "
                                                       : "One of ",
                          field->names[i], field->names[i + 1] ? ", " : ". ");
    else if (field->kind == FIELD_REF || field->kind == FIELD_TALLY)
        buffer_format(text, "%s from %s. ", field->kind == FIELD_REF ? "An id" : "Keyed by ids",
                      CATALOG_NAMES[field->catalog]);
    if (field->kind == FIELD_NUMBER || field->kind == FIELD_TALLY)
        add_limits(text, field->scale ? "A decimal from " : "From ", field);
    else if (field->kind == FIELD_RANGE || field->kind == FIELD_BY_LEVEL)
        add_limits(text, field->kind == FIELD_RANGE ? "A range within " : "By level, from ", field);
    else if (field->kind == FIELD_BOOL)
        buffer_add_text(text, "True or false. ");
    else if (field->kind == FIELD_LIST)
        buffer_format(text, "A list of up to %d. ", field_capacity(field));
    if (field->fields && shared_name(field->fields))
        buffer_format(text, "See %s. ", shared_name(field->fields));
    if (field->flags & REQUIRED)
        buffer_add_text(text, "Required.");
}

static bool has_own_section(const Field *field)
{
    return field->fields && field->fields->name && !shared_name(field->fields) && field->kind != FIELD_INLINE;
}

static void print_items(const Field *shape, FILE *out)
{
    for (const Field *field = shape; field->kind; field++) {
        Buffer text = {0};

        if (field->kind == FIELD_INLINE && !shared_name(field->fields))
            print_items(field->fields, out);
        if (field->kind == FIELD_INLINE)
            continue;
        fprintf(out, ".It Cm %s\n", field->name);
        buffer_format(&text, "%s ", field->help);
        add_kind(&text, field);
        print_prose(buffer_text(&text), out);
        buffer_free(&text);
    }
}

static void print_section(const char *path, const Field *shape, FILE *out)
{
    fprintf(out, ".Ss %s\n", *path ? path : "The top level");
    for (const Field *field = shape; field->kind; field++)
        if (field->kind == FIELD_INLINE && shared_name(field->fields))
            fprintf(out, "It also has the fields of %s.\n", shared_name(field->fields));
    fputs(".Bl -tag -width price_percent\n", out);
    print_items(shape, out);
    fputs(".El\n", out);
    for (const Field *field = shape; field->kind; field++) {
        char inner[MAX_LINE];
        snprintf(inner, sizeof inner, "%s%s%s%s", path, *path ? "." : "", field->name,
                 field->kind == FIELD_CATALOG ? ".ID"
                 : field->kind == FIELD_LIST  ? "[]"
                                              : "");
        if (has_own_section(field))
            print_section(inner, field->fields, out);
    }
}

void describe_manual(FILE *in, FILE *out)
{
    char line[MAX_LINE];
    bool generated = false;

    while (fgets(line, sizeof line, in)) {
        generated &= strcmp(line, LAST_LINE) != 0;
        if (!generated)
            fputs(line, out);
        if (strcmp(line, FIRST_LINE) != 0)
            continue;
        generated = true;
        print_section("", RULES_SHAPE, out);
        for (const NamedShape *named = SHARED_SHAPES; named->name; named++)
            print_section(named->name, named->shape, out);
    }
}
