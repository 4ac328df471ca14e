/* The player's figures, skills and effects, and the row of keys. */
#include "dx-tui/ui.h"
#include "text/aim.h"
#include "text/inventory.h"
#include "text/palettes.h"
#include "text/sheet.h"
#include "text/status.h"
#include "text/threats.h"
#include "text/usage.h"

enum { BAR_WIDTH = 10, LOW_PERCENT = 30 };

static void draw_gauge(Pen *pen, const char *name, Style style, Amount part, Amount whole)
{
    const Phrase figures =
        phrase_with(" {part}/{whole}", "part", numeral(part).text, "whole", numeral(whole).text, NULL);

    pen_make_room(pen, 2, text_width(name) + 1 + BAR_WIDTH + text_width(figures.text));
    pen_write(pen, BOLD, name);
    pen->at.x++;
    pen_bar(pen, style, BAR_WIDTH, part, whole);
    pen_write(pen, style == RED ? RED | BOLD : PLAIN, figures.text);
}

void draw_figures(const Ui *ui, Pen *pen)
{
    static const char *const ITEMS[][2] = {
        {"level", N_("Level {player.level}")},
        {"attack", N_("Atk {player.attack}")},
        {"defense", N_("Def {player.defense}")},
        {"melee_bonus", N_("Melee +{player.melee_bonus}%")},
        {"ranged_bonus", N_("Ranged +{player.ranged_bonus}%")},
        {"gold", N_("Gold {player.gold}")},
    };
    const Scene *scene = &ui->scene;
    const json_t *player = json_at(scene->state, "player");
    const bool low = json_amount(player, "hp") * 100 <= json_amount(player, "max_hp") * LOW_PERCENT;
    const bool has_gauges = figure_is_used(scene, "mp") || figure_is_used(scene, "xp");
    const Phrase region = scene_region(scene);

    draw_gauge(pen, _("HP"), low ? RED : GREEN, json_amount(player, "hp"), json_amount(player, "max_hp"));
    if (figure_is_used(scene, "mp"))
        draw_gauge(pen, _("MP"), BLUE, json_amount(player, "mp"), json_amount(player, "max_mp"));
    if (figure_is_used(scene, "xp"))
        draw_gauge(pen, _("XP"), YELLOW, json_amount(player, "xp"), json_amount(player, "xp_next"));
    /* A name is not worth a row of the map. */
    if (has_gauges && pen->at.x + 2 + text_width(region.text) <= pen->area.w)
        pen_item(pen, scene_region_color(scene), region.text);
    if (has_gauges)
        pen_newline(pen);
    pen_item(pen, BOLD, scene_phrase(scene, _("Floor {floor}")).text);
    if (!has_gauges)
        pen_item(pen, scene_region_color(scene), region.text);
    for (int i = 0; i < COUNT_OF(ITEMS); i++)
        if (figure_is_used(scene, ITEMS[i][0]))
            pen_item(pen, PLAIN, with_bonus(scene, ITEMS[i][0], scene_phrase(scene, _(ITEMS[i][1])).text).text);
    if (figure_is_used(scene, "food"))
        pen_item(pen, PLAIN,
                 phrase_with(_("Food {food}"), "food", numeral(json_amount(player, "food")).text, NULL).text);
}

static void draw_skill(const Ui *ui, const json_t *skill, Pen *pen)
{
    const Scene *scene = &ui->scene;
    const KeyAction action =
        DO_SKILL_1 + (KeyAction)between(0, DO_SKILL_5 - DO_SKILL_1, json_amount(skill, "slot") - 1);
    const bool cooling = json_amount(skill, "cooldown") > 0;
    const Phrase lack = describe_lack(scene, skill);
    Phrase text = phrase_with("[{key}] {name} ", "key", keymap_key(&ui->settings->keymap, action).text, "name",
                              legend_name(scene->legend, "skills", json_text(skill, "id")).text, NULL);

    phrase_add(&text, cooling ? phrase(NULL, _("in {cooldown}"), skill).text : lack.text[0] ? lack.text : _("ready"));
    pen->key = ui->settings->keymap.keys[action][0];
    pen_item(pen, cooling || lack.text[0] ? FAINT : CYAN, text.text);
    pen->key = 0;
}

