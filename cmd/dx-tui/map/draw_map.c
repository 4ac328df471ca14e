#include "dx-tui/map/camera.h"
#include "dx-tui/map/window.h"
#include "text/monsters.h"
#include "text/palettes.h"

enum { BRIGHTEST_PAPER = 64 };

static const Color LOOT_PAPER = RGB(0x4e4e4e);
static const Color BOSS_PAPER = RGB(0xaf0000);
static const Color ROUSED_PAPER = RGB(0xd7005f);

Cell *window_cell(const Window *window, Point point)
{
    const Point at = {window->area.x + point.x - window->camera.x, window->area.y + point.y - window->camera.y};

    return rect_contains(window->area, at) ? canvas_cell(window->canvas, at) : NULL;
}

void plot(const Window *window, Point point, int32_t glyph, Style style)
{
    Cell *cell = window_cell(window, point);

    if (!cell)
        return;
    /* Bright ground, such as lava or ice, is darkened under whatever has to be read on it. */
    const Color paper =
        color_scale(cell->paper, 100 * BRIGHTEST_PAPER / max_int(BRIGHTEST_PAPER, color_luma(cell->paper)));

    *cell = (Cell){.character = glyph ? glyph : cell->character,
                   .style = style,
                   .paper = window->canvas->painted ? paper : NO_COLOR};
}

int32_t tile_symbol(char tile, bool lit)
{
    if (tile == TILE_WALL)
        return symbol(lit ? L'▒' : L'░', tile);
    return tile == TILE_GROUND && lit ? symbol(L'·', tile) : tile;
}

static void draw_tile(const Lighting *lighting, const Window *window, Point point, Style wall_color)
{
    const Scene *scene = lighting->scene;
    const char tile = scene_drawn_tile(scene, point);

    if (tile == TILE_UNSEEN)
        return;
    const bool lit = scene_is_in_view(scene, point);
    const Style color = scene_ground(scene, point)->style;
    const Style plain =
        tile == TILE_WALL ? (color ? color : wall_color) : BOLD | (scene_is_safe(scene, point) ? GREEN : color);

    if (tile != TILE_WALL && tile != TILE_GROUND)
        plot(window, point, tile, color | (lit ? BOLD : 0));
    else if (window->canvas->painted)
        plot(window, point, tile == TILE_WALL ? tile : tile_symbol(tile, lit), color);
    else
        plot(window, point, tile_symbol(tile, lit), lit ? plain : FAINT);
    if (window->canvas->painted)
        paint_tile(lighting, point, window_cell(window, point));
}

static void draw_things(const Lighting *lighting, const Window *window, const char *list, Color usual_paper)
{
    const Scene *scene = lighting->scene;
    const json_t *thing = NULL;

    JSON_EACH (thing, json_at(scene->state, list)) {
        const char *kind = json_text(thing, "kind");
        const Point at = json_point(thing);

        plot(window, at, legend_glyph(scene->legend, list, kind),
             entry_style(legend_entry(scene->legend, list, kind)) | (scene_is_in_view(scene, at) ? BOLD : 0));
        if (!window->canvas->painted || !window_cell(window, at))
            continue;
        Paint paint = paint_of(scene->legend, list, kind);

        if (!paint.background && scene_tile(scene, at) == TILE_GROUND)
            paint.background = usual_paper;
        paint_thing(lighting, at, paint, window_cell(window, at));
    }
}

Cell monster_cell(const Scene *scene, const json_t *enemy, bool painted)
{
    const char *kind = json_text(enemy, "kind");
    const Paint paint = paint_of(scene->legend, "enemies", kind);
    Cell cell = {.character = legend_glyph(scene->legend, "enemies", kind), .style = monster_style(scene, enemy)};

    if (!painted || monster_role(enemy) == MONSTER_ALLY)
        return cell;
    cell.ink = paint.foreground;
    cell.paper = paint.background;
    if (json_at(enemy, "move"))
        cell.paper = mark_cell(scene, json_amount(enemy, "id"), true).paper;
    if (monster_is_boss(scene, enemy)) {
        cell.style &= ~(Style)REVERSE;
        cell.ink = cell.ink ? cell.ink : RGB(0xffffd7);
        cell.paper = paint.background ? paint.background : BOSS_PAPER;
    }
    if (monster_is_roused(scene, enemy)) {
        cell.style &= ~(Style)REVERSE;
        cell.ink = RGB(0xffffff);
        cell.paper = ROUSED_PAPER;
    }
    return cell;
}

