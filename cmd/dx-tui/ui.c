#include "dx-tui/ui.h"

#include "dx-tui/input/aiming.h"
#include "text/monsters.h"
#include "text/narrate.h"
#include "text/story.h"
#include "text/travel.h"

enum { DANGER_BLOWS = 3, DANGER_PERCENT = 30 };

/* In a game of position, where foes are crept past, one that has not noticed the player can wait. */
static bool is_pressing(const Scene *scene, const json_t *enemy)
{
    return enemy && monster_is_threat(enemy) &&
           (!json_at(scene->legend, LEGEND_TILE_AIM) || monster_has_noticed(enemy));
}

/* What a held key should not walk into, in a few words; or empty. */
static Phrase name_new_danger(const Scene *scene, const Scene *before)
{
    const Amount hp = json_amount(scene->state, "player.hp");
    const bool hurt = hp < json_amount(before->state, "player.hp");
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        if (!is_pressing(scene, enemy))
            continue;
        const json_t *earlier = scene_enemy(before, json_amount(enemy, "id"));

        if (!is_pressing(scene, earlier) || (hurt && json_amount(enemy, "forecast.blows_to_die") <= DANGER_BLOWS))
            return phrase(scene->legend, "{kind}", enemy);
    }
    if (scene_event(scene, "announce"))
        return printable(_("an announced move"));
    if (scene_event(scene, "fall"))
        return printable(_("a fall"));
    return printable(hurt && hp * 100 <= json_amount(scene->state, "player.max_hp") * DANGER_PERCENT ? _("low HP")
                                                                                                     : "");
}

/* Their keys are those of the skills. The player may still open them, and they then stay open. */
static bool offers_would_interrupt_fight(const Scene *scene, const Scene *before)
{
    if (!scene_is_fight(scene) || json_array_size(json_at(scene->state, "offers")) == 0)
        return false;
    return !scene_is_fight(before) || !point_equal(scene_player(scene), scene_player(before));
}

static void log_state(Ui *ui)
{
    Lines lines = {0};

    narrate(&ui->scene, &lines);
    log_start_batch(&ui->log);
    for (int i = 0; i < lines.count; i++)
        log_add(&ui->log, lines.list[i].style, lines.list[i].text);
    lines_free(&lines);
    if (ui->first_game && ui->settings->hints && !json_at(ui->scene.legend, "teaches"))
        ui_give_hints(ui);
}

/* A new stack goes at the end of the pack. */
static void equip_pickup(Ui *ui)
{
    const json_t *pack = json_at(ui->scene.state, "player.pack");
    const json_t *stack = json_array_get(pack, json_array_size(pack) - 1);
    const Phrase command = phrase_with("equip {place}", "place", numeral((Amount)json_array_size(pack)).text, NULL);

    if (!ui->new_danger && !json_is_true(json_at(stack, "worn")) && scene_lists(&ui->scene, "actions", command.text) &&
        json_text_is(stack, "kind", json_text(scene_event(&ui->scene, "pickup"), "item")))
        ui->command = command;
}

