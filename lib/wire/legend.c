#include "wire/legend.h"

#include "wire/rules_shape.h"
#include "json/value.h"

enum { EVERY_LEVEL = -1 };

typedef struct {
    const json_t *entry;
    int levels;   /* 0 unless it is a skill */
    size_t start; /* of the legend in the output */
    Buffer text;
} Describer;

static void add_figure(Buffer *text, const json_t *figure, int level)
{
    const size_t count = json_array_size(figure);

    if (text->length > MAX_RULES_SHARE_BYTES)
        return;
    if (json_is_integer(figure))
        buffer_add_number(text, json_integer_value(figure));
    else if (json_is_real(figure))
        buffer_format(text, "%.15g", json_real_value(figure));
    else if (level != EVERY_LEVEL)
        add_figure(text, json_array_get(figure, (size_t)level < count ? (size_t)level : count - 1), level);
    else
        for (size_t i = 0; i < count; i++) {
            buffer_add_text(text, i ? "/" : "");
            add_figure(text, json_array_get(figure, i), level);
        }
}

/* A description quotes the entry's own figures, so that it stays true when a rules file changes them. */
static const char *fill_in(Describer *describer, const char *pattern, int level)
{
    describer->text.length = 0;
    while (*pattern) {
        const size_t length = *pattern == '{' ? strcspn(pattern, "}") : 0;
        char path[MAX_NAME_BYTES] = "";

        if (length && pattern[length] && length < sizeof path)
            memcpy(path, pattern + 1, length - 1);
        const json_t *figure = path[0] ? json_at(describer->entry, path) : NULL;
        const bool quoted = json_is_number(figure) || json_is_number(json_array_get(figure, 0));
        const size_t passed = quoted ? length + 1 : 1 + strcspn(pattern + 1, "{");

        if (quoted)
            add_figure(&describer->text, figure, level);
        else
            buffer_add(&describer->text, pattern, passed);
        pattern += passed;
    }
    return buffer_text(&describer->text);
}

static void write_words(Describer *describer, const json_t *words, const char *id, Buffer *out)
{
    const char *name = json_text(words, "name");
    const char *description = json_text(words, "description");

    /* Quoted figures can swell without end. A legend that is past its share is thrown away in any case. */
    if (out->length - describer->start > MAX_RULES_SHARE_BYTES)
        return;
    if (*name || id)
        put_text_field(out, "name", *name ? name : id);
    if (!*description && !id)
        return;
    put_text_field(out, "description", fill_in(describer, description, EVERY_LEVEL));
    if (!describer->levels)
        return;
    put_key(out, "levels");
    put_open(out, '[');
    for (int level = 0; level < describer->levels; level++)
        put_text(out, fill_in(describer, description, level));
    put_close(out, ']');
}

static void write_texts(Describer *describer, const char *id, Buffer *out)
{
    const char *language = NULL;
    json_t *words = NULL;

    if (json_at(describer->entry, "glyph"))
        put_text_field(out, "glyph", json_text(describer->entry, "glyph"));
    if (json_at(describer->entry, "color"))
        put_text_field(out, "color", json_text(describer->entry, "color"));
    write_words(describer, describer->entry, id, out);
    put_key(out, "translations");
    put_open(out, '{');
    json_object_foreach (json_at(describer->entry, "translations"), language, words) {
        if (strcmp(language, "comment") == 0)
            continue;
        put_text(out, language);
        out->bytes[out->length - 1] = ':';
        put_open(out, '{');
        write_words(describer, words, NULL, out);
        put_close(out, '}');
    }
    put_close(out, '}');
}

static void write_skill(const Rules *rules, const SkillKind *skill, Buffer *out)
{
    put_key(out, "active");
    put_bool(out, skill_is_active(skill));
    put_key(out, "mp");
    put_open(out, '[');
    for (int level = 0; level < rules->learning.levels; level++)
        put_number(out, skill->mp[level]);
    put_close(out, ']');
}

static void write_catalog(const Ruleset *ruleset, Catalog catalog, Describer *describer, Buffer *out)
{
    const Rules *rules = &ruleset->rules;

    put_key(out, CATALOG_NAMES[catalog]);
    put_open(out, '{');
    for (int entry = 1; entry <= rules_count(rules, catalog); entry++) {
        const char *id = rules_id(rules, catalog, entry);

        describer->entry = json_at(json_at(ruleset->document, CATALOG_NAMES[catalog]), id);
        if (catalog == CATALOG_WARES && rules->wares[entry].item && !json_at(describer->entry, "name"))
            describer->entry =
                json_at(json_at(ruleset->document, "items"), rules_id(rules, CATALOG_ITEMS, rules->wares[entry].item));
        describer->levels = catalog == CATALOG_SKILLS ? rules->learning.levels : 0;
        put_key(out, id);
        put_open(out, '{');
        write_texts(describer, id, out);
        if (catalog == CATALOG_SKILLS)
            write_skill(rules, &rules->skills[entry], out);
        put_close(out, '}');
    }
    put_close(out, '}');
}

void legend_write(const Ruleset *ruleset, Buffer *out)
{
    static const char *const KINSHIPS[] = {"follows", "variant_of", "teaches"};
    Describer describer = {.entry = ruleset->document, .start = out->length};

    put_open(out, '{');
    write_texts(&describer, ruleset->id, out);
    for (int i = 0; i < COUNT_OF(KINSHIPS); i++)
        if (json_at(ruleset->document, KINSHIPS[i]))
            put_text_field(out, KINSHIPS[i], json_text(ruleset->document, KINSHIPS[i]));
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        if (rules_count(&ruleset->rules, catalog))
            write_catalog(ruleset, catalog, &describer, out);
    put_key(out, "rulebook");
    put_open(out, '{');
    shape_write(RULES_SHAPE, &ruleset->rules, &ruleset->rules, out);
    put_close(out, '}');
    put_close(out, '}');
    buffer_free(&describer.text);
}
