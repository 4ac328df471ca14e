#include "dx-tui/map/window.h"

enum { EDGE_MARGIN = 2 };

static Cell *cell_at(const Window *window, Point point)
{
    const Point at = {window->area.x + point.x - window->camera.x, window->area.y + point.y - window->camera.y};

    return rect_contains(window->area, at) ? canvas_cell(window->canvas, at) : NULL;
}

void plot(const Window *window, Point point, int32_t glyph, Style style)
{
    Cell *cell = cell_at(window, point);

    if (cell)
        *cell = (Cell){.character = glyph ? glyph : cell->character, .style = style};
}

/* Moves a camera just far enough to show `point`, with a margin. */
static int include(int camera, int shown, int point, int margin)
{
    return (int)between(point + margin - shown + 1, point - margin, camera);
}

/* The nearest enemy is kept in the picture, if the player can be too. */
static Point aim_camera(const Ui *ui, Size shown)
{
    const Size size = scene_size(&ui->scene);
    const bool has_cursor = ui_has_cursor(ui);
    const Point focus = has_cursor ? ui->cursor : scene_player(&ui->scene);
    const json_t *enemy = has_cursor ? NULL : scene_nearest_enemy(&ui->scene);
    const Point other = enemy ? json_point(enemy) : focus;
    const int x =
        include(include(focus.x - shown.width / 2, shown.width, other.x, 0), shown.width, focus.x, EDGE_MARGIN);
    const int y = include(include(focus.y - shown.height / 2, shown.height, other.y, 0), shown.height, focus.y,
                          min_int(EDGE_MARGIN, (shown.height - 1) / 2));

    return (Point){(int)between(0, max_int(0, size.width - shown.width), x),
                   (int)between(0, max_int(0, size.height - shown.height), y)};
}

/* While a tile is picked, the map moves no more than it must, so that a second click lands where the first did. */
static Point follow_cursor(const Ui *ui, Size shown)
{
    const Point player = scene_player(&ui->scene);

    return (Point){
        max_int(0, include(include(ui->camera.x, shown.width, player.x, 0), shown.width, ui->cursor.x, 0)),
        max_int(0, include(include(ui->camera.y, shown.height, player.y, 0), shown.height, ui->cursor.y, 0))};
}

int32_t tile_symbol(char tile, bool lit)
{
    if (tile == TILE_WALL)
        return symbol(lit ? L'▒' : L'░', tile);
    return tile == TILE_GROUND && lit ? symbol(L'·', tile) : tile;
}

static void draw_tile(const Scene *scene, const Window *window, Point point)
{
    const char tile = grounds_glyph(&scene->grounds, scene_tile(scene, point));
    const bool lit = scene_is_lit(scene, point);
    const Style color = entry_style(scene_tile_entry(scene, point));
    const Style plain = tile == TILE_WALL ? color : BOLD | (scene_is_safe(scene, point) ? GREEN : color);

    if (tile == TILE_WALL || tile == TILE_GROUND)
        plot(window, point, tile_symbol(tile, lit), lit ? plain : FAINT);
    else if (tile != TILE_UNSEEN)
        plot(window, point, tile, color | (lit ? BOLD : 0));
}

static void draw_things(const Scene *scene, const Window *window, const char *list)
{
    const json_t *thing = NULL;

    JSON_EACH (thing, json_at(scene->state, list)) {
        const char *kind = json_text(thing, "kind");
        plot(window, json_point(thing), legend_glyph(scene->legend, list, kind),
             entry_style(legend_entry(scene->legend, list, kind)) |
                 (scene_is_lit(scene, json_point(thing)) ? BOLD : 0));
    }
}

static void draw_monsters(const Scene *scene, const Window *window)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        plot(window, json_point(enemy), legend_glyph(scene->legend, "enemies", json_text(enemy, "kind")),
             monster_style(scene, enemy));
}

static void draw_sprites(const Animation *animation, const Window *window)
{
    for (int i = 0; i < animation->count && animation_is_running(animation); i++) {
        const Sprite *sprite = &animation->sprites[i];
        if (sprite->first <= animation->frame && animation->frame <= sprite->last)
            plot(window, sprite->at, sprite->glyph, sprite->style);
    }
}

/* The camera is set for `steady_height`, so that a panel opening below does not shake the map. */
void draw_map(Ui *ui, Canvas *canvas, Rect area, int steady_height)
{
    const Scene *scene = &ui->scene;
    const Size size = scene_size(scene);
    const Point focus = ui_has_cursor(ui) ? ui->cursor : scene_player(scene);
    Window window = {canvas, area, aim_camera(ui, (Size){area.w, steady_height})};

    if (ui_aims_at_tile(ui))
        window.camera = follow_cursor(ui, (Size){area.w, area.h});
    else if (focus.y - window.camera.y >= area.h - EDGE_MARGIN || (ui->screen == SCREEN_AIM && area.h < steady_height))
        window.camera = aim_camera(ui, (Size){area.w, area.h});
    ui->map_area = area;
    ui->camera = window.camera;
    for (int y = window.camera.y; y < min_int(size.height, window.camera.y + area.h); y++)
        for (int x = window.camera.x; x < min_int(size.width, window.camera.x + area.w); x++)
            draw_tile(scene, &window, (Point){x, y});
    draw_things(scene, &window, "items");
    draw_things(scene, &window, "hazards");
    draw_monsters(scene, &window);
    plot(&window, scene_player(scene), '@', BOLD | REVERSE);
    if (ui_aims_at_tile(ui))
        draw_reach(ui, &window);
    draw_intents(scene, &window);
    if (ui->screen == SCREEN_AIM)
        draw_aim(ui, &window);
    draw_sprites(&ui->animation, &window);
    if (ui->screen == SCREEN_LOOK)
        plot(&window, ui->cursor, 0, CURSOR_STYLE);
}
