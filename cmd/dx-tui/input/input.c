/* What each key means on each screen. */
#include "dx-tui/ui.h"

#include "text/offers.h"
#include "text/story.h"
#include "text/travel.h"

enum { FLOOR_SCROLL = 5 };

static void open_screen(Ui *ui, Screen screen)
{
    ui->screen = screen;
    ui->position = (PagePosition){0};
    ui->cursor = scene_player(&ui->scene);
}

static void send(Ui *ui, const char *command)
{
    const bool deadly = scene_lists(&ui->scene, "deadly", command);

    *(deadly ? &ui->pending : &ui->command) = printable(command);
    ui->screen = deadly ? SCREEN_CONFIRM : SCREEN_PLAY;
}

static Phrase toward(const char *verb, Direction direction)
{
    return phrase_with("{verb} {direction}", "verb", verb, "direction", DIRECTION_NAMES[direction], NULL);
}

/* The command of the fire key or of a skill key; empty for any other. */
static Phrase attack_of(KeyAction action)
{
    if (action >= DO_SKILL_1 && action <= DO_SKILL_5)
        return phrase_with("skill {slot}", "slot", numeral(action - DO_SKILL_1 + 1).text, NULL);
    return printable(action == DO_FIRE ? "fire" : "");
}

static void preview(Ui *ui, const char *command)
{
    ui->command = phrase_with("preview {command}", "command", command, NULL);
}

static void go_to(Ui *ui, Point point)
{
    if (!point_equal(scene_player(&ui->scene), point))
        send(ui, command_toward_point(&ui->scene, point).text);
}

static void go_to_tile(Ui *ui, char tile, const char *unknown)
{
    const Phrase command = travel_to_tile(&ui->scene, tile);

    ui->panel_closed = false;
    if (!command.text[0])
        ui_note(ui, unknown);
    else if (scene_tile(&ui->scene, scene_player(&ui->scene)) != tile)
        send(ui, command.text);
}

/* Puts the cursor on the next enemy in sight after the one under it, or with none, on the next item. */
static void look_at_next(Ui *ui)
{
    const Layer layer = json_array_size(json_at(ui->scene.state, "enemies")) ? LAYER_ENEMIES : LAYER_ITEMS;
    const json_t *list = json_object_get(ui->scene.state, LAYER_NAMES[layer]);
    const json_t *current = scene_thing_at(&ui->scene, layer, ui->cursor);
    const json_t *next = json_array_get(list, 0);
    const json_t *thing = NULL;

    JSON_EACH (thing, list)
        if (thing == current && thing_index + 1 < json_array_size(list))
            next = json_array_get(list, thing_index + 1);
    if (next)
        ui->cursor = json_point(next);
}

/* The keys that only change what is shown. They work in every mode. */
static bool open_display(Ui *ui, KeyAction action)
{
    static const Screen SCREENS[DO_NOTHING + 1] = {
        [DO_LOOK] = SCREEN_LOOK,   [DO_MAP] = SCREEN_FLOOR, [DO_SHEET] = SCREEN_SHEET,
        [DO_LOG] = SCREEN_LOG,     [DO_HELP] = SCREEN_HELP, [DO_SETTINGS] = SCREEN_SETTINGS,
        [DO_STORY] = SCREEN_STORY, [DO_PACK] = SCREEN_PACK, [DO_CRAFT] = SCREEN_CRAFT};

    if (!SCREENS[action])
        return false;
    open_screen(ui, SCREENS[action]);
    if (action == DO_LOOK && json_array_size(json_at(ui->scene.state, "enemies")))
        look_at_next(ui);
    return true;
}

static void press_on_map(Ui *ui, KeyAction action)
{
    static const char *const COMMANDS[DO_NOTHING + 1] = {
        [DO_WAIT] = "wait", [DO_EXPLORE] = "explore", [DO_REST] = "rest", [DO_YES] = "descend",
        [DO_NO] = "stay",   [DO_PICKUP] = "pickup",   [DO_STEADY] = "aim"};

    if (action <= DO_EAST)
        send(ui, toward("move", (Direction)action).text);
    else if (COMMANDS[action])
        send(ui, COMMANDS[action]);
    else if (attack_of(action).text[0])
        send(ui, attack_of(action).text);
    else if (action == DO_FIGHT && scene_nearest_enemy(&ui->scene))
        go_to(ui, json_point(scene_nearest_enemy(&ui->scene)));
    else if (action == DO_FIGHT)
        ui_note(ui, _("No enemy is in sight."));
    else if (action == DO_AIM)
        preview(ui, "fire");
    else if (action == DO_STAIRS && ui_shows_place(ui, "stairs"))
        send(ui, "descend");
    else if (action == DO_STAIRS)
        go_to_tile(ui, TILE_STAIRS, _("You have not found the stairs yet."));
    else if (action == DO_SHOP && ui_shows_place(ui, "shop"))
        go_to_tile(ui, TILE_LIBRARY, _("You have not found a library on this floor."));
    else if (action == DO_SHOP)
        go_to_tile(ui, TILE_SHOP, _("You have not found a shop on this floor."));
}

/* A menu swallows the keys that would spend a turn in place, but walking away from a counter needs no key of its own.
 */
static void press_on_offers(Ui *ui, int key, KeyAction action)
{
    const int offers = (int)json_array_size(json_at(ui->scene.state, "offers"));

    if (key >= '1' && key <= '9')
        ui->command = offer_command(&ui->scene, ui->first_offer + key - '1');
    else if (key == PRESS_TAB)
        ui->first_offer = ui->first_offer + OFFERS_A_PAGE < offers ? ui->first_offer + OFFERS_A_PAGE : 0;
    else if (scene_mode_is(&ui->scene, "play") &&
             (action <= DO_EAST || action == DO_EXPLORE || action == DO_STAIRS || action == DO_SHOP))
        press_on_map(ui, action);
}

