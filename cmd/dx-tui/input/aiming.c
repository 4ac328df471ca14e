#include "dx-tui/input/aiming.h"

#include "dx-tui/input/orders.h"
#include "text/aim.h"
#include "text/narrate.h"

static void set_reach(Ui *ui, const char *act, json_t *reach)
{
    json_decref(ui->aim.reach);
    ui->aim.reach = json_incref(reach);
    ui->aim.act = printable(act);
}

void ui_act(Ui *ui, const char *act)
{
    if (aim_takes_item(&ui->scene, act)) {
        set_reach(ui, act, NULL);
        ui->screen = SCREEN_USE_ON;
        ui->position = (PagePosition){0};
    } else if (aim_may_take_tile(&ui->scene, act)) {
        ui->aim.eager = true;
        ui_preview(ui, act);
    } else {
        ui_send(ui, act);
    }
}

static void aim_at(Ui *ui, Point point)
{
    const Size size = scene_size(&ui->scene);

    ui->cursor = (Point){(int)between(0, size.width - 1, point.x), (int)between(0, size.height - 1, point.y)};
    ui_preview(ui, aim_command(ui->aim.act.text, ui->cursor).text);
}

static bool is_refused(const Scene *scene)
{
    return json_is_object(json_at(scene->state, "error"));
}

static bool no_aim_would_help(const Scene *scene)
{
    return is_refused(scene) && !json_text_is(scene->state, "error.code", "no_target") &&
           !json_text_is(scene->state, "error.code", "blocked") &&
           !json_text_is(scene->state, "error.code", "condition");
}

/* In a game of position, such an act is shown first, although it takes no aim. */
static bool covers_an_area(const Scene *scene)
{
    return json_at(scene->legend, LEGEND_TILE_AIM) && json_array_size(json_at(scene->state, "preview.tiles")) > 1;
}

void ui_take_preview(Ui *ui, const char *command)
{
    const Scene *scene = &ui->scene;
    json_t *reach = json_at(scene->state, "preview.reach");
    const bool eager = ui->aim.eager;
    Phrase act;

    ui->aim.eager = false;
    ui->screen = SCREEN_AIM;
    ui->pending = printable(command);
    if (aim_split(command, &act, &ui->cursor)) {
        if (strcmp(act.text, ui->aim.act.text) != 0)
            set_reach(ui, act.text, NULL);
        return;
    }
    set_reach(ui, command, json_array_size(reach) ? reach : NULL);
    if (eager && (ui->aim.reach ? no_aim_would_help(scene) : is_refused(scene))) {
        ui->screen = SCREEN_PLAY;
        ui_note(ui, narrate_refusal(scene).text);
    } else if (ui->aim.reach) {
        aim_at(ui, aim_first_tile(scene, command));
    } else if (eager && !(command_has_verb(command, "skill") && covers_an_area(scene))) {
        ui_send(ui, command);
    }
}

static void aim_at_next_target(Ui *ui)
{
    const json_t *targets[MOST_AIM_TARGETS];
    const int count = aim_targets(&ui->scene, ui->aim.act.text, ui->aim.reach, targets);
    int next = 0;

    for (int i = 0; i < count; i++)
        if (point_equal(json_point(targets[i]), ui->cursor))
            next = (i + 1) % count;
    if (count)
        aim_at(ui, json_point(targets[next]));
}

static bool is_straight(const json_t *reach, Point from)
{
    const json_t *tile = NULL;

    JSON_EACH (tile, reach)
        if (json_point(tile).x != from.x && json_point(tile).y != from.y)
            return false;
    return true;
}

/* Where only straight lines can be aimed along, a step off one, or onto the player, swings round to the line that way.
 */
static void move_cursor(Ui *ui, Direction direction)
{
    const Point player = scene_player(&ui->scene);
    const Point next = point_step(ui->cursor, direction, 1);
    const Point end = reach_end(ui->aim.reach, player, direction);
    const bool swings = ((next.x != player.x && next.y != player.y) || point_equal(next, player)) &&
                        !point_equal(end, player) && is_straight(ui->aim.reach, player);

    /* One key picks the way of a roll, and the same key again shortens it. */
    if (aim_is_escape(&ui->scene, ui->aim.act.text) && is_straight(ui->aim.reach, player) &&
        !point_equal(end, player)) {
        const int length = distance(player, ui->cursor);
        const bool shortens = length > 1 && point_equal(ui->cursor, point_step(player, direction, length));

        aim_at(ui, shortens ? point_step(player, direction, length - 1) : end);
        return;
    }
    aim_at(ui, swings ? end : next);
}

/* The panel shows why a tile is refused, and the aim stays open for another. */
static void confirm(Ui *ui)
{
    const Phrase pending = ui->pending;

    if (!ui_aims_at_tile(ui) || !is_refused(&ui->scene))
        ui_send(ui, pending.text);
}

static Phrase act_being_aimed(const Ui *ui)
{
    Phrase act = ui->aim.act;
    char *last_word = strrchr(act.text, ' ');

    if (last_word && names_find(DIRECTION_NAMES, last_word + 1) >= 0)
        *last_word = '\0';
    return act;
}

void ui_press_in_aim(Ui *ui, int key, KeyAction action)
{
    const Phrase attack = command_of_attack(action);
    const Phrase act = act_being_aimed(ui);

    if (action <= DO_EAST && ui_aims_at_tile(ui))
        move_cursor(ui, (Direction)action);
    else if (action <= DO_EAST)
        ui_preview(ui, command_in_direction(act.text, (Direction)action).text);
    else if (key == PRESS_ENTER || action == DO_AIM || strcmp(attack.text, act.text) == 0)
        confirm(ui);
    else if (attack.text[0])
        ui_preview(ui, attack.text);
    else if (ui_aims_at_tile(ui) && (action == DO_FIGHT || (key == PRESS_TAB && action == DO_NOTHING)))
        aim_at_next_target(ui);
    else if (action == DO_STEADY && scene_lists(&ui->scene, "actions", "aim"))
        ui_send(ui, "aim");
    else if (key == PRESS_ESCAPE || action == DO_QUIT)
        ui->screen = SCREEN_PLAY;
}

void ui_click_in_aim(Ui *ui, Point point)
{
    if (point_equal(point, ui->cursor))
        confirm(ui);
    else
        aim_at(ui, point);
}
