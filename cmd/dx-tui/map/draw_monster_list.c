/* The monsters in sight, beside the map. In a crowd each gets a row first, and what is left goes where it matters most.
 */
#include "dx-tui/map/window.h"
#include "text/describe.h"
#include "text/displacements.h"
#include "text/fight.h"
#include "text/incoming.h"
#include "text/risks.h"
#include "text/threats.h"
#include "text/watched.h"

enum { BAR_WIDTH = 5, MAX_LISTED = 64 };

/* Each has all of those before it. */
typedef enum { DETAIL_NAME, DETAIL_INTENT, DETAIL_CONDITIONS, DETAIL_RACE } Detail;

typedef struct {
    const Scene *scene;
    bool painted;
    int count, spare_rows;
    const json_t *monsters[MAX_LISTED];
    Detail details[MAX_LISTED];
    int rows[MAX_LISTED];
} List;

/* At the end of the name's row, if there is room. The bar is the first thing to go. */
static void draw_health(const json_t *monster, Pen *pen)
{
    const Phrase figures = phrase(NULL, "{hp}/{max_hp}", monster);
    const int width = text_width(figures.text);
    const bool has_bar = pen->at.x + 1 + width + 1 + BAR_WIDTH <= pen->area.w;

    pen_make_room(pen, 1, width);
    pen->at.x = max_int(pen->at.x, pen->area.w - width - (has_bar ? BAR_WIDTH + 1 : 0));
    pen_write(pen, PLAIN, figures.text);
    pen->at.x++;
    if (has_bar)
        pen_thin_bar(pen, monster_is_threat(monster) ? RED : GREEN, BAR_WIDTH, json_amount(monster, "hp"),
                     json_amount(monster, "max_hp"));
}

static void draw_announced(const List *list, const json_t *monster, Pen *pen)
{
    const Cell mark = mark_cell(list->scene, json_amount(monster, "id"), list->painted);
    const Phrase harm = describe_harm(list->scene, monster);
    Phrase text = phrase(list->scene->legend, "{move}", monster);

    if (json_amount(monster, "intent.turns") > 1)
        phrase_list(&text, phrase(NULL, _("due in {intent.turns}"), monster).text);
    if (harm.text[0])
        phrase_list(&text, harm.text);
    pen_put_cell(pen, mark);
    pen->at.x++;
    pen_write(pen, (mark.style & COLOR_MASK) | (json_amount(monster, "intent.damage") ? BOLD : 0), text.text);
}

static Phrase describe_figures(Harm harm)
{
    if (harm.by_move && harm.by_rest)
        return phrase_with(_("{damage} then {rest}"), "damage", numeral(harm.by_move).text, "rest",
                           numeral(harm.by_rest).text, NULL);
    return phrase_with(harm.blows > 1 ? _("{damage} in {blows} blows") : "{damage}", "damage",
                       numeral(harm.by_move + harm.by_rest).text, "blows", numeral(harm.blows).text, NULL);
}

static void draw_doing(const List *list, const json_t *monster, Pen *pen)
{
    const Harm harm = incoming_from(list->scene, monster);
    Phrase text = describe_doing(list->scene, monster);

    if (harm.by_move || harm.by_rest)
        text = phrase_with(monster_is_about_to_act(monster) ? _("{doing} for {damage}")
                                                            : _("{doing}, will hit for {damage}"),
                           "doing", text.text, "damage", describe_figures(harm).text, NULL);
    pen_write(pen, monster_is_threat(monster) && monster_is_about_to_act(monster) ? YELLOW : FAINT, text.text);
}

static void draw_unannounced_key(Pen *pen)
{
    pen_put_cell(pen, unannounced_cell());
    pen->at.x++;
}

/* A move that would catch the player where they stand is what the monster is doing. Any other gets its own row. */
static void draw_intent(const List *list, const json_t *monster, Pen *pen)
{
    const json_t *sudden = unannounced_move_of(list->scene, monster);
    const bool is_here = sudden && point_equal(json_point(sudden), scene_player(list->scene));

    pen_newline(pen);
    if (is_here && !json_at(monster, "move"))
        draw_unannounced_key(pen);
    (json_at(monster, "move") ? draw_announced : draw_doing)(list, monster, pen);
    pen_item(pen, RED, risk_of_striking(list->scene, monster).text);
    pen_item(pen, MAGENTA, describe_displacement(list->scene, monster).text);
    if (!sudden || is_here)
        return;
    pen_newline(pen);
    draw_unannounced_key(pen);
    pen_write(pen, RED, describe_drawn_move(list->scene, sudden).text);
}

static bool has_a_twin(const List *list, const json_t *monster)
{
    const json_t *legend = list->scene->legend;
    const char glyph = legend_glyph(legend, "enemies", json_text(monster, "kind"));

    for (int i = 0; i < list->count; i++) {
        const json_t *enemy = list->monsters[i];
        if (enemy != monster && legend_glyph(legend, "enemies", json_text(enemy, "kind")) == glyph)
            return true;
    }
    return false;
}