void draw_skills(const Ui *ui, Pen *pen)
{
    const Scene *scene = &ui->scene;
    const json_t *entry = NULL;
    Counter counters[MAX_COUNTERS];
    const int count = list_counters(scene, json_at(scene->state, "player"), counters);

    for (int i = 0; i < count; i++)
        if (!counters[i].idle)
            pen_item(pen, entry_style(counters[i].entry), describe_counter(&counters[i]).text);
    JSON_EACH (entry, json_at(scene->state, "player.effects"))
        pen_item(pen, entry_style(legend_entry(scene->legend, "effects", json_text(entry, "id"))) | BOLD,
                 sheet_effect(scene, entry).text);
    pen_item(pen, CYAN, describe_flags_beyond_effects(scene->legend, json_at(scene->state, "player")).text);
    if (json_amount(scene->state, "player.aim"))
        pen_item(pen, CYAN, scene_phrase(scene, _("Aim {player.aim}")).text);
    if (mark_is_covered(scene))
        pen_item(pen, YELLOW, describe_cover(scene).text);
    else if (scene_thing_at(scene, LAYER_THREATS, scene_player(scene)))
        pen_item(pen, RED | REVERSE, _("You are on a marked tile!"));
    if (ui->panel_closed && scene_is_fight(scene) && scene_mode_is(scene, "play") &&
        json_array_size(json_at(scene->state, "offers")))
        pen_item(pen, FAINT, _("Enter shows what is sold here"));
    if (pen->at.x > 0)
        pen_newline(pen);
    JSON_EACH (entry, json_at(scene->state, "player.skills"))
        if (json_at(entry, "slot"))
            draw_skill(ui, entry, pen);
    if (describe_ammunition(scene).text[0])
        pen_item(pen, CYAN,
                 phrase_with("[{key}] {name}", "key", keymap_key(&ui->settings->keymap, DO_FIRE).text, "name",
                             describe_ammunition(scene).text, NULL)
                     .text);
}

/* The row is short, so it leaves out the keys that would only be refused. */
static bool key_is_of_use(const Scene *scene, KeyAction action)
{
    if (!aim_is_in_game(scene->legend))
        return action != DO_FIGHT && action_is_in_game(scene->legend, action);
    if (action == DO_FIRE || action == DO_AIM)
        return action == DO_FIRE && scene_can_shoot(scene);
    if (action == DO_FIGHT || action == DO_EXPLORE)
        return (action == DO_FIGHT) == (scene_nearest_enemy(scene) != NULL);
    if (action == DO_SHOP)
        return scene_find_tile(scene, TILE_SHOP, &(Point){0});
    return action_is_in_game(scene->legend, action);
}

void draw_keys(const Ui *ui, Pen *pen)
{
    static const struct {
        KeyAction action;
        const char *name;
    } KEYS[] = {
        {DO_HELP, N_("help")},           {DO_EXPLORE, N_("explore")}, {DO_PACK, N_("pack")}, {DO_FIGHT, N_("fight")},
        {DO_CRAFT, N_("craft")},         {DO_FIRE, N_("fire")},       {DO_AIM, N_("aim")},   {DO_LOOK, N_("look")},
        {DO_STAIRS, N_("stairs")},       {DO_SHOP, N_("shop")},       {DO_QUIT, N_("quit")}, {DO_REST, N_("rest")},
        {DO_REFERENCE, N_("reference")}, {DO_SHEET, N_("character")}, {DO_MAP, N_("map")}};

    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (!key_is_of_use(&ui->scene, KEYS[i].action))
            continue;
        const Phrase key = keymap_key(&ui->settings->keymap, KEYS[i].action);
        pen->key = ui->settings->keymap.keys[KEYS[i].action][0];
        pen_make_room(pen, 2, text_width(key.text) + 1 + text_width(_(KEYS[i].name)));
        pen_write(pen, CYAN | BOLD, key.text);
        pen_write(pen, FAINT, " ");
        pen_write(pen, FAINT, _(KEYS[i].name));
    }
}
