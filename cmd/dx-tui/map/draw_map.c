#include "dx-tui/map/window.h"
#include "text/monsters.h"
#include "text/palettes.h"

enum { EDGE_MARGIN = 2, BRIGHTEST_PAPER = 64 };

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

/* Moves a camera just far enough to show `point`, with a margin. */
static int include(int camera, int shown, int point, int margin)
{
    return (int)between(point + margin - shown + 1, point - margin, camera);
}

static Point include_point(Point camera, Size shown, Point point)
{
    return (Point){include(camera.x, shown.width, point.x, 0), include(camera.y, shown.height, point.y, 0)};
}

/* The enemies are kept in the picture as far as they can be: the nearest before the others, and the player before all.
 */
static Point aim_camera(const Ui *ui, Size shown)
{
    const Size size = scene_size(&ui->scene);
    const bool has_cursor = ui_has_cursor(ui);
    const Point focus = has_cursor ? ui->cursor : scene_player(&ui->scene);
    const json_t *nearest = has_cursor ? NULL : scene_nearest_enemy(&ui->scene);
    const json_t *enemy = NULL;
    Point camera = {focus.x - shown.width / 2, focus.y - shown.height / 2};

    JSON_EACH (enemy, json_at(ui->scene.state, "enemies"))
        if (nearest && monster_is_threat(enemy))
            camera = include_point(camera, shown, json_point(enemy));
    camera = include_point(camera, shown, nearest ? json_point(nearest) : focus);
    const int x = include(camera.x, shown.width, focus.x, EDGE_MARGIN);
    const int y = include(camera.y, shown.height, focus.y, min_int(EDGE_MARGIN, (shown.height - 1) / 2));

    return (Point){(int)between(0, max_int(0, size.width - shown.width), x),
                   (int)between(0, max_int(0, size.height - shown.height), y)};
}

static bool hides_an_enemy(const Scene *scene, int first_hidden_row)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        if (monster_is_threat(enemy) && json_point(enemy).y >= first_hidden_row)
            return true;
    return false;
}

static Rect widened_to(Rect rect, Point point)
{
    const Point corner = {min_int(rect.x, point.x), min_int(rect.y, point.y)};

    return (Rect){corner.x, corner.y, max_int(rect.x + rect.w, point.x + 1) - corner.x,
                  max_int(rect.y + rect.h, point.y + 1) - corner.y};
}

static bool is_near(Point a, Point b)
{
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

Rect ui_aimed_area(const Ui *ui)
{
    const Scene *scene = &ui->scene;
    const Point player = scene_player(scene);
    const Point aim = ui_aims_at_tile(ui) ? ui->cursor : player;
    const json_t *targets = json_at(scene->state, "preview.targets");
    const json_t *target = NULL;
    const json_t *event = NULL;
    const json_t *enemy = NULL;
    Rect area = widened_to((Rect){player.x, player.y, 1, 1}, aim);

    JSON_EACH (target, targets)
        if (scene_enemy(scene, json_amount(target, "id")))
            area = widened_to(area, json_point(scene_enemy(scene, json_amount(target, "id"))));
    JSON_EACH (event, json_at(scene->state, "preview.outcome"))
        if (json_text_is(event, "type", "summon"))
            area = widened_to(area, json_point(event));
    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        if (monster_is_threat(enemy) && (is_near(json_point(enemy), player) || is_near(json_point(enemy), aim)))
            area = widened_to(area, json_point(enemy));
    return area;
}

/* While an act is aimed, the map moves no more than it must, so that a second click lands where the first did. */
static Point follow_aim(const Ui *ui, Point camera, Size shown)
{
    const Rect area = ui_aimed_area(ui);

    camera = include_point(camera, shown, (Point){area.x, area.y});
    camera = include_point(camera, shown, (Point){area.x + area.w - 1, area.y + area.h - 1});
    camera = include_point(camera, shown, scene_player(&ui->scene));
    if (ui_aims_at_tile(ui))
        camera = include_point(camera, shown, ui->cursor);
    return (Point){max_int(0, camera.x), max_int(0, camera.y)};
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

/* The player and the threats, or the cursor alone, with some room to go on in. */
static Rect area_to_keep_in_view(const Ui *ui, Point focus)
{
    enum { ROOM_AHEAD = 4 };
    const Size size = scene_size(&ui->scene);
    const json_t *enemy = NULL;
    Rect area = widened_to(
        (Rect){max_int(0, focus.x - ROOM_AHEAD), max_int(0, focus.y - ROOM_AHEAD), 1, 1},
        (Point){min_int(size.width - 1, focus.x + ROOM_AHEAD), min_int(size.height - 1, focus.y + ROOM_AHEAD)});

    JSON_EACH (enemy, json_at(ui->scene.state, "enemies"))
        if (!ui_has_cursor(ui) && monster_is_threat(enemy))
            area = widened_to(area, json_point(enemy));
    return area;
}

/* Where tiles are aimed at, the map moves only along an axis where it must: easier to read, and cheaper to send. */
static Point hold_camera(const Ui *ui, Size shown, Point focus, Point fresh)
{
    const Scene *scene = &ui->scene;
    const Size size = scene_size(scene);
    const Point old = ui->camera;
    const Rect area = area_to_keep_in_view(ui, focus);
    const bool holds_x = old.x >= 0 && old.x <= max_int(0, size.width - shown.width) && old.x <= area.x &&
                         area.x + area.w <= old.x + shown.width;
    const bool holds_y = old.y >= 0 && old.y <= max_int(0, size.height - shown.height) + EDGE_MARGIN &&
                         old.y <= area.y && area.y + area.h <= old.y + shown.height;

    if (!ui->map_scale || ui->screen == SCREEN_FLOOR || !json_at(scene->legend, LEGEND_TILE_AIM) ||
        scene_event(scene, "floor"))
        return fresh;
    return (Point){holds_x ? old.x : fresh.x, holds_y ? old.y : fresh.y};
}

/* The camera is set for `steady_height`, so that a panel opening below does not shake the map. */
static Point place_camera(const Ui *ui, Size shown, int steady_height, bool centred)
{
    const Size size = scene_size(&ui->scene);
    const Point focus = ui_has_cursor(ui) ? ui->cursor : scene_player(&ui->scene);
    Point camera = aim_camera(ui, (Size){shown.width, steady_height});

    if (focus.y - camera.y >= shown.height - EDGE_MARGIN || hides_an_enemy(&ui->scene, camera.y + shown.height) ||
        (ui->screen == SCREEN_AIM && shown.height < steady_height))
        camera = aim_camera(ui, shown);
    camera = ui_aims_at_tile(ui) ? ui->camera : hold_camera(ui, shown, focus, camera);
    if (ui->screen == SCREEN_AIM)
        camera = follow_aim(ui, camera, shown);
    if (centred && size.width < shown.width)
        camera.x = (size.width - shown.width) / 2;
    if (centred && size.height <= shown.height)
        camera.y = max_int(size.height - shown.height, min_int(0, (size.height - steady_height) / 2));
    return camera;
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