/* Of several with one glyph, each says where it is, if that takes no row. */
static void draw_place(const List *list, const json_t *monster, Pen *pen)
{
    const Phrase place = abbreviate_offset(scene_player(list->scene), json_point(monster));
    const int health = text_width(phrase(NULL, "{hp}/{max_hp}", monster).text);

    if (!has_a_twin(list, monster) || pen->at.x + 1 + text_width(place.text) + 1 + health > pen->area.w)
        return;
    pen->at.x++;
    pen_write(pen, FAINT, place.text);
}

static void draw_monster(const List *list, const json_t *monster, Detail detail, Pen *pen)
{
    const Scene *scene = list->scene;
    const bool is_roused = monster_is_roused(scene, monster);

    entry_start(pen, monster_cell(scene, monster, list->painted));
    pen_write(pen, monster_is_boss(scene, monster) ? BOLD : PLAIN, phrase(scene->legend, "{kind}", monster).text);
    draw_place(list, monster, pen);
    draw_health(monster, pen);
    if (detail >= DETAIL_INTENT && is_roused) {
        pen_newline(pen);
        pen_write(pen, RED | BOLD, describe_conditions(scene, monster).text);
    }
    if (detail >= DETAIL_INTENT)
        draw_intent(list, monster, pen);
    if (detail >= DETAIL_CONDITIONS) {
        pen_item(pen, RED, monster_is_boss(scene, monster) ? _("boss") : "");
        pen_item(pen, YELLOW, describe_watch(scene, monster).text);
        pen_item(pen, CYAN, is_roused ? "" : describe_conditions(scene, monster).text);
    }
    if (detail >= DETAIL_RACE && monster_is_threat(monster))
        pen_item(pen, enemy_would_win(scene, monster) ? RED | BOLD : FAINT, describe_race(scene, monster).text);
    entry_end(pen);
}

static int rows_of(const List *list, int place, Detail detail, int width)
{
    Pen pen = pen_in(NULL, (Rect){0, 0, width, 0});

    draw_monster(list, list->monsters[place], detail, &pen);
    return pen.at.y;
}

static void give_detail(List *list, int place, Detail detail, int width)
{
    if (list->details[place] + 1 != detail || list->spare_rows == 0)
        return;
    const int more = rows_of(list, place, detail, width) - list->rows[place];

    if (more > list->spare_rows)
        return;
    list->details[place] = detail;
    list->rows[place] += more;
    list->spare_rows -= more;
}

/* Keeps as many as there are rows for, and returns how many are left out. */
static int fit_names(List *list, int in_sight, int width)
{
    int kept = 0;

    for (; kept < list->count; kept++) {
        const int rows = rows_of(list, kept, DETAIL_NAME, width);
        if (rows + (kept + 1 < in_sight) > list->spare_rows)
            break;
        list->rows[kept] = rows;
        list->spare_rows -= rows;
    }
    list->count = kept;
    list->spare_rows = max_int(0, list->spare_rows - (kept < in_sight));
    return in_sight - kept;
}

/* Returns how many are left out. */
static int share_rows(List *list, int in_sight, int width)
{
    const int left_out = fit_names(list, in_sight, width);

    for (int i = 0; i < list->count; i++)
        if (monster_is_about_to_act(list->monsters[i]) || unannounced_move_of(list->scene, list->monsters[i]) ||
            displacement_of(list->scene, list->monsters[i]) || monster_is_roused(list->scene, list->monsters[i]))
            give_detail(list, i, DETAIL_INTENT, width);
    for (Detail detail = DETAIL_INTENT; detail <= DETAIL_RACE; detail++)
        for (int i = 0; i < list->count; i++)
            give_detail(list, i, detail, width);
    return left_out;
}

/* If there are rows for it. Most often there are, and then each monster is measured only once. */
static bool give_every_detail(List *list, int width)
{
    int rows = 0;

    for (int i = 0; i < list->count && rows <= list->spare_rows; i++)
        rows += rows_of(list, i, DETAIL_RACE, width);
    if (rows > list->spare_rows)
        return false;
    for (int i = 0; i < list->count; i++)
        list->details[i] = DETAIL_RACE;
    return true;
}

void draw_monster_list(const Scene *scene, Pen *pen)
{
    List list = {.scene = scene, .painted = pen->canvas->painted, .spare_rows = pen->area.h - pen->at.y};
    const json_t *monster = NULL;
    int in_sight = 0;

    JSON_EACH (monster, json_at(scene->state, "enemies"))
        if (!monster_is_furniture(monster)) {
            list.count = monsters_insert(scene, monster, list.monsters, list.count, MAX_LISTED);
            in_sight++;
        }
    const bool is_whole = list.count == in_sight && give_every_detail(&list, pen->area.w);
    const int left_out = is_whole ? 0 : share_rows(&list, in_sight, pen->area.w);

    for (int i = 0; i < list.count; i++)
        draw_monster(&list, list.monsters[i], list.details[i], pen);
    if (left_out) {
        pen_write(pen, FAINT, phrase_with(_("and {count} more"), "count", numeral(left_out).text, NULL).text);
        entry_end(pen);
    }
}
