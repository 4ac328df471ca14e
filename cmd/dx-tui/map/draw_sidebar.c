/* What is in sight, beside the map: the enemies nearest first, other monsters, then the items and the features. */
#include "dx-tui/map/window.h"
#include "text/describe.h"
#include "text/fight.h"

enum { ENEMY_BAR_WIDTH = 8, INDENT = 2, MAX_LISTED = 64 };

static void draw_name(Pen *pen, char glyph, Style style, const char *name)
{
    pen_repeat(pen, style, glyph, 1);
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
    const bool is_threat = monster_is_threat(enemy);

    draw_name(pen, legend_glyph(scene->legend, "enemies", kind), monster_style(scene, enemy),
              legend_name(scene->legend, "enemies", kind).text);
    if (!brief || !is_threat)
        pen_item(pen, is_threat && monster_is_about_to_act(enemy) ? YELLOW : FAINT, describe_doing(scene, enemy).text);
    if (!brief)
        pen_newline(pen);
    if (!brief || is_threat) {
        pen_make_room(pen, 1, ENEMY_BAR_WIDTH);
        pen_bar(pen, is_threat ? RED : GREEN, ENEMY_BAR_WIDTH, json_amount(enemy, "hp"), json_amount(enemy, "max_hp"));
    }
    if (!brief)
        pen_write(pen, PLAIN, phrase(NULL, " {hp}/{max_hp}", enemy).text);
    if (!brief && is_threat) {
        pen_newline(pen);
        pen_write(pen, enemy_would_win(enemy) ? RED | BOLD : FAINT, describe_race(enemy).text);
    }
    if (!brief)
        pen_item(pen, CYAN, describe_conditions(scene, enemy).text);
    end_entry(pen);
}

static int nearest_first(const Scene *scene, const json_t **sorted)
{
    const json_t *enemy = NULL;
    int count = 0;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        count = monsters_insert(scene, enemy, sorted, count, MAX_LISTED);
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
    const json_t *sorted[MAX_LISTED];
    const int count = nearest_first(scene, sorted);
    const int in_sight = (int)json_array_size(json_at(scene->state, "enemies"));
    int threats = 0;

    while (threats < count && monster_is_threat(sorted[threats]))
        threats++;
    for (int i = 0; i < count; i++) {
        const int others = in_sight - i - 1;
        /* Those that are no threat may share one row, "and 3 more", to leave room for those that are. */
        const int reserved = i < threats && threats < count ? threats - i : others;
        const bool brief =
            monster_is_scenery(sorted[i]) || rows_after(scene, sorted[i], false, *pen) + reserved > pen->area.h;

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
    draw_name(pen, glyph, entry_style(entry) | BOLD, name);
    end_entry(pen);
}

/* A trap's name says enough. */
static Phrase name_feature(const Scene *scene, Point point)
{
    const bool is_perilous = scene_ground(scene, point)->perilous && scene_ground_harms(scene, point);

    return phrase_with(is_perilous ? _("{name} (perilous)") : "{name}", "name", scene_tile_name(scene, point).text,
                       NULL);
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
                   name_feature(scene, point_of(size, cell)).text);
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
