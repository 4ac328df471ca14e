#include "text/phrase.h"

#include "base/utf8.h"
#include "text/sheet.h"

#include <inttypes.h>
#include <stdarg.h>

#include "text/legend.h"

enum { MAX_GAP = 64 };

static const struct {
    const char *key, *catalog;
} NAMED_KEYS[] = {{"kind", "enemies"},     {"item", "items"},         {"ware", "wares"}, {"skill", "skills"},
                  {"effect", "effects"},   {"move", "moves"},         {"look", "items"}, {"recipe", "recipes"},
                  {"hazard", "hazards"},   {"story", "story"},        {"tile", "tiles"}, {"affix", "affixes"},
                  {"counter", "counters"}, {"other_kind", "enemies"}, {"was", "tiles"}};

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

/* These reorder or break the rest of a row, on terminals that heed them. */
static bool is_layout_control(int32_t character)
{
    return (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
}

static bool is_printable_ascii(const char *text)
{
    while (*text >= ' ' && *text <= '~')
        text++;
    return !*text;
}

Phrase printable(const char *text)
{
    Phrase result;
    Buffer safe = {0};
    Buffer shown = {0};

    /* A phrase is too large to clear. */
    result.text[0] = '\0';
    if (is_printable_ascii(text)) {
        add_bytes(&result, text, strlen(text));
        return result;
    }
    utf8_add_printable(&safe, text);
    for (const char *rest = buffer_text(&safe); *rest;) {
        const int32_t character = utf8_next(&rest);
        if (is_layout_control(character))
            buffer_format(&shown, "\\u%04x", (unsigned)character);
        else
            utf8_add(&shown, character);
    }
    phrase_add(&result, buffer_text(&shown));
    buffer_free(&safe);
    buffer_free(&shown);
    return result;
}

Phrase numeral(Amount number)
{
    Phrase result;

    snprintf(result.text, sizeof result.text, "%" PRId64, number);
    return result;
}

Phrase signed_numeral(Amount number)
{
    Phrase result;

    snprintf(result.text, sizeof result.text, "%+" PRId64, number);
    return result;
}

static Phrase fill_gap(const json_t *legend, const char *path, const json_t *values)
{
    const json_t *value = json_at(values, path);
    const char *key = strrchr(path, '.') ? strrchr(path, '.') + 1 : path;

    if (json_is_number(value))
        return numeral(json_amount(value, ""));
    if (legend && strcmp(key, "figure") == 0)
        return printable(sheet_figure_name(json_text(value, "")));
    for (int i = 0; legend && i < COUNT_OF(NAMED_KEYS); i++)
        if (strcmp(key, NAMED_KEYS[i].key) == 0)
            return legend_name(legend, NAMED_KEYS[i].catalog, json_text(value, ""));
    return printable(json_text(value, ""));
}

/* A pattern cannot know whether a gap will hold Chinese, a figure or a Latin name. */
static void add_spaced(Phrase *phrase, const char *text, size_t length)
{
    const char *end = phrase->text + strlen(phrase->text);
    const char *start = text;

    if (end > phrase->text && length) {
        while (utf8_continues(*--end) && end > phrase->text)
            continue;
        const int32_t last = utf8_next(&end);
        const int32_t first = utf8_next(&start);

        if (scripts_need_space(last, first))
            phrase_add(phrase, " ");
    }
    add_bytes(phrase, text, length);
}

Phrase phrase(const json_t *legend, const char *pattern, const json_t *values)
{
    Phrase result;

    result.text[0] = '\0';
    while (*pattern) {
        const bool gap = *pattern == '{' && strchr(pattern, '}');
        const size_t length = gap ? strcspn(pattern, "}") + 1 : 1 + strcspn(pattern + 1, "{");
        char path[MAX_GAP];

        if (gap) {
            *stpncpy(path, pattern + 1, length - 2 < MAX_GAP ? length - 2 : MAX_GAP - 1) = '\0';
            const Phrase filling = fill_gap(legend, path, values);
            add_spaced(&result, filling.text, strlen(filling.text));
        } else {
            add_spaced(&result, pattern, length);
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
