/* The words of the panels under the map. */
#include "dx-tui/ui.h"
#include "text/aim.h"
#include "text/describe.h"
#include "text/entries.h"
#include "text/inventory.h"
#include "text/offers.h"
#include "text/preview.h"
#include "text/risks.h"
#include "text/sheet.h"
#include "text/stairs.h"
#include "text/story.h"

static void add_answer(const Ui *ui, KeyAction action, const char *text, Lines *lines)
{
    lines_add_choice(lines, ui->settings->keymap.keys[action][0], PLAIN, text);
}

/* The rows of these panels take the digits from the skills, but no key from any other action. */
static void fit_digits(const Ui *ui, Lines *lines)
{
    const ActionSet skills = ACTION_BIT(DO_SKILL_5 + 1) - ACTION_BIT(DO_SKILL_1);

    hotkeys_avoid(lines, &ui->settings->keymap, (ACTION_BIT(DO_NOTHING) - 1) & ~skills);
}

/* As long as every ware was there on arrival, and all fit on one page. */
static void keep_keys_of_wares(const Ui *ui, Lines *lines)
{
    const json_t *offers = json_at(ui->scene.state, "offers");
    const json_t *offer = NULL;

    if (!scene_mode_is(&ui->scene, "play") || json_array_size(ui->first_offers) > OFFERS_A_PAGE)
        return;
    JSON_EACH (offer, offers)
        if (!json_find(ui->first_offers, "id", json_text(offer, "id")))
            return;
    for (Line *line = lines->list; line < lines->list + lines->count; line++)
        JSON_EACH (offer, ui->first_offers)
            if (line->key &&
                json_text_is(offer, "id", json_text(json_array_get(offers, (size_t)(line->key - '1')), "id")))
                line->hotkey = '1' + (int)offer_index;
}

void ui_make_offers(const Ui *ui, Lines *lines)
{
    tell_offers(&ui->scene, ui->first_offer, ui->brief_offers, lines);
    keep_keys_of_wares(ui, lines);
    fit_digits(ui, lines);
}

void ui_make_staircases(const Ui *ui, Lines *lines)
{
    tell_staircases(&ui->scene, '1', lines);
    fit_digits(ui, lines);
}

static void make_shop(const Ui *ui, Page *panel)
{
    const Scene *scene = &ui->scene;

    panel->title = legend_name(scene->legend, "tiles", json_text(scene->state, "place"));
    ui_make_offers(ui, &panel->lines);
    panel->footer = printable((size_t)panel->lines.count < json_array_size(json_at(scene->state, "offers"))
                                  ? _("A number buys, Page Down shows more, Esc closes")
                                  : _("A number buys. Walk away, or close with Esc."));
    if (command_to_equip_purchase(scene).text[0])
        panel->footer = phrase_with(_("[{key}] equips the {item}. A number buys, Esc closes"), "key",
                                    keymap_key(&ui->settings->keymap, DO_YES).text, "item",
                                    phrase(scene->legend, "{item}", scene_event(scene, "receive")).text, NULL);
}

static void make_question(const Ui *ui, Page *panel)
{
    panel->title = risk_warning(&ui->scene, ui->pending.text);
    const char *yes = risk_is_deadly(&ui->scene, ui->pending.text) ? _("Do it, and die.") : _("Do it all the same.");
    Lines told = {0};
    const bool is_choice = risk_explain(&ui->scene, ui->pending.text, &told);

    /* The answers come first, for a long text may be cut. */
    add_answer(ui, DO_YES, is_choice ? _("Do it.") : yes, &panel->lines);
    add_answer(ui, DO_NO, _("Do not."), &panel->lines);
    panel->lines.list[1].style |= is_choice ? BESIDE : 0;
    for (int i = 0; i < told.count; i++)
        lines_add(&panel->lines, told.list[i].style, told.list[i].text);
    lines_free(&told);
}

static void make_stairs(const Ui *ui, Page *panel)
{
    const Ground *ground = scene_ground(&ui->scene, scene_player(&ui->scene));

    panel->title = legend_name(ui->scene.legend, "tiles", ground->side_stairs ? ground->id : "stairs");
    if (ground->side_stairs)
        lines_add(&panel->lines, PLAIN, describe_below(&ui->scene, scene_player(&ui->scene)).text);
    if (scene_is_last_floor(&ui->scene)) {
        add_answer(ui, DO_YES, _("Leave in victory. These are the last stairs."), &panel->lines);
        add_answer(ui, DO_NO, _("Stay."), &panel->lines);
        return;
    }
    if (stairs_obstacle(&ui->scene)) {
        lines_add(&panel->lines, YELLOW, stairs_obstacle(&ui->scene));
    } else {
        add_answer(ui, DO_YES, _("Go down. There is no way back."), &panel->lines);
        add_answer(ui, DO_NO, _("Stay."), &panel->lines);
    }
    if (scene_lists(&ui->scene, "actions", "leave"))
        add_answer(ui, DO_QUIT, _("Leave in victory. The save is kept, and you can go on later."), &panel->lines);
}

