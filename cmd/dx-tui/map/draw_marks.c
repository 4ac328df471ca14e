/* What is about to happen, drawn over the map. */
#include "dx-tui/map/window.h"
#include "grid/line.h"
#include "text/describe.h"
#include "text/monsters.h"
#include "text/threats.h"

/* Whose side it is on shows in its weight as well as in its colour. */
Style monster_style(const Scene *scene, const json_t *enemy)
{
    const Style color = entry_style(legend_entry(scene->legend, "enemies", json_text(enemy, "kind")));
    const Style acting = monster_is_about_to_act(enemy) ? UNDERLINE : 0;

    switch (monster_role(enemy)) {
    case MONSTER_ALLY:
        return GREEN | REVERSE | acting;
    case MONSTER_BYSTANDER:
        return color | acting;
    case MONSTER_THING:
        return color ? color : FAINT;
    default:
        break;
    }
    const Style style = acting | (monster_is_asleep(enemy) ? 0 : BOLD);

    if (monster_is_roused(scene, enemy))
        return RED | style | REVERSE;
    /* Green in reverse is an ally. */
    return monster_is_boss(scene, enemy) ? (color == GREEN ? PLAIN : color) | style | REVERSE : color | style;
}

/* In ASCII the obvious ones would read as stairs and traps. */
int32_t arrow_symbol(Direction direction)
{
    return symbol(L"↑↓←→"[direction], "',()"[direction]);
}

/* A mark there hides nothing. */
static bool is_bare(const Scene *scene, Point point)
{
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (scene_thing_at(scene, layer, point))
            return false;
    return scene_tile(scene, point) == TILE_GROUND && !point_equal(point, scene_player(scene));
}

static void draw_line_of_fire(const Scene *scene, const Window *window, Point from, Point to, Style style)
{
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const char slant = dx * dy > 0 ? '\\' : '/';
    const int glyph = abs(dx) > 2 * abs(dy) ? '-' : abs(dy) > 2 * abs(dx) ? '|' : slant;

    for (int step = 1; step < line_length(from, to); step++)
        if (is_bare(scene, line_crossing(from, to, step).first))
            plot(window, line_crossing(from, to, step).first, glyph, style);
}

static void draw_sleep(const Scene *scene, const Window *window, Point sleeper)
{
    static const Direction SIDES[] = {EAST, NORTH, WEST, SOUTH};

    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (is_bare(scene, point_step(sleeper, SIDES[i], 1))) {
            plot(window, point_step(sleeper, SIDES[i], 1), SLEEP_GLYPH, FAINT);
            return;
        }
}

static bool sleep_would_read_as_a_monster(const Scene *scene)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        if (legend_glyph(scene->legend, "enemies", json_text(enemy, "kind")) == SLEEP_GLYPH)
            return true;
    return false;
}

static void draw_intent(const Scene *scene, const Window *window, const json_t *enemy, bool marks_sleep)
{
    const Point at = json_point(enemy);
    const Point ahead = point_step(at, facing_in(enemy), 1);
    Point aim;

    if (monster_role(enemy) == MONSTER_THING || !size_contains(scene_size(scene), at))
        return;
    if (monster_is_asleep(enemy) && !marks_sleep)
        return;
    if (monster_is_asleep(enemy))
        draw_sleep(scene, window, at);
    else if (monster_aim(scene, enemy, &aim) && size_contains(scene_size(scene), aim))
        draw_line_of_fire(scene, window, at, aim, json_at(enemy, "intent.foe") ? FAINT : RED);
    else if (json_at(enemy, "facing") && is_bare(scene, ahead))
        plot(window, ahead, arrow_symbol(facing_in(enemy)), FAINT);
}

/* Whoever stands at the end stays in view. */
static void draw_push(const Scene *scene, const Window *window, Point from, Point to, Style color)
{
    const bool occupied = scene_thing_at(scene, LAYER_ENEMIES, to) || point_equal(to, scene_player(scene));

    for (int step = 1; size_contains(scene_size(scene), from) && step < line_length(from, to); step++)
        if (is_bare(scene, line_crossing(from, to, step).first))
            plot(window, line_crossing(from, to, step).first, arrow_symbol(direction_toward(from, to)), color | BOLD);
    plot(window, to, occupied ? 0 : LANDING_GLYPH, color | REVERSE);
}

Cell mark_cell(const Scene *scene, Amount id, bool painted)
{
    static const struct {
        Style color;
        Color bright, dark;
    } KINDS[MARK_KINDS] = {{RED, RGB(0xff5f5f), RGB(0x5f0000)},
                           {YELLOW, RGB(0xffaf00), RGB(0x5f5f00)},
                           {MAGENTA, RGB(0xff87ff), RGB(0x5f005f)},
                           {BLUE, RGB(0x87afff), RGB(0x000087)}};
    const int kind = mark_kind(scene, id);
    const bool due = mark_is_due(scene, id);

    return (Cell){.character = mark_glyph(scene, id),
                  .style = KINDS[kind].color | (due ? BOLD : 0) | (due || !painted ? REVERSE : 0),
                  .ink = painted ? KINDS[kind].bright : NO_COLOR,
                  .paper = painted ? KINDS[kind].dark : NO_COLOR};
}

