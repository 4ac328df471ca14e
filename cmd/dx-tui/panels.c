/* The words of the panels under the map, and of the pages. */
#include "text/belongings.h"
#include "text/describe.h"
#include "text/sheet.h"
#include "ui.h"

static void add_answer(const Ui *ui, KeyAction action, const char *text, Lines *lines)
{
    lines_add_choice(lines, ui->settings->keymap.keys[action][0], PLAIN, text);
}

static void make_counter(const Ui *ui, Page *panel)
{
    const Scene *scene = &ui->scene;

    panel->title = legend_name(scene->legend, "tiles", json_text(scene->state, "place"));
    sheet_offers(scene, ui->first_offer, &panel->lines);
    panel->footer = printable((size_t)panel->lines.count < json_array_size(json_at(scene->state, "offers"))
                                  ? _("A number buys, Tab shows more, Esc closes")
                                  : _("A number buys. Walk away, or close with Esc."));
}

static void make_stairs(const Ui *ui, Page *panel)
{
    panel->title = legend_name(ui->scene.legend, "tiles", "stairs");
    add_answer(ui, DO_YES, _("Go down. There is no way back."), &panel->lines);
    add_answer(ui, DO_NO, _("Stay."), &panel->lines);
    if (scene_lists(&ui->scene, "actions", "leave"))
        add_answer(ui, DO_QUIT, _("Leave in victory. The save is kept, and you can go on later."), &panel->lines);
}

static void make_aim(const Ui *ui, Page *panel)
{
    const json_t *skill = NULL;

    panel->title = printable(ui->subject.text[0] == 't' ? _("Throwing") : _("Aiming a shot"));
    JSON_EACH (skill, json_at(ui->scene.state, "player.skills"))
        if (json_at(skill, "slot") &&
            strncmp(ui->subject.text, phrase(NULL, "skill {slot}", skill).text, strlen("skill N")) == 0)
            panel->title = phrase_with(_("Aiming {name}"), "name",
                                       legend_name(ui->scene.legend, "skills", json_text(skill, "id")).text, NULL);
    describe_preview(&ui->scene, &panel->lines);
    panel->footer = printable(_("A direction aims, a skill's key tries it, Enter does it, Esc cancels"));
}

static bool make_mode_panel(const Ui *ui, Page *panel)
{
    const Scene *scene = &ui->scene;

    const json_t *tale = legend_entry(scene->legend, "story", json_text(scene_event(scene, "story"), "story"));
    const json_t *item = scene_thing_at(scene, "items", scene_player(scene));

    if (tale) {
        panel->title = entry_text(tale, "name");
        lines_add(&panel->lines, MAGENTA, entry_text(tale, "description").text);
    }
    if (scene_run_has_ended(scene)) {
        panel->title = printable(scene_mode_is(scene, "dead") ? _("You have died") : _("Victory"));
        sheet_ending(scene, &panel->lines);
        panel->footer = printable(_("Press Enter to finish"));
    } else if (scene_mode_is(scene, "choose")) {
        panel->title = printable(_("Choose a skill"));
        sheet_offers(scene, 0, &panel->lines);
        panel->footer = printable(_("A number chooses"));
    } else if (ui_shows_place(ui, "shop") || ui_shows_place(ui, "library")) {
        make_counter(ui, panel);
    } else if (ui_shows_place(ui, "stairs")) {
        make_stairs(ui, panel);
    } else if (item && !tale && scene_event(scene, "find")) {
        panel->title = describe_item(scene, item);
        tell_item(scene, json_text(item, "kind"), &panel->lines);
        add_answer(ui, DO_PICKUP, _("Pick it up."), &panel->lines);
    }
    return panel->title.text[0];
}

bool ui_make_panel(const Ui *ui, Page *panel)
{
    switch (ui->screen) {
    case SCREEN_LOOK:
        panel->title = phrase_with(_("Looking: {where}"), "where",
                                   describe_offset(scene_player(&ui->scene), ui->cursor).text, NULL);
        describe_tile(&ui->scene, ui->cursor, &panel->lines);
        panel->footer = printable(_("A direction moves, Tab finds the next, Enter travels there, Esc closes"));
        return true;
    case SCREEN_AIM:
        make_aim(ui, panel);
        return true;
    case SCREEN_CONFIRM:
        panel->title = printable(_("That trap would kill you"));
        add_answer(ui, DO_YES, _("Step on it and die."), &panel->lines);
        add_answer(ui, DO_NO, _("Stay."), &panel->lines);
        return true;
    default:
        return make_mode_panel(ui, panel);
    }
}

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
    sheet_tips(&page->lines);
    if (json_at(legend, "tiles"))
        lines_add_heading(&page->lines, _("On the map"));
    add_glyphs(legend, "tiles", &page->lines);
    add_glyphs(legend, "enemies", &page->lines);
    add_glyphs(legend, "hazards", &page->lines);
    add_glyphs(legend, "items", &page->lines);
}

void ui_make_page(const Ui *ui, Page *page)
{
    switch (ui->screen) {
    case SCREEN_SHEET:
        page->title = printable(_("Character"));
        sheet_character(&ui->scene, &page->lines);
        break;
    case SCREEN_LOG:
        page->title = printable(_("Messages"));
        page->from_end = true;
        for (int i = 0; i < ui->log.count; i++)
            lines_add(&page->lines, ui->log.messages[i].style, log_text(&ui->log.messages[i]).text);
        break;
    case SCREEN_SETTINGS:
        page->title = printable(_("Settings"));
        settings_describe(ui->settings, &page->lines);
        break;
    case SCREEN_STORY:
        page->title = printable(_("Story"));
        tell_story(&ui->scene, &page->lines);
        break;
    case SCREEN_PACK:
    case SCREEN_ITEM:
    case SCREEN_CRAFT:
        ui_make_pack_page(ui, page);
        break;
    default:
        make_help(&ui->settings->keymap, ui->scene.legend, page);
    }
}
