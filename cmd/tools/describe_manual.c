#include "describe.h"
#include "wire/rules_shape.h"
#include "wire/vocabulary_shape.h"

#include <assert.h>
#include <string.h>

#define FIRST_LINE ".\\\" From here on, `make schemas` rewrites the text from the field tables.\n"
#define LAST_LINE ".\\\" End of the generated text.\n"

enum { MAX_LINE = 1024, MAX_TITLE = 128, MAX_TOPICS = 128, WRAP_COLUMN = 76 };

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
    if (field->default_value && field->default_value >= field->least && field->default_value < AMOUNT_MAX)
        add_number(text, ", by default ", field, field->default_value);
    buffer_add_text(text, ". ");
}

/* An empty name stands for a value that cannot be written. */
static void add_names(Buffer *text, const char *lead, const char *const *names)
{
    for (const char *before = lead; *names; names++)
        if (**names) {
            buffer_format(text, "%s%s", before, *names);
            before = ", ";
        }
    buffer_add_text(text, ". ");
}

static void add_kind(Buffer *text, const Field *field)
{
    const char *lead = field->kind == FIELD_TALLY ? "Keyed by " : field->kind == FIELD_SET ? "Any of " : "One of ";

    if (field->names && !field->helps)
        add_names(text, lead, field->names);
    else if (!field->names && (field->kind == FIELD_REF || field->kind == FIELD_TALLY))
        buffer_format(text, "%s from %s. ", field->kind == FIELD_REF ? "An id" : "Keyed by ids",
                      CATALOG_NAMES[field->catalog]);
    if (field->kind == FIELD_NUMBER || field->kind == FIELD_TALLY)
        add_limits(text, field->scale ? "A decimal from " : "From ", field);
    else if (field->kind == FIELD_RANGE || field->kind == FIELD_BY_LEVEL)
        add_limits(text, field->kind == FIELD_RANGE ? "A range within " : "By level, from ", field);
    else if (field->kind == FIELD_BOOL)
        buffer_add_text(text, field->default_value ? "True or false, by default true. " : "True or false. ");
    else if (field->names && field->kind == FIELD_CHOICE && field->default_value)
        buffer_format(text, "By default %s. ", field->names[field->default_value]);
    else if (field->kind == FIELD_COLOR)
        buffer_add_text(text, "A colour, as #rrggbb. ");
    else if (field->kind == FIELD_LIST)
        buffer_format(text, "A list of up to %d. ", field_capacity(field));
    else if (field->kind == FIELD_POOLED)
        buffer_add_text(text, "One, or a list. ");
    else if (field->kind == FIELD_KEYED)
        buffer_add_text(text, "Each key takes one, or a list. ");
    if (field->fields && !field->fields->name)
        add_kind(text, field->fields);
    if (field->fields && shared_name(field->fields))
        buffer_format(text, "See %s. ", shared_name(field->fields));
    if (field->flags & REQUIRED)
        buffer_add_text(text, "Required.");
}

/* The shared shapes, and the lists of names with help of their own, that the text has pointed to so far. */
typedef struct {
    FILE *out;
    int count;
    struct {
        const void *table;
        const Field *field;
        char title[MAX_TITLE];
    } topics[MAX_TOPICS];
} Manual;

/* Gives the title under which a table is described, which is `title` unless it has one already. */
static const char *add_topic(Manual *manual, const void *table, const Field *field, const char *title)
{
    for (int i = 0; i < manual->count; i++)
        if (manual->topics[i].table == table)
            return manual->topics[i].title;
    assert(manual->count < MAX_TOPICS);
    manual->topics[manual->count].table = table;
    manual->topics[manual->count].field = field;
    snprintf(manual->topics[manual->count].title, MAX_TITLE, "%s", title);
    return manual->topics[manual->count++].title;
}

static void print_item(Manual *manual, const char *path, const Field *field, const char *name, const char *help)
{
    Buffer text = {0};
    char title[MAX_TITLE];

    fprintf(manual->out, ".It Cm %s\n", name);
    if (help)
        buffer_format(&text, "%s ", help);
    add_kind(&text, field);
    snprintf(title, sizeof title, "%s%s%s", path, *path ? "." : "", name);
    if (field->helps)
        buffer_format(&text, "See the names under %s. ", add_topic(manual, field->helps, field, title));
    if (field->fields && shared_name(field->fields))
        add_topic(manual, field->fields, field, shared_name(field->fields));
    print_prose(buffer_text(&text), manual->out);
    buffer_free(&text);
}

static void print_items(Manual *manual, const char *path, const Field *shape)
{
    for (const Field *field = shape; field->kind; field++)
        if (field->kind != FIELD_INLINE)
            print_item(manual, path, field, field->name, field->help);
        else if (!shared_name(field->fields))
            print_items(manual, path, field->fields);
}

static void print_included(Manual *manual, const Field *shape)
{
    for (const Field *field = shape; field->kind; field++)
        if (field->kind == FIELD_INLINE && shared_name(field->fields))
            fprintf(manual->out, "It also has the fields of %s.\n",
                    add_topic(manual, field->fields, field, shared_name(field->fields)));
        else if (field->kind == FIELD_INLINE)
            print_included(manual, field->fields);
}

