/* The help page. */
#include "ui.h"

#include "text/lore.h"

static void add_glyphs(const json_t *legend, const char *catalog, Lines *lines)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(legend, catalog), id, entry)
        if (*json_text(entry, "description") || strcmp(catalog, "tiles") == 0)
            lines_add_row(lines, 0, entry_style(entry), (char[]){legend_glyph(legend, catalog, id), '\0'},
                          entry_text(entry, "name").text, entry_text(entry, "description").text, NULL);
}

void make_help(const Keymap *keymap, const json_t *legend, Page *page)
{
    page->title = printable(_("Help"));
    lines_add(
        &page->lines, PLAIN,
        _("Go down through the dungeon and grow stronger. Beat a boss to learn a skill, then leave in victory or press on. Death ends the run."));
    lines_add_heading(&page->lines, _("Keys"));
    for (KeyAction action = 0; action < DO_NOTHING; action++) {
        Phrase keys = keymap_keys(keymap, action);
        for (KeyAction next = action + 1; next < DO_NOTHING && !key_action_help(next); next++)
            keys = phrase_with("{keys} {more}", "keys", keys.text, "more", keymap_key(keymap, next).text, NULL);
        if (key_action_help(action) && action_is_in_game(legend, action))
            lines_add_row(&page->lines, 0, PLAIN, keys.text, key_action_help(action), NULL);
    }
    lines_add_row(&page->lines, 0, PLAIN, _("click"), _("travel there, or attack"), NULL);
    tell_tips(legend, &page->lines);
    if (json_at(legend, "tiles"))
        lines_add_heading(&page->lines, _("On the map"));
    add_glyphs(legend, "tiles", &page->lines);
    add_glyphs(legend, "enemies", &page->lines);
    add_glyphs(legend, "hazards", &page->lines);
    add_glyphs(legend, "items", &page->lines);
}
