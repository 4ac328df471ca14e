/* What each key means on the map, and under the panels that open by themselves. */
#include "dx-tui/input/aiming.h"
#include "dx-tui/input/orders.h"
#include "text/inventory.h"
#include "text/offers.h"
#include "text/stairs.h"
#include "text/story.h"

static void go_to_tile(Ui *ui, char tile)
{
    if (scene_tile(&ui->scene, scene_player(&ui->scene)) == tile)
        ui->panel_closed = false;
    ui_obey(ui, order_to_tile(&ui->scene, tile));
}

static void go_to_staircase(Ui *ui, int place)
{
    const Order order = order_to_staircase(&ui->scene, place);

    ui->screen = SCREEN_PLAY;
    if (!order.command.text[0] && !order.note)
        ui->panel_closed = false;
    ui_obey(ui, order);
}

void ui_press_in_stairs(Ui *ui, int key, KeyAction action)
{
    Lines rows = {0};

    ui_make_staircases(ui, &rows);
    if (hotkeys_find(&rows, key))
        go_to_staircase(ui, hotkeys_find(&rows, key)->key - '1');
    else if (key == PRESS_ESCAPE || action == DO_QUIT || action == DO_NO)
        ui->screen = SCREEN_PLAY;
    lines_free(&rows);
}

/* Going down from stairs that lead out gives up a victory, which a key pressed once too often must not do. */
static void press_stairs(Ui *ui)
{
    Point staircases[MOST_STAIRCASES];

    if (!ui_shows_place(ui, "stairs") && list_staircases(&ui->scene, staircases) > 1)
        ui->screen = SCREEN_STAIRS;
    else if (!ui_shows_place(ui, "stairs"))
        go_to_staircase(ui, 0);
    else if (scene_is_last_floor(&ui->scene))
        ui_note(ui, phrase_with(_("These stairs lead only out: [{yes}] leaves in victory."), "yes",
                                keymap_key(&ui->settings->keymap, DO_YES).text, NULL)
                        .text);
    else if (scene_lists(&ui->scene, "actions", "leave"))
        ui_note(ui, phrase_with(_("These stairs lead out: [{quit}] leaves in victory, and [{yes}] goes down."), "quit",
                                keymap_key(&ui->settings->keymap, DO_QUIT).text, "yes",
                                keymap_key(&ui->settings->keymap, DO_YES).text, NULL)
                        .text);
    else
        ui_send(ui, "descend");
}

static void take_and_equip(Ui *ui)
{
    ui_send(ui, "pickup");
    ui->equips_pickup = ui->command.text[0] != '\0';
}

static void press_on_map(Ui *ui, KeyAction action)
{
    static const char *const COMMANDS[DO_NOTHING + 1] = {
        [DO_WAIT] = "wait", [DO_EXPLORE] = "explore", [DO_REST] = "rest",
        [DO_NO] = "stay",   [DO_PICKUP] = "pickup",   [DO_STEADY] = "aim"};

    if (action <= DO_EAST)
        ui_send(ui, command_in_direction("move", (Direction)action).text);
    else if (action == DO_YES && ui_offers_gear(ui))
        take_and_equip(ui);
    else if (action == DO_YES)
        ui_send(ui, stairs_command(&ui->scene));
    else if (COMMANDS[action])
        ui_send(ui, COMMANDS[action]);
    else if (command_of_attack(action).text[0])
        ui_act(ui, command_of_attack(action).text);
    else if (action == DO_FIGHT)
        ui_obey(ui, order_to_fight(&ui->scene));
    else if (action == DO_AIM)
        ui_preview(ui, "fire");
    else if (action == DO_STAIRS)
        press_stairs(ui);
    else if (action == DO_SHOP)
        go_to_tile(ui, ui_shows_place(ui, "shop") ? TILE_LIBRARY : TILE_SHOP);
}

/* True if the key was that of an offer. */
static bool take_offer(Ui *ui, int key)
{
    Lines offers = {0};

    ui_make_offers(ui, &offers);
    const Line *line = hotkeys_find(&offers, key);
    const bool taken = line != NULL;

    if (taken)
        ui_send(ui, offer_command(&ui->scene, ui->first_offer + line->key - '1').text);
    lines_free(&offers);
    return taken;
}

/* Offers swallow the keys that would spend a turn in place, but walking away needs no key of its own. */
static void press_under_offers(Ui *ui, int key, KeyAction action)
{
    const Scene *scene = &ui->scene;
    const int offers = (int)json_array_size(json_at(scene->state, "offers"));
    const bool leaves = action <= DO_EAST || action == DO_EXPLORE || action == DO_STAIRS || action == DO_SHOP ||
                        (action == DO_FIGHT && scene_nearest_enemy(scene));
    const bool is_skill = action >= DO_SKILL_1 && action <= DO_SKILL_5;

    if (scene_mode_is(scene, "play") && (leaves || (scene_is_fight(scene) && !is_skill && action != DO_NOTHING)))
        press_on_map(ui, action);
    else if (key == PRESS_PAGE_DOWN || key == PRESS_TAB)
        ui->first_offer = ui->first_offer + OFFERS_A_PAGE < offers ? ui->first_offer + OFFERS_A_PAGE : 0;
}

void ui_press_in_play(Ui *ui, int key, KeyAction action)
{
    const Scene *scene = &ui->scene;
    const bool watching = ui->banner.text[0];

    if (!watching && ui_shows_offers(ui) && take_offer(ui, key))
        return;
    if (ui_open_display(ui, action))
        return;
    if (ui_shows_ending(ui)) {
        ui_press_in_ending(ui, key, action);
        return;
    }
    if (!ui->story_closed && story_just_told(scene) && !scene_is_over(scene) &&
        (key == PRESS_ESCAPE || key == PRESS_ENTER)) {
        ui->story_closed = true;
        return;
    }
    if (watching)
        return;
    if (scene_is_over(scene))
        ui->finished = key == PRESS_ENTER || key == PRESS_ESCAPE || action == DO_QUIT;
    else if (action == DO_QUIT)
        ui_send(ui, "q");
    else if (key == PRESS_ESCAPE || (key == PRESS_ENTER && action == DO_NOTHING))
        ui->panel_closed = key == PRESS_ESCAPE;
    else if (action == DO_YES && command_to_equip_purchase(scene).text[0])
        ui_send(ui, command_to_equip_purchase(scene).text);
    else if (ui_shows_offers(ui))
        press_under_offers(ui, key, action);
    else
        press_on_map(ui, action);
}
