#include "text/phrase.h"

#include "base/utf8.h"
#include "text/terms.h"

#include <inttypes.h>
#include <stdarg.h>

enum { MAX_GAP = 64 };

static const struct {
    const char *key, *catalog;
} NAMED_KEYS[] = {{"kind", "enemies"},   {"item", "items"}, {"ware", "wares"}, {"skill", "skills"},
                  {"effect", "effects"}, {"move", "moves"}, {"look", "items"}, {"recipe", "recipes"},
                  {"hazard", "hazards"}, {"story", "story"}};

static void add_bytes(Phrase *phrase, const char *text, size_t length)
{
    const size_t used = strlen(phrase->text);

    if (length > PHRASE_SIZE - 1 - used)
        for (length = PHRASE_SIZE - 1 - used; length > 0 && (text[length] & 0xc0) == 0x80;)
            length--;
    memcpy(phrase->text + used, text, length);
    phrase->text[used + length] = '\0';
}

void phrase_add(Phrase *phrase, const char *text)
{
    add_bytes(phrase, text, strlen(text));
}

void phrase_list(Phrase *list, const char *item)
{
    phrase_add(list, list->text[0] ? _(", ") : "");
    phrase_add(list, item);
}

Phrase printable(const char *text)
{
    Phrase result = {""};
    Buffer safe = {0};

    utf8_add_printable(&safe, text);
    phrase_add(&result, buffer_text(&safe));
    buffer_free(&safe);
    return result;
}

Phrase numeral(Amount number)
{
    Phrase result;

    snprintf(result.text, sizeof result.text, "%" PRId64, number);
    return result;
}

static Phrase fill_gap(const json_t *legend, const char *path, const json_t *values)
{
    const json_t *value = json_at(values, path);
    const char *key = strrchr(path, '.') ? strrchr(path, '.') + 1 : path;

    if (json_is_number(value))
        return numeral(json_amount(value, ""));
    if (legend && strcmp(key, "part") == 0)
        return term(json_text(value, ""));
    for (int i = 0; legend && i < COUNT_OF(NAMED_KEYS); i++)
        if (strcmp(key, NAMED_KEYS[i].key) == 0)
            return legend_name(legend, NAMED_KEYS[i].catalog, json_text(value, ""));
    return printable(json_text(value, ""));
}

Phrase phrase(const json_t *legend, const char *pattern, const json_t *values)
{
    Phrase result = {""};

    while (*pattern) {
        const bool gap = *pattern == '{' && strchr(pattern, '}');
        const size_t length = gap ? strcspn(pattern, "}") + 1 : 1 + strcspn(pattern + 1, "{");
        char path[MAX_GAP];

        if (gap) {
            snprintf(path, sizeof path, "%.*s", (int)length - 2, pattern + 1);
            phrase_add(&result, fill_gap(legend, path, values).text);
        } else {
            add_bytes(&result, pattern, length);
        }
        pattern += length;
    }
    return result;
}

Phrase phrase_with(const char *pattern, ...)
{
    json_t *values = json_object();
    va_list pairs;

    va_start(pairs, pattern);
    for (const char *key = va_arg(pairs, const char *); key; key = va_arg(pairs, const char *))
        json_object_set_new(values, key, json_string_nocheck(va_arg(pairs, const char *)));
    va_end(pairs);
    const Phrase result = phrase(NULL, pattern, values);

    json_decref(values);
    return result;
}

const json_t *legend_entry(const json_t *legend, const char *catalog, const char *id)
{
    return json_object_get(json_object_get(legend, catalog), id);
}

const json_t *legend_tile(const json_t *legend, char glyph)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(legend, "tiles"), id, entry)
        if (json_text(entry, "glyph")[0] == glyph)
            return entry;
    return NULL;
}

const json_t *entry_words(const json_t *entry, const char *key)
{
    const json_t *translated = json_object_get(json_object_get(json_at(entry, "translations"), language_code()), key);

    return translated ? translated : json_object_get(entry, key);
}

Phrase entry_text(const json_t *entry, const char *key)
{
    return printable(json_text(entry_words(entry, key), ""));
}

Phrase legend_name(const json_t *legend, const char *catalog, const char *id)
{
    const json_t *entry = legend_entry(legend, catalog, id);

    return entry ? entry_text(entry, "name") : printable(id);
}

char legend_glyph(const json_t *legend, const char *catalog, const char *id)
{
    const json_t *entry = legend_entry(legend, catalog, id);
    const char glyph = (entry ? json_text(entry, "glyph") : id)[0];

    return (char)(glyph > ' ' && glyph <= '~' ? glyph : '?');
}
