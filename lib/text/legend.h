/* Entries of a state's legend, and their words in the language in force. An id that it lacks is its own name. */
#pragma once

#include "text/lines.h"
#include "text/phrase.h"

const json_t *legend_entry(const json_t *legend, const char *catalog, const char *id);

/* The same entry in the rulebook. */
const json_t *legend_figures(const json_t *legend, const char *catalog, const char *id);
Phrase legend_name(const json_t *legend, const char *catalog, const char *id);
char legend_glyph(const json_t *legend, const char *catalog, const char *id);

const json_t *entry_words(const json_t *entry, const char *key);
Phrase entry_text(const json_t *entry, const char *key);
Style entry_style(const json_t *entry);

/* "NAME: its description", in the entry's colour. */
void entry_add_line(const json_t *entry, const char *name, Lines *lines);
