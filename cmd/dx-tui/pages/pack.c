/* The pages of the pack, of one item, and of crafting. */
#include "dx-tui/input/aiming.h"
#include "dx-tui/input/orders.h"
#include "text/aim.h"
#include "text/describe.h"
#include "text/inventory.h"

/* `keys` has one for each row that is numbered from PRESS_ROW. */
static void key_rows(Lines *lines, const char *keys)
{
    for (Line *line = lines->list; line < lines->list + lines->count; line++)
        if (line->key >= PRESS_ROW && line->key - PRESS_ROW < (int)strlen(keys))
            line->key = line->hotkey = (unsigned char)keys[line->key - PRESS_ROW];
}

/* From 0, or -1. */
static int row_of_key(const char *keys, int key)
{
    const char *found = key > 0 && key < PRESS_BACKSPACE ? strchr(keys, key) : NULL;

    return found ? (int)(found - keys) : max_int(-1, key - PRESS_ROW);
}

static const json_t *chosen_stack(const Ui *ui)
{
    return json_array_get(json_at(ui->scene.state, "player.pack"), (size_t)ui->item - 1);
}

const json_t *ui_stack_in_hand(const Ui *ui)
{
    Lines rows = {0};
    int place = -1;

    if (ui->screen != SCREEN_PACK)
        return chosen_stack(ui);
    tell_pack(&ui->scene, PRESS_ROW, false, &rows);
    for (int i = 0, choice = 0; i < rows.count; i++)
        if (rows.list[i].key && choice++ == ui->position.choice)
            place = rows.list[i].key - PRESS_ROW;
    lines_free(&rows);
    return json_array_get(json_at(ui->scene.state, "player.pack"), (size_t)place);
}

static Phrase item_command(const Ui *ui, const char *verb)
{
    return phrase_with("{verb} {number}", "verb", verb, "number", numeral(ui->item).text, NULL);
}

/* The items that the chosen item or skill can be used on, each under the key that it has in the pack. */
static void list_items_to_improve(const Ui *ui, Lines *lines)
{
    const json_t *stack = NULL;

    JSON_EACH (stack, json_at(ui->scene.state, "player.pack"))
        if (scene_lists(&ui->scene, "actions", aim_command_on(ui->aim.act.text, (int)stack_index + 1).text))
            lines_add_choice(lines, PRESS_ROW + (int)stack_index, PLAIN, describe_carried(&ui->scene, stack).text);
}

static void make_item_page(const Ui *ui, Page *page)
{
    const Scene *scene = &ui->scene;
    const Phrase use = item_command(ui, "use");

    page->title = describe_marked(scene->legend, json_text(chosen_stack(ui), "kind"), chosen_stack(ui));
    tell_item(scene, chosen_stack(ui), &page->lines);
    lines_add(&page->lines, PLAIN, "");
    if (scene_lists(scene, "actions", use.text) || aim_may_take_tile(scene, use.text))
        lines_add_choice(&page->lines, 'u', PLAIN,
                         aim_takes_item(scene, use.text) ? _("Use it on another item.") : _("Use it."));
    if (scene_lists(scene, "actions", item_command(ui, "equip").text))
        lines_add_choice(&page->lines, 'e', PLAIN,
                         json_is_true(json_at(chosen_stack(ui), "worn")) ? _("Take it off.") : _("Equip it."));
    lines_add_choice(&page->lines, 't', PLAIN, _("Throw one."));
    lines_add_choice(&page->lines, 'd', PLAIN, _("Drop it."));
}

void ui_make_pack_page(const Ui *ui, Page *page)
{
    const Scene *scene = &ui->scene;

    if (ui->screen == SCREEN_PACK) {
        page->title = printable(_("Pack"));
        tell_pack(scene, PRESS_ROW, false, &page->lines);
    } else if (ui->screen == SCREEN_CRAFT) {
        page->title = printable(_("Crafting"));
        tell_recipes(scene, PRESS_ROW, &page->lines);
    } else if (ui->screen == SCREEN_USE_ON) {
        page->title = phrase_with(_("Use the {name} on"), "name", aim_act_name(scene, ui->aim.act.text).text, NULL);
        list_items_to_improve(ui, &page->lines);
    } else {
        make_item_page(ui, page);
    }
    key_rows(&page->lines, ui->screen == SCREEN_CRAFT ? ROW_KEYS : ui->pack_keys.of_place);
}

static void pick_item_action(Ui *ui, int key)
{
    const Phrase throw = item_command(ui, "throw");

    ui->screen = SCREEN_PLAY;
    if (key == 'u')
        ui_act(ui, item_command(ui, "use").text);
    else if (key != 't')
        ui_send(ui, item_command(ui, key == 'e' ? "equip" : "drop").text);
    else if (aim_may_take_tile(&ui->scene, throw.text))
        ui_preview(ui, throw.text);
    else
        ui_preview(ui, command_in_direction(throw.text, facing_in(json_at(ui->scene.state, "player"))).text);
}

void ui_pick_in_pack(Ui *ui, int key)
{
    if (ui->screen == SCREEN_PACK) {
        ui->item = row_of_key(ui->pack_keys.of_place, key) + 1;
        ui->pack_row = ui->position.choice;
        ui->screen = SCREEN_ITEM;
        ui->position = (PagePosition){0};
    } else if (ui->screen == SCREEN_USE_ON) {
        ui_send(ui, aim_command_on(ui->aim.act.text, row_of_key(ui->pack_keys.of_place, key) + 1).text);
    } else if (ui->screen == SCREEN_CRAFT) {
        ui_send(ui, phrase_with("craft {id}", "id", recipe_at(&ui->scene, row_of_key(ROW_KEYS, key)), NULL).text);
    } else {
        pick_item_action(ui, key);
    }
}