void ui_take_state(Ui *ui, json_t *state)
{
    static const char PREVIEW[] = "preview ";
    Scene *scene = &ui->scene;
    Scene before = scene_advance(scene, state);

    if (json_at(state, "legend")) {
        json_t *names = keymap_names(&ui->settings->keymap);
        story_name_keys(scene, names);
        json_decref(names);
    }
    ui->command = printable("");
    const Phrase danger = before.state ? name_new_danger(scene, &before) : printable("");

    ui->new_danger = danger.text[0] != '\0';
    if (ui->new_danger)
        ui->danger = danger;
    ui->finished |= scene_mode_is(scene, "quit") && !ui->banner.text[0];
    if (json_amount(state, "seq") < json_amount(before.state, "seq"))
        log_clear(&ui->log);
    if (!json_equal(json_at(state, "place"), json_at(before.state, "place"))) {
        ui->panel_closed = false;
        ui->first_offer = 0;
        json_decref(ui->first_offers);
        ui->first_offers = json_incref(json_at(state, "offers"));
    }
    if (offers_would_interrupt_fight(scene, &before))
        ui->panel_closed = true;
    const bool left_story = story_just_told(&before) && !ui->story_closed && !json_at(scene->legend, "teaches");

    ui->story_closed = false;
    if (ui->screen == SCREEN_PLAY)
        ui->position = (PagePosition){0};
    ui->panel_closed |= scene_event(scene, "stay") != NULL;
    pack_keys_follow(&ui->pack_keys, &before, scene);
    if (!json_at(state, "preview"))
        ui_remember_state(ui);
    if (ui->settings->animation && !json_at(state, "preview"))
        animation_start(&ui->animation, &before, scene);
    ui->equips_pickup |= before.state && !ui->banner.text[0] && scene_event(scene, "pickup") &&
                         !scene_event(scene, "fall") && scene_ground(&before, scene_player(scene))->deliberate;
    scene_free(&before);
    if (json_at(state, "preview") && strncmp(json_text(state, "command"), PREVIEW, strlen(PREVIEW)) == 0) {
        ui_take_preview(ui, json_text(state, "command") + strlen(PREVIEW));
        return;
    }
    ui->aim.eager = false;
    if (ui->screen == SCREEN_AIM)
        ui->screen = SCREEN_PLAY;
    log_state(ui);
    if (left_story && !story_just_told(scene) && !ui->banner.text[0])
        log_add(&ui->log, FAINT | MINOR,
                phrase_with(_("[{key}] shows the story again."), "key",
                            keymap_key(&ui->settings->keymap, DO_STORY).text, NULL)
                    .text);
    if (ui->equips_pickup)
        equip_pickup(ui);
    ui->equips_pickup = false;
    if (!ui->command.text[0] && !ui->banner.text[0])
        ui->command = order_to_lock(scene).command;
}

void ui_free(Ui *ui)
{
    scene_free(&ui->scene);
    log_clear(&ui->log);
    browser_close(&ui->browser);
    json_decref(ui->aim.reach);
    json_decref(ui->last_states);
    json_decref(ui->first_offers);
    free(ui);
}

bool action_is_in_game(const json_t *legend, KeyAction action)
{
    static const char *const NEEDS[DO_NOTHING] = {
        [DO_PACK] = LEGEND_PACK,     [DO_PICKUP] = LEGEND_PACK, [DO_CRAFT] = LEGEND_CRAFTING,
        [DO_STEADY] = LEGEND_AIMING, [DO_SHOP] = "wares",       [DO_STORY] = LEGEND_STORY};

    if (action == DO_REST && json_at(legend, "rulebook"))
        return json_at(legend, "rulebook.recovery") || json_at(legend, "rulebook.start.mp_regen");
    return !NEEDS[action] || json_at(legend, NEEDS[action]);
}

void ui_note(Ui *ui, const char *text)
{
    log_start_batch(&ui->log);
    log_add(&ui->log, YELLOW, text);
}

bool ui_offers_gear(const Ui *ui)
{
    const Scene *scene = &ui->scene;
    const json_t *item = scene_thing_at(scene, LAYER_ITEMS, scene_player(scene));

    return scene_event(scene, "find") && !json_is_string(json_at(scene->state, "place")) &&
           scene_lists(scene, "actions", "pickup") &&
           json_at(legend_figures(scene->legend, "items", json_text(item, "kind")), "slot");
}

bool ui_shows_offers(const Ui *ui)
{
    return scene_mode_is(&ui->scene, "choose") || ui_shows_place(ui, "shop") || ui_shows_place(ui, "library");
}

bool ui_shows_place(const Ui *ui, const char *place)
{
    return !ui->panel_closed && scene_mode_is(&ui->scene, "play") && json_text_is(ui->scene.state, "place", place);
}
