/* What is in sight, beside the map: the enemies nearest first, then the items and the features. */
#include "dx-tui/ui.h"
#include "text/describe.h"
#include "text/fight.h"

enum { ENEMY_BAR_WIDTH = 8, INDENT = 2, MAX_LISTED = 64 };

static void draw_name(Pen *pen, char glyph, Style style, const char *name)
{
    pen_repeat(pen, style | BOLD, glyph, 1);
    pen->at.x = pen->indent = INDENT;
    pen_write(pen, PLAIN, name);
}

static void end_entry(Pen *pen)
{
    pen->indent = 0;
    pen_newline(pen);
}

static void draw_enemy(const Scene *scene, const json_t *enemy, bool brief, Pen *pen)
{
    const char *kind = json_text(enemy, "kind");

    draw_name(pen, legend_glyph(scene->legend, "enemies", kind),
              entry_style(legend_entry(scene->legend, "enemies", kind)),
              legend_name(scene->legend, "enemies", kind).text);
    if (!brief) {
        pen_item(pen, FAINT, describe_doing(scene, enemy).text);
        pen_newline(pen);
    }
    pen_make_room(pen, 1, ENEMY_BAR_WIDTH);
    pen_bar(pen, RED, ENEMY_BAR_WIDTH, json_amount(enemy, "hp"), json_amount(enemy, "max_hp"));
    if (!brief) {
        pen_write(pen, PLAIN, phrase(NULL, " {hp}/{max_hp}", enemy).text);
        pen_newline(pen);
        pen_write(pen, enemy_would_win(enemy) ? RED | BOLD : FAINT,
                  phrase(NULL, _("dies in {forecast.blows}, you in {forecast.blows_to_die}"), enemy).text);
        pen_item(pen, CYAN, describe_conditions(scene, enemy).text);
    }
    end_entry(pen);
}

static int nearest_first(const Scene *scene, const json_t **sorted)
{
    const Point player = scene_player(scene);
    const json_t *enemy = NULL;
    int count = 0;

    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        int place = count;
        for (; place > 0 && distance(json_point(sorted[place - 1]), player) > distance(json_point(enemy), player);
             place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = enemy;
        count = min_int(MAX_LISTED, count + 1);
    }
    return count;
}

static int rows_after(const Scene *scene, const json_t *enemy, bool brief, Pen pen)
{
    pen.canvas = NULL;
    draw_enemy(scene, enemy, brief, &pen);
    return pen.at.y;
}

static void draw_enemies(const Scene *scene, Pen *pen)
{
    const json_t *sorted[MAX_LISTED + 1];
    const int count = nearest_first(scene, sorted);
    const int in_sight = (int)json_array_size(json_at(scene->state, "enemies"));

    for (int i = 0; i < count; i++) {
        const int others = in_sight - i - 1;
        const bool brief = rows_after(scene, sorted[i], false, *pen) + others > pen->area.h;

        if (rows_after(scene, sorted[i], brief, *pen) + (others > 0) > pen->area.h) {
            pen_write(pen, FAINT, phrase_with(_("and {count} more"), "count", numeral(others + 1).text, NULL).text);
            end_entry(pen);
            return;
        }
        draw_enemy(scene, sorted[i], brief, pen);
    }
}

/* Draws a one-line entry only if all of it fits. */
static void draw_entry(Pen *pen, char glyph, const json_t *entry, const char *name)
{
    Pen trial = *pen;

    trial.canvas = NULL;
    draw_name(&trial, glyph, PLAIN, name);
    if (trial.at.y >= pen->area.h)
        return;
    draw_name(pen, glyph, entry_style(entry), name);
    end_entry(pen);
}

static void draw_features(const Scene *scene, Pen *pen)
{
    const Size size = scene_size(scene);
    char listed[128] = "#. ";

    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const char tile = scene_tile(scene, point_of(size, cell));
        if (strchr(listed, tile) || !scene_is_lit(scene, point_of(size, cell)))
            continue;
        listed[strlen(listed)] = tile;
        draw_entry(pen, tile, scene_tile_entry(scene, point_of(size, cell)),
                   entry_text(scene_tile_entry(scene, point_of(size, cell)), "name").text);
    }
}

void draw_sidebar(const Ui *ui, Canvas *canvas, Rect area)
{
    const Scene *scene = &ui->scene;
    const json_t *item = NULL;
    Pen pen = pen_in(canvas, area);

    pen_item(&pen, PLAIN, scene_phrase(scene, _("Enemies left {enemy_count}")).text);
    if (scene_is_safe(scene, scene_player(scene)))
        pen_item(&pen, GREEN | BOLD, _("Safe"));
    pen_newline(&pen);
    pen_write(&pen, FAINT, describe_facing(scene).text);
    pen_newline(&pen);
    draw_enemies(scene, &pen);
    JSON_EACH (item, json_at(scene->state, "items"))
        if (pen.at.y < area.h && scene_is_lit(scene, json_point(item)))
            draw_entry(&pen, legend_glyph(scene->legend, "items", json_text(item, "kind")),
                       legend_entry(scene->legend, "items", json_text(item, "kind")), describe_item(scene, item).text);
    draw_features(scene, &pen);
}
