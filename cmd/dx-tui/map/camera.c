#include "dx-tui/map/camera.h"

#include "text/monsters.h"

enum { EDGE_MARGIN = 2, ROOM_TO_WALK = 4 };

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
static Point aim_camera(const Ui *ui, Size shown, Point focus)
{
    const Size size = scene_size(&ui->scene);
    const json_t *nearest = ui_has_cursor(ui) ? NULL : scene_nearest_enemy(&ui->scene);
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

/* The player and the threats, or the cursor alone, with some room to go on in. */
static Rect area_to_keep_in_view(const Ui *ui, Point focus)
{
    const int room = ui->screen == SCREEN_PLAY ? ROOM_TO_WALK : EDGE_MARGIN;
    const Size size = scene_size(&ui->scene);
    const json_t *enemy = NULL;
    Rect area = widened_to((Rect){max_int(0, focus.x - room), max_int(0, focus.y - room), 1, 1},
                           (Point){min_int(size.width - 1, focus.x + room), min_int(size.height - 1, focus.y + room)});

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

Point place_camera(const Ui *ui, Size shown, int steady_height, bool centred)
{
    const Size size = scene_size(&ui->scene);
    const Point focus = ui_has_cursor(ui) ? ui->cursor : scene_player(&ui->scene);
    Point camera = aim_camera(ui, (Size){shown.width, steady_height}, focus);

    if (focus.y - camera.y >= shown.height - EDGE_MARGIN || hides_an_enemy(&ui->scene, camera.y + shown.height) ||
        (ui->screen == SCREEN_AIM && shown.height < steady_height))
        camera = aim_camera(ui, shown, focus);
    camera = ui_aims_at_tile(ui) ? ui->camera : hold_camera(ui, shown, focus, camera);
    if (ui->screen == SCREEN_AIM)
        camera = follow_aim(ui, camera, shown);
    if (centred && size.width < shown.width)
        camera.x = (size.width - shown.width) / 2;
    if (centred && size.height <= shown.height)
        camera.y = max_int(size.height - shown.height, min_int(0, (size.height - steady_height) / 2));
    return camera;
}