static void draw_monsters(const Scene *scene, const Window *window, const json_t *enemies)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, enemies) {
        Cell *cell = window_cell(window, json_point(enemy));

        if (!cell)
            continue;
        const Cell look = monster_cell(scene, enemy, window->canvas->painted);

        plot(window, json_point(enemy), look.character, look.style);
        cell->ink = look.ink;
        cell->paper = look.paper ? look.paper : cell->paper;
    }
}

/* Where the tile is in view, the player can see that it has moved on. */
static void plot_last_seen(const Scene *scene, const Window *window)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, scene->last_seen)
        if (!scene_is_in_view(scene, json_point(enemy)))
            plot(window, json_point(enemy), legend_glyph(scene->legend, "enemies", json_text(enemy, "kind")), FAINT);
}

static void draw_floor(const Scene *scene, const Window *window)
{
    const Rect shown = {window->camera.x, window->camera.y, window->area.w, window->area.h};
    const Size size = scene_size(scene);
    const Style wall_color = scene_region_color(scene);
    Lighting lighting = {.scene = scene};

    if (window->canvas->painted)
        lighting_start(&lighting, scene, shown, window->canvas->direct);
    for (int y = max_int(0, shown.y); y < min_int(size.height, shown.y + shown.h); y++)
        for (int x = max_int(0, shown.x); x < min_int(size.width, shown.x + shown.w); x++)
            draw_tile(&lighting, window, (Point){x, y}, wall_color);
    draw_things(&lighting, window, "items", LOOT_PAPER);
    draw_things(&lighting, window, "hazards", NO_COLOR);
    lighting_free(&lighting);
}

static void draw_sprites(const Animation *animation, const Window *window)
{
    for (int i = 0; i < animation->count && animation_is_running(animation); i++) {
        const Sprite *sprite = &animation->sprites[i];
        if (sprite->first <= animation->frame && animation->frame <= sprite->last)
            plot(window, sprite->at, sprite->glyph, sprite->style);
    }
}

static void draw_window(const Ui *ui, const Window *window)
{
    const Scene *scene = &ui->scene;

    draw_floor(scene, window);
    plot_last_seen(scene, window);
    draw_monsters(scene, window, json_at(scene->state, "distant_enemies"));
    draw_monsters(scene, window, json_at(scene->state, "enemies"));
    plot(window, scene_player(scene), '@', BOLD | REVERSE);
    if (ui_aims_at_tile(ui))
        draw_reach(ui, window);
    else
        draw_watched(scene, window);
    draw_intents(scene, window);
    if (ui->screen == SCREEN_AIM)
        draw_aim(ui, window);
    draw_sprites(&ui->animation, window);
    if (ui->screen == SCREEN_LOOK)
        plot(window, ui->cursor, 0, CURSOR_STYLE);
}

/* Each tile's colours go on for a second column, which makes it about square. */
static void copy_doubled(const Canvas *from, Canvas *to, Point corner)
{
    for (int i = 0; i < (int)size_cells(from->size); i++) {
        const Point at = point_of(from->size, i);
        Cell *left = canvas_cell(to, (Point){corner.x + 2 * at.x, corner.y + at.y});

        left[0] = left[1] = from->cells[i];
        left[1].character = left[0].character == TILE_WALL ? TILE_WALL : ' ';
        left[1].style &= ~(Style)UNDERLINE;
    }
}

void draw_map(Ui *ui, Canvas *canvas, Rect area, int steady_height, int scale)
{
    const Size shown = {area.w / scale, max_int(0, area.h)};
    Canvas narrow = {.painted = canvas->painted, .direct = canvas->direct};

    ui->camera = place_camera(ui, shown, steady_height, ui_may_spread_map(ui, canvas));
    ui->map_area = area;
    ui->map_scale = scale;
    if (scale == 1 || shown.height == 0) {
        draw_window(ui, &(Window){canvas, area, ui->camera});
        draw_popups(ui, canvas);
        return;
    }
    canvas_clear(&narrow, shown);
    draw_window(ui, &(Window){&narrow, {0, 0, shown.width, shown.height}, ui->camera});
    copy_doubled(&narrow, canvas, (Point){area.x, area.y});
    canvas_free(&narrow);
    draw_popups(ui, canvas);
}
