#include "text/legend.h"

#include "text/phrase.h"
#include "wire/vocabulary.h"

const json_t *legend_entry(const json_t *legend, const char *catalog, const char *id)
{
    return json_object_get(json_object_get(legend, catalog), id);
}

const json_t *legend_figures(const json_t *legend, const char *catalog, const char *id)
{
    return legend_entry(json_at(legend, "rulebook"), catalog, id);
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

Style entry_style(const json_t *entry)
{
    return (Style)max_int(PLAIN, names_find(COLOR_NAMES, json_text(entry, "color")));
}

void entry_add_line(const json_t *entry, const char *name, Lines *lines)
{
    const Phrase description = entry_text(entry, "description");
    const Phrase whole = phrase_with(_("{name}: {description}"), "name", name, "description", description.text, NULL);

    lines_add(lines, entry_style(entry), description.text[0] ? whole.text : name);
}
