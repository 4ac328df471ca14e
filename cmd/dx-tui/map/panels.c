/* The words of the panels under the map. */
#include "dx-tui/ui.h"
#include "text/describe.h"
#include "text/fight.h"
#include "text/inventory.h"
#include "text/offers.h"
#include "text/sheet.h"
#include "text/story.h"

static void add_answer(const Ui *ui, KeyAction action, const char *text, Lines *lines)
{
    lines_add_choice(lines, ui->settings->keymap.keys[action][0], PLAIN, text);
}

static void make_shop(const Ui *ui, Page *panel)
{
    const Scene *scene = &ui->scene;

    panel->title = legend_name(scene->legend, "tiles", json_text(scene->state, "place"));
    tell_offers(scene, ui->first_offer, &panel->lines);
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

    panel->title =
        printable(strncmp(ui->pending.text, "throw", strlen("throw")) == 0 ? _("Throwing") : _("Aiming a shot"));
    JSON_EACH (skill, json_at(ui->scene.state, "player.skills"))
        if (json_at(skill, "slot") &&
            strncmp(ui->pending.text, phrase(NULL, "skill {slot}", skill).text, strlen("skill N")) == 0)
            panel->title = phrase_with(_("Aiming {name}"), "name",
                                       legend_name(ui->scene.legend, "skills", json_text(skill, "id")).text, NULL);
    describe_preview(&ui->scene, &panel->lines);
    if (strncmp(ui->pending.text, "fire", strlen("fire")) == 0 && scene_lists(&ui->scene, "actions", "aim"))
        add_answer(ui, DO_STEADY, _("Spend a turn to steady the shot."), &panel->lines);
    panel->footer = printable(_("A direction aims, a skill's key tries it, Enter does it, Esc cancels"));
}

static bool make_mode_panel(const Ui *ui, Page *panel)
{
    const Scene *scene = &ui->scene;

    const json_t *story = ui->story_closed ? NULL : story_just_told(scene);
    const json_t *item = scene_thing_at(scene, LAYER_ITEMS, scene_player(scene));

    if (story) {
        panel->title = phrase_with(_("{name} (Enter closes)"), "name", entry_text(story, "name").text, NULL);
        lines_add(&panel->lines, MAGENTA, entry_text(story, "description").text);
    }
    if (scene_run_has_ended(scene)) {
        panel->title = printable(scene_mode_is(scene, "dead") ? _("You have died") : _("Victory"));
        sheet_ending(scene, &panel->lines);
        panel->footer = printable(_("Press Enter to finish"));
    } else if (scene_mode_is(scene, "choose")) {
        panel->title = printable(_("Choose a skill"));
        tell_offers(scene, 0, &panel->lines);
        panel->footer = printable(_("A number chooses"));
    } else if (ui_shows_place(ui, "shop") || ui_shows_place(ui, "library")) {
        make_shop(ui, panel);
    } else if (ui_shows_place(ui, "stairs")) {
        make_stairs(ui, panel);
    } else if (item && !story && scene_event(scene, "find")) {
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
