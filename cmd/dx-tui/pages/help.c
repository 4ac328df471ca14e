/* The help page. */
#include "dx-tui/map/window.h"

#include "base/utf8.h"
#include "text/aim.h"
#include "text/describe.h"
#include "text/entries.h"
#include "text/story.h"
#include "text/threats.h"

#include <stdlib.h>

/* Two entries may differ only in what players never see. */
static void drop_repeated_row(Lines *lines)
{
    for (int i = 0; i + 1 < lines->count; i++)
        if (strcmp(lines->list[i].text, lines->list[lines->count - 1].text) == 0) {
            free(lines->list[--lines->count].text);
            return;
        }
}

static void add_glyphs(const json_t *legend, const char *catalog, Lines *lines)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(legend, catalog), id, entry) {
        const bool is_tile = strcmp(catalog, "tiles") == 0;
        const char glyph = legend_glyph(legend, catalog, id);
        const Phrase text = entry_in_brief(legend, catalog, id, AT_EVERY_LEVEL);
        const Phrase drawn_as = printable(json_text(legend_figures(legend, catalog, id), "drawn_as"));
        Buffer shown = {0};

        utf8_add(&shown, is_tile ? tile_symbol((char)(drawn_as.text[0] ? drawn_as.text[0] : glyph), true) : glyph);
        if (is_tile || text.text[0])
            lines_add_row(lines, 0, entry_style(entry), buffer_text(&shown), entry_text(entry, "name").text, text.text,
                          NULL);
        drop_repeated_row(lines);
        buffer_free(&shown);
    }
}

static void add_mark(Lines *lines, Style style, int32_t glyph, const char *meaning)
{
    Buffer shown = {0};

    utf8_add(&shown, glyph);
    lines_add_row(lines, 0, style, buffer_text(&shown), meaning, NULL);
    buffer_free(&shown);
}

static void add_marks(const json_t *legend, Lines *lines)
{
    lines_add_heading(lines, _("What is about to happen"));
    lines_add(
        lines, PLAIN,
        _("An enemy is bold, and underlined when it is about to strike. An ally is in reverse, a bystander or a sleeper is thin, and a thing is faint."));
    add_mark(lines, RED, '-', _("the line of a shot that is about to be fired"));
    add_mark(lines, RED, MARK_GLYPHS[0], _("an announced move lands here after this turn"));
    lines_add_row(lines, 0, YELLOW, &MARK_GLYPHS[1],
                  _("the same, of other enemies: the list beside the map tells whose"), NULL);
    add_mark(lines, YELLOW, '2', _("it lands here in so many turns"));
    add_mark(lines, RED, unannounced_cell().character,
             _("a step here draws a move with no warning, such as a lunge or a shot"));
    add_mark(lines, YELLOW, watched_symbol(), _("on this tile, a monster that has not noticed you would"));
    add_mark(lines, MAGENTA, LANDING_GLYPH, _("where a push or a leap will end"));
    add_mark(lines, PLAIN, arrow_symbol(EAST), _("the way of a push, or the way that a monster faces"));
    add_mark(lines, PLAIN, SLEEP_GLYPH, _("the monster beside it sleeps"));
    add_mark(lines, CYAN, cover_symbol(legend), _("what you are aiming would cover this"));
    if (aim_is_in_game(legend))
        add_mark(lines, BLUE, reach_symbol(), _("you can aim here: a click picks it, and a second click does it"));
}

static const char *help_for(const json_t *legend, KeyAction action)
{
    return action == DO_FIRE && json_at(legend, LEGEND_TILE_AIM) ? _("aim a shot; again, shoot")
                                                                 : key_action_help(action);
}

void make_help(const Keymap *keymap, const json_t *legend, Page *page)
{
    page->title = printable(_("Help"));
    lines_add(
        &page->lines, PLAIN,
        join_sentences(
            entry_text(legend, "description").text,
            _("Death ends the run. Beside the map, \"kill in 2, die in 9\" counts your turns, if the two of you trade blows."))
            .text);
    lines_add_heading(&page->lines, _("Keys"));
    for (KeyAction action = 0; action < DO_NOTHING; action++) {
        Phrase keys = keymap_keys(keymap, action);
        for (KeyAction next = action + 1; next < DO_NOTHING && !key_action_help(next); next++)
            keys = phrase_with("{keys} {more}", "keys", keys.text, "more", keymap_key(keymap, next).text, NULL);
        if (key_action_help(action) && action_is_in_game(legend, action))
            lines_add_row(&page->lines, 0, PLAIN, keys.text, help_for(legend, action), NULL);
    }
    lines_add_row(&page->lines, 0, PLAIN, _("click"), _("travel there, or attack"), NULL);
    tell_tips(legend, &page->lines);
    if (json_at(legend, "tiles")) {
        add_marks(legend, &page->lines);
        lines_add_heading(&page->lines, _("On the map"));
    }
    add_glyphs(legend, "tiles", &page->lines);
    add_glyphs(legend, "enemies", &page->lines);
    add_glyphs(legend, "hazards", &page->lines);
    add_glyphs(legend, "items", &page->lines);
}
