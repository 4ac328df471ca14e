/* The help page. */
#include "dx-tui/ui.h"

#include "base/utf8.h"
#include "text/story.h"

static void add_glyphs(const json_t *legend, const char *catalog, Lines *lines)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(legend, catalog), id, entry) {
        const bool is_tile = strcmp(catalog, "tiles") == 0;
        const char glyph = legend_glyph(legend, catalog, id);
        Buffer shown = {0};

        utf8_add(&shown, is_tile ? tile_symbol(glyph, true) : glyph);
        if (is_tile || *json_text(entry, "description"))
            lines_add_row(lines, 0, entry_style(entry), buffer_text(&shown), entry_text(entry, "name").text,
                          entry_text(entry, "description").text, NULL);
        buffer_free(&shown);
    }
}

void make_help(const Keymap *keymap, const json_t *legend, Page *page)
{
    page->title = printable(_("Help"));
    lines_add(
        &page->lines, PLAIN,
        _("Go down through the dungeon and grow stronger. Each boss teaches a skill. Death ends the run. Beside the map, \"dies in 2, you in 9\" counts the blows that each of you can take."));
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
