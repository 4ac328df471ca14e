/* What each key means on each screen but the map itself. */
#include "dx-tui/input/aiming.h"
#include "dx-tui/input/input_method.h"
#include "dx-tui/input/orders.h"
#include "text/monsters.h"

enum { FLOOR_SCROLL = 5 };

static void open_screen(Ui *ui, Screen screen)
{
    ui->screen = screen;
    ui->position = (PagePosition){0};
    ui->cursor = scene_player(&ui->scene);
}

/* The cursor goes round the monsters in sight, the items if no enemy is there, and then the things. */
static void look_at_next(Ui *ui)
{
    const Scene *scene = &ui->scene;
    json_t *sights = json_array();
    json_t *thing = NULL;
    size_t next = 0;

    JSON_EACH (thing, json_at(scene->state, "enemies"))
        if (!monster_is_furniture(thing))
            json_array_append(sights, thing);
    JSON_EACH (thing, json_at(scene->state, "items"))
        if (!scene_nearest_enemy(scene) && scene_thing_at(scene, LAYER_ITEMS, json_point(thing)) == thing &&
            !scene_thing_at(scene, LAYER_ENEMIES, json_point(thing)))
            json_array_append(sights, thing);
    JSON_EACH (thing, json_at(scene->state, "enemies"))
        if (monster_is_furniture(thing))
            json_array_append(sights, thing);
    JSON_EACH (thing, sights)
        if (point_equal(json_point(thing), ui->cursor))
            next = (thing_index + 1) % json_array_size(sights);
    if (json_array_size(sights))
        ui->cursor = json_point(json_array_get(sights, next));
    json_decref(sights);
}

static void look_at_first_threat(Ui *ui)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(ui->scene.state, "enemies"))
        if (monster_is_threat(enemy)) {
            ui->cursor = json_point(enemy);
            return;
        }
}

/* The uppermost thing there. */
static void turn_to_point(Ui *ui, Point point)
{
    static const Layer LOWEST_FIRST[] = {LAYER_HAZARDS, LAYER_ITEMS, LAYER_ENEMIES};

    if (scene_ground(&ui->scene, point)->id)
        browser_turn_to(&ui->browser, "tiles", scene_ground(&ui->scene, point)->id);
    for (int i = 0; i < COUNT_OF(LOWEST_FIRST); i++)
        browser_turn_to(&ui->browser, LAYER_NAMES[LOWEST_FIRST[i]],
                        json_text(scene_thing_at(&ui->scene, LOWEST_FIRST[i], point), "kind"));
}

static void open_at_wares(Ui *ui)
{
    const char *id = json_text(json_array_get(json_at(ui->scene.state, "offers"), 0), "id");

    browser_turn_to(&ui->browser, "wares", id);
    browser_turn_to(&ui->browser, "items", json_text(legend_figures(ui->scene.legend, "wares", id), "item"));
}

/* It opens at whatever the player has in hand or in view. */
static void open_reference(Ui *ui)
{
    const Scene *scene = &ui->scene;

    browser_open(&ui->browser, scene->legend, json_int(scene->state, "floor"));
    if (ui->screen == SCREEN_LOOK)
        turn_to_point(ui, ui->cursor);
    else if (ui->screen == SCREEN_PACK || ui->screen == SCREEN_ITEM)
        browser_turn_to(&ui->browser, "items", json_text(ui_stack_in_hand(ui), "kind"));
    else if (ui_shows_offers(ui) && !scene_mode_is(scene, "choose"))
        open_at_wares(ui);
    else if (scene_mode_is(scene, "choose"))
        browser_turn_to(&ui->browser, "skills", json_text(json_array_get(json_at(scene->state, "offers"), 0), "id"));
    else
        browser_turn_to(&ui->browser, "enemies", json_text(scene_nearest_enemy(scene), "kind"));
    ui->under_reference = ui->screen;
    ui->screen = SCREEN_REFERENCE;
}

/* The keys that only change what is shown. They work in every mode. */
bool ui_open_display(Ui *ui, KeyAction action)
{
    static const Screen SCREENS[DO_NOTHING + 1] = {
        [DO_LOOK] = SCREEN_LOOK,   [DO_MAP] = SCREEN_FLOOR, [DO_SHEET] = SCREEN_SHEET,
        [DO_LOG] = SCREEN_LOG,     [DO_HELP] = SCREEN_HELP, [DO_SETTINGS] = SCREEN_SETTINGS,
        [DO_STORY] = SCREEN_STORY, [DO_PACK] = SCREEN_PACK, [DO_CRAFT] = SCREEN_CRAFT};

    if (action == DO_REFERENCE)
        open_reference(ui);
    if (!SCREENS[action])
        return action == DO_REFERENCE;
    open_screen(ui, SCREENS[action]);
    if (action == DO_LOOK)
        look_at_first_threat(ui);
    return true;
}