static void press_in_play(Ui *ui, int key, KeyAction action)
{
    const Scene *scene = &ui->scene;
    const bool offering = scene_mode_is(scene, "choose") || ui_shows_place(ui, "shop") || ui_shows_place(ui, "library");

    if (!(offering && key >= '1' && key <= '9') && open_display(ui, action))
        return;
    if (!ui->story_closed && story_just_told(scene) && !scene_is_over(scene) &&
        (key == PRESS_ESCAPE || key == PRESS_ENTER)) {
        ui->story_closed = true;
        return;
    }
    if (ui->banner.text[0])
        return;
    if (scene_is_over(scene))
        ui->finished = key == PRESS_ENTER || key == PRESS_ESCAPE || action == DO_QUIT;
    else if (action == DO_QUIT)
        send(ui, "q");
    else if (key == PRESS_ESCAPE || (key == PRESS_ENTER && action == DO_NOTHING))
        ui->panel_closed = key == PRESS_ESCAPE;
    else if (offering)
        press_on_offers(ui, key, action);
    else
        press_on_map(ui, action);
}

static void press_with_cursor(Ui *ui, int key, KeyAction action)
{
    const Size size = scene_size(&ui->scene);

    if (action <= DO_EAST) {
        const Point next = point_step(ui->cursor, (Direction)action, ui->screen == SCREEN_FLOOR ? FLOOR_SCROLL : 1);
        ui->cursor = (Point){(int)between(0, size.width - 1, next.x), (int)between(0, size.height - 1, next.y)};
    } else if (key == PRESS_TAB) {
        look_at_next(ui);
    } else if (key == PRESS_ENTER || key == PRESS_ESCAPE || action == DO_LOOK || action == DO_MAP ||
               action == DO_QUIT) {
        const bool going = key == PRESS_ENTER && ui->screen == SCREEN_LOOK && scene_mode_is(&ui->scene, "play");
        ui->screen = SCREEN_PLAY;
        if (going)
            go_to(ui, ui->cursor);
    }
}

static void press_in_aim(Ui *ui, int key, KeyAction action)
{
    const Phrase attack = attack_of(action);
    const Phrase pending = ui->pending;
    Phrase verb = pending;

    char *last_word = strrchr(verb.text, ' ');

    if (last_word && names_find(DIRECTION_NAMES, last_word + 1) >= 0)
        *last_word = '\0';
    if (action <= DO_EAST)
        preview(ui, toward(verb.text, (Direction)action).text);
    else if (key == PRESS_ENTER || action == DO_AIM || strcmp(attack.text, verb.text) == 0)
        send(ui, pending.text);
    else if (attack.text[0])
        preview(ui, attack.text);
    else if (action == DO_STEADY && scene_lists(&ui->scene, "actions", "aim"))
        send(ui, "aim");
    else if (key == PRESS_ESCAPE || action == DO_QUIT)
        ui->screen = SCREEN_PLAY;
}

static void press_on_page(Ui *ui, int key)
{
    Page page = {0};

    ui_make_page(ui, &page);
    key = page_press(&page, &ui->position, &ui->settings->keymap, key);
    lines_free(&page.lines);
    if (ui_press_in_pack(ui, key))
        return;
    const KeyAction action = keymap_action(&ui->settings->keymap, key);
    const Screen open = ui->screen;

    if (open == SCREEN_SETTINGS)
        settings_change(ui->settings, key);
    /* The key that opened a page closes it. */
    if (key == PRESS_ESCAPE || key == PRESS_ENTER || action == DO_QUIT ||
        (open_display(ui, action) && ui->screen == open))
        ui->screen = SCREEN_PLAY;
}

void ui_press(Ui *ui, int key)
{
    const KeyAction action = keymap_action(&ui->settings->keymap, key);

    animation_stop(&ui->animation);
    if (key == PRESS_INTERRUPT) {
        ui->finished = scene_is_over(&ui->scene);
        send(ui, "quit");
    } else if (ui->screen == SCREEN_PLAY) {
        press_in_play(ui, key, action);
    } else if (ui_has_cursor(ui)) {
        press_with_cursor(ui, key, action);
    } else if (ui->screen == SCREEN_AIM) {
        press_in_aim(ui, key, action);
    } else if (ui->screen == SCREEN_CONFIRM) {
        ui->command = action == DO_YES ? ui->pending : printable("");
        ui->screen = action == DO_YES || action == DO_NO || action == DO_QUIT || key == PRESS_ESCAPE ? SCREEN_PLAY
                                                                                                     : SCREEN_CONFIRM;
    } else {
        press_on_page(ui, key);
    }
}

void ui_click(Ui *ui, const Canvas *canvas, Point at)
{
    const Cell *cell = canvas_cell(canvas, at);
    const Point point = {at.x - ui->map_area.x + ui->camera.x, at.y - ui->map_area.y + ui->camera.y};

    if (cell && cell->key) {
        ui_press(ui, cell->key);
    } else if (!rect_contains(ui->map_area, at) || !size_contains(scene_size(&ui->scene), point)) {
        return;
    } else if (ui->screen == SCREEN_LOOK) {
        ui->cursor = point;
    } else if ((ui->screen == SCREEN_PLAY || ui->screen == SCREEN_FLOOR) && scene_mode_is(&ui->scene, "play")) {
        go_to(ui, point);
    }
}