static bool has_items(const Field *shape)
{
    for (const Field *field = shape; field->kind; field++)
        if (field->kind != FIELD_INLINE || (!shared_name(field->fields) && has_items(field->fields)))
            return true;
    return false;
}

static void print_fields(Manual *manual, const char *path, const Field *shape, const char *list_options)
{
    print_included(manual, shape);
    if (!has_items(shape))
        return;
    fprintf(manual->out, ".Bl -tag %s\n", list_options);
    print_items(manual, path, shape);
    fputs(".El\n", manual->out);
}

static void print_alternatives(Manual *manual, const char *path, const Field *variant)
{
    if (variant->help)
        print_prose(variant->help, manual->out);
    print_prose(
        "It has exactly one of these keys, with the fields under that key. One that takes no value is true, or stands alone as text.",
        manual->out);
    fputs(".Bl -tag -width announcing\n", manual->out);
    for (const Alternative *alternative = variant->alternatives; alternative->name; alternative++) {
        /* It can only be true, so there is nothing to say of its value. */
        const Field *value = alternative->fields->kind == FIELD_BOOL ? &(Field){0} : alternative->fields;

        print_item(manual, path, value, alternative->name, alternative->help);
        print_fields(manual, path, alternative->fields + 1, "-width at_least -compact");
    }
    fputs(".El\n", manual->out);
    if (variant[1].kind)
        fputs(".Pp\nAny of them may have these too.\n", manual->out);
}

static void print_section(Manual *manual, const char *path, const Field *shape);

static void print_inner_sections(Manual *manual, const char *path, const Field *field, const char *name)
{
    const bool listed = field->kind == FIELD_LIST || field->kind == FIELD_POOLED;
    char inner[MAX_LINE];

    snprintf(inner, sizeof inner, "%s%s%s%s", path, *path ? "." : "", name,
             field->kind == FIELD_CATALOG ? ".ID"
             : listed                     ? "[]"
                                          : "");
    for (const Alternative *each = field->alternatives; each && each->name; each++)
        for (const Field *own = each->fields; own->kind; own++)
            print_inner_sections(manual, path, own, own == each->fields ? each->name : own->name);
    if (!field->fields || !field->fields->name || shared_name(field->fields))
        return;
    if (field->kind != FIELD_INLINE)
        print_section(manual, inner, field->fields);
    else
        for (const Field *included = field->fields; included->kind; included++)
            print_inner_sections(manual, path, included, included->name);
}

static void print_shape(Manual *manual, const char *path, const Field *shape)
{
    if (shape->kind == FIELD_VARIANT)
        print_alternatives(manual, path, shape);
    print_fields(manual, path, shape + (shape->kind == FIELD_VARIANT), "-width price_percent");
    for (const Field *field = shape; field->kind; field++)
        print_inner_sections(manual, path, field, field->name);
}

static void print_section(Manual *manual, const char *path, const Field *shape)
{
    fprintf(manual->out, ".Ss %s\n", *path ? path : "The top level");
    print_shape(manual, path, shape);
}

static void print_names(const char *const *names, const char *const *helps, FILE *out)
{
    const char *widest = "";

    for (int i = 0; names[i]; i++)
        widest = strlen(names[i]) > strlen(widest) ? names[i] : widest;
    fprintf(out, ".Bl -tag -width %s -compact\n", widest);
    for (int i = 0; names[i]; i++) {
        fprintf(out, ".It Cm %s\n", names[i]);
        print_prose(helps[i], out);
    }
    fputs(".El\n", out);
}

/* The three that a modder looks up most have chapters of their own, ahead of the fields. */
static void print_vocabulary(Manual *manual)
{
    add_topic(manual, TRIGGER_HELPS, NULL, "TRIGGERS");
    add_topic(manual, CONDITION_SHAPE, NULL, "CONDITIONS");
    add_topic(manual, STEP_SHAPE, NULL, "STEPS");
    fputs(".Sh TRIGGERS\n", manual->out);
    print_names(TRIGGER_NAMES, TRIGGER_HELPS, manual->out);
    fputs(".Sh CONDITIONS\n", manual->out);
    print_shape(manual, "condition", CONDITION_SHAPE);
    fputs(".Sh STEPS\n", manual->out);
    describe_step_table(manual->out);
    print_shape(manual, "step", STEP_SHAPE);
}

static void print_reference(FILE *out)
{
    Manual manual = {.out = out};

    print_vocabulary(&manual);
    fputs(".Sh FIELDS\n", out);
    print_section(&manual, "", RULES_SHAPE);
    for (int i = 0; i < manual.count; i++) {
        const Field *field = manual.topics[i].field;
        if (!field)
            continue;
        if (manual.topics[i].table == field->fields) {
            print_section(&manual, manual.topics[i].title, field->fields);
        } else {
            fprintf(out, ".Ss %s\n", manual.topics[i].title);
            print_names(field->names, field->helps, out);
        }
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
        print_reference(out);
    }
}