static void press_with_cursor(Ui *ui, int key, KeyAction action)
{
    const Size size = scene_size(&ui->scene);

    if (action <= DO_EAST) {
        const Point next = point_step(ui->cursor, (Direction)action, ui->screen == SCREEN_FLOOR ? FLOOR_SCROLL : 1);
        ui->cursor = (Point){(int)between(0, size.width - 1, next.x), (int)between(0, size.height - 1, next.y)};
    } else if (action == DO_FIGHT || (key == PRESS_TAB && action == DO_NOTHING)) {
        look_at_next(ui);
    } else if (action == DO_REFERENCE) {
        open_reference(ui);
    } else if (key == PRESS_ENTER || key == PRESS_ESCAPE || action == DO_LOOK || action == DO_MAP ||
               action == DO_QUIT) {
        const bool going = key == PRESS_ENTER && ui->screen == SCREEN_LOOK && scene_mode_is(&ui->scene, "play");
        ui->screen = SCREEN_PLAY;
        if (going)
            ui_obey(ui, order_to_point(&ui->scene, ui->cursor));
    }
}

/* The key that opened a page closes it, and that of another page opens that one instead. */
static bool closes_page(Ui *ui, int key, KeyAction action)
{
    const Screen open = ui->screen;

    if (key == PRESS_ESCAPE || key == PRESS_ENTER || action == DO_QUIT)
        return true;
    return open != SCREEN_ITEM && open != SCREEN_USE_ON && ui_open_display(ui, action) && ui->screen == open;
}

static void press_on_page(Ui *ui, int key)
{
    const Screen open = ui->screen;
    const bool came_from_pack =
        open == SCREEN_ITEM || (open == SCREEN_USE_ON && command_has_verb(ui->aim.act.text, "use"));
    Page page = {0};

    ui_make_page(ui, &page);
    const PagePress press = page_press(&page, &ui->position, &ui->settings->keymap, key);
    const KeyAction action = keymap_action(&ui->settings->keymap, press.other);

    lines_free(&page.lines);
    if (press.picked && open == SCREEN_SETTINGS) {
        settings_change(ui->settings, press.picked);
    } else if (press.picked) {
        ui_pick_in_pack(ui, press.picked);
    } else if (action == DO_REFERENCE) {
        open_reference(ui);
    } else if (came_from_pack && (press.other == PRESS_ESCAPE || action == DO_PACK)) {
        ui->screen = SCREEN_PACK;
        ui->position = (PagePosition){.choice = ui->pack_row};
    } else if (closes_page(ui, press.other, action)) {
        ui->screen = SCREEN_PLAY;
    }
}

void ui_press(Ui *ui, int key)
{
    const KeyAction action = keymap_action(&ui->settings->keymap, key);

    animation_stop(&ui->animation);
    ui->input_method = ui->screen != SCREEN_REFERENCE && key_is_from_input_method(&ui->settings->keymap, key);
    if (ui->input_method)
        return;
    if (key == PRESS_INTERRUPT) {
        ui->finished = scene_is_over(&ui->scene);
        ui_send(ui, "quit");
    } else if (ui->screen == SCREEN_PLAY) {
        ui_press_in_play(ui, key, action);
    } else if (ui->screen == SCREEN_REFERENCE) {
        ui->screen = browser_press(&ui->browser, &ui->settings->keymap, key) ? SCREEN_REFERENCE : ui->under_reference;
    } else if (ui_has_cursor(ui)) {
        press_with_cursor(ui, key, action);
    } else if (ui->screen == SCREEN_AIM) {
        ui_press_in_aim(ui, key, action);
    } else if (ui->screen == SCREEN_LAST_STEPS) {
        ui_press_in_last_steps(ui, key, action);
    } else if (ui->screen == SCREEN_STAIRS) {
        ui_press_in_stairs(ui, key, action);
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
    const Point point = ui_tile_under(ui, at);

    if (cell && cell->key) {
        ui_press(ui, cell->key);
    } else if (!rect_contains(ui->map_area, at) || !size_contains(scene_size(&ui->scene), point)) {
        return;
    } else if (ui_aims_at_tile(ui)) {
        ui_click_in_aim(ui, point);
    } else if (ui->screen == SCREEN_LOOK) {
        ui->cursor = point;
    } else if ((ui->screen == SCREEN_PLAY || ui->screen == SCREEN_FLOOR) && scene_mode_is(&ui->scene, "play")) {
        ui_obey(ui, order_to_point(&ui->scene, point));
    }
}