static Phrase next_key(const Ui *ui)
{
    const Keymap *keymap = &ui->settings->keymap;

    return keymap->keys[DO_FIGHT][0] == PRESS_TAB ? printable("Tab") : keymap_key(keymap, DO_FIGHT);
}

static Phrase name_aim(const Ui *ui)
{
    const Phrase name = aim_act_name(&ui->scene, ui->pending.text);

    if (command_has_verb(ui->pending.text, "throw"))
        return printable(_("Throwing"));
    return phrase_with(name.text[0] ? _("Aiming {name}") : _("Aiming a shot"), "name", name.text, NULL);
}

static void tell_shortfall(const Ui *ui, Lines *lines)
{
    const Point player = scene_player(&ui->scene);
    const json_t *tile = NULL;
    int farthest = 0;

    JSON_EACH (tile, ui->aim.reach)
        farthest = max_int(farthest, distance(player, json_point(tile)));
    if (json_text_is(ui->scene.state, "error.code", "out_of_reach") && distance(player, ui->cursor) > farthest)
        lines_add(lines, PLAIN,
                  phrase_with(_("From here it reaches {reach}, and that is {steps} away: Esc, and go nearer."), "reach",
                              numeral(farthest).text, "steps", numeral(distance(player, ui->cursor)).text, NULL)
                      .text);
}

static void make_aim(const Ui *ui, Page *panel)
{
    const Scene *scene = &ui->scene;

    panel->title = name_aim(ui);
    describe_preview(scene, &panel->lines);
    if (command_has_verb(ui->pending.text, "fire") && scene_lists(scene, "actions", "aim"))
        add_answer(ui, DO_STEADY, _("Spend a turn to steady the shot."), &panel->lines);
    panel->footer = printable(_("A direction aims, a skill's key tries it, Enter does it, Esc cancels"));
    if (!ui_aims_at_tile(ui))
        return;
    tell_shortfall(ui, &panel->lines);
    panel->title = phrase_with(_("{name}: {description}"), "name", panel->title.text, "description",
                               describe_offset(scene_player(scene), ui->cursor).text, NULL);
    panel->footer = phrase_with(_("{key} next target, arrows or a click pick a tile, Enter does it, Esc cancels"),
                                "key", next_key(ui).text, NULL);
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
        panel->title = printable(offers_are_talents(scene) ? _("Choose a talent") : _("Choose a skill"));
        ui_make_offers(ui, &panel->lines);
        panel->footer = printable(_("A number chooses"));
    } else if (ui_shows_place(ui, "shop") || ui_shows_place(ui, "library")) {
        make_shop(ui, panel);
    } else if (ui_shows_place(ui, "stairs")) {
        make_stairs(ui, panel);
    } else if (item && !story && scene_event(scene, "find")) {
        panel->title = describe_item(scene, item);
        tell_item(scene, item, &panel->lines);
        add_answer(ui, DO_PICKUP, _("Pick it up."), &panel->lines);
        if (ui_offers_gear(ui))
            add_answer(ui, DO_YES, _("Pick it up and equip it."), &panel->lines);
    } else if (story_lesson(scene)) {
        lines_free(&panel->lines);
        panel->title = entry_text(story_lesson(scene), "name");
        lines_add(&panel->lines, YELLOW, entry_text(story_lesson(scene), "description").text);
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
        panel->footer = phrase_with(_("A direction moves, {key} finds the next, Enter travels there, Esc closes"),
                                    "key", next_key(ui).text, NULL);
        return true;
    case SCREEN_AIM:
        make_aim(ui, panel);
        return true;
    case SCREEN_STAIRS:
        panel->title = printable(_("Which way down?"));
        ui_make_staircases(ui, &panel->lines);
        panel->footer = printable(_("A number goes there, Esc closes"));
        return true;
    case SCREEN_CONFIRM:
        make_question(ui, panel);
        return true;
    default:
        return !ui->hides_panels && make_mode_panel(ui, panel);
    }
}