/* Whoever stands on a mark stays in view, and so does ground that would be worse than the mark. */
static void draw_threats(const Scene *scene, const Window *window, bool due)
{
    const json_t *threat = NULL;

    JSON_EACH (threat, json_at(scene->state, "threats")) {
        const Point point = json_point(threat);
        Cell *cell = window_cell(window, point);

        if (!cell || mark_is_due(scene, json_amount(threat, "enemy")) != due)
            continue;
        Cell mark = mark_cell(scene, json_amount(threat, "enemy"), window->canvas->painted);

        if (point_equal(point, scene_player(scene)) || scene_thing_at(scene, LAYER_ENEMIES, point) ||
            scene_ground(scene, point)->perilous || scene_ground(scene, point)->trap) {
            mark.character = cell->character;
            mark.style |= REVERSE | (cell->style & UNDERLINE);
        }
        if (point_equal(point, scene_player(scene)) && window->canvas->painted)
            mark = (Cell){
                .character = cell->character, .style = BOLD | REVERSE, .ink = RGB(0xffffff), .paper = RGB(0xd70000)};
        *cell = mark;
    }
}

Cell unannounced_cell(void)
{
    return (Cell){.character = symbol(L'•', '!'), .style = RED | BOLD | UNDERLINE};
}

/* Ground that matters keeps its glyph. The player's own tile is left to the line over the log. */
static void draw_unannounced(const Scene *scene, const Window *window)
{
    const json_t *sudden = NULL;
    Point end;

    JSON_EACH (sudden, json_at(scene->state, "unannounced")) {
        const Point at = json_point(sudden);

        if (!point_equal(at, scene_player(scene)))
            plot(window, at, is_bare(scene, at) ? unannounced_cell().character : 0, unannounced_cell().style);
    }
    JSON_EACH (sudden, json_at(scene->state, "unannounced"))
        if (point_equal(json_point(sudden), scene_player(scene)) && push_end(sudden, &end))
            draw_push(scene, window, scene_player(scene), end, MAGENTA);
}

int32_t watched_symbol(void)
{
    return symbol(L'¿', ';');
}

/* Ground that matters keeps its glyph. */
void draw_watched(const Scene *scene, const Window *window)
{
    const json_t *watched = NULL;

    JSON_EACH (watched, json_at(scene->state, "watched")) {
        const Point at = json_point(watched);

        if (is_bare(scene, at))
            plot(window, at, watched_symbol(), YELLOW | BOLD);
        else if (!point_equal(at, scene_player(scene)))
            plot(window, at, 0, YELLOW | UNDERLINE);
    }
}

void draw_intents(const Scene *scene, const Window *window)
{
    const json_t *enemy = NULL;
    const bool marks_sleep = !sleep_would_read_as_a_monster(scene);
    Point end;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        draw_intent(scene, window, enemy, marks_sleep);
    draw_unannounced(scene, window);
    draw_threats(scene, window, false);
    draw_threats(scene, window, true);
    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        if (push_end(json_at(enemy, "intent"), &end))
            draw_push(scene, window, scene_player(scene), end, MAGENTA);
}

int32_t cover_symbol(const json_t *legend)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(legend, "hazards"), id, entry)
        if (legend_glyph(legend, "hazards", id) == '*')
            return symbol(L'¤', '`');
    return '*';
}

static void draw_preview(const Scene *scene, const Window *window)
{
    const json_t *landing = json_at(scene->state, "preview.landing");
    const json_t *tile = NULL;
    const json_t *target = NULL;
    const json_t *event = NULL;
    const int32_t glyph = cover_symbol(scene->legend);
    Point end;

    JSON_EACH (tile, json_at(scene->state, "preview.tiles")) {
        const Point point = json_point(tile);
        const bool bare = is_bare(scene, point) || scene_tile(scene, point) == TILE_UNSEEN;
        plot(window, point, bare ? glyph : 0, bare && glyph != reach_symbol() ? CYAN | BOLD : CYAN | REVERSE);
    }
    JSON_EACH (target, json_at(scene->state, "preview.targets"))
        if (push_end(target, &end))
            draw_push(scene, window, json_point(scene_enemy(scene, json_amount(target, "id"))), end, CYAN);
    JSON_EACH (event, json_at(scene->state, "preview.outcome"))
        if (json_text_is(event, "type", "summon"))
            plot(window, json_point(event), legend_glyph(scene->legend, "enemies", json_text(event, "kind")),
                 CYAN | REVERSE);
    if (json_is_object(landing))
        plot(window, json_point(landing), LANDING_GLYPH, CYAN | REVERSE);
}

void draw_reach(const Ui *ui, const Window *window)
{
    const json_t *tile = NULL;

    JSON_EACH (tile, ui->aim.reach)
        if (is_bare(&ui->scene, json_point(tile)))
            plot(window, json_point(tile), reach_symbol(), BLUE | BOLD);
}

void draw_aim(const Ui *ui, const Window *window)
{
    draw_preview(&ui->scene, window);
    if (ui_aims_at_tile(ui))
        plot(window, ui->cursor, 0, CURSOR_STYLE);
}
