/* Figures of damage. They are text, so they are laid out in columns and not in tiles. */
#include "dx-tui/canvas/pen.h"
#include "dx-tui/map/window.h"

enum { MOST_COLUMNS = 5 };

/* A figure hides nobody and no mark, and does not run into another. */
static bool has_room(const Ui *ui, Rect place, const Rect *taken, int count)
{
    for (Point at = {place.x, place.y}; at.x < place.x + place.w; at.x++) {
        const Point tile = ui_tile_under(ui, at);
        if (!rect_contains(ui->map_area, at) || point_equal(tile, scene_player(&ui->scene)) ||
            scene_thing_at(&ui->scene, LAYER_ENEMIES, tile) || scene_thing_at(&ui->scene, LAYER_THREATS, tile))
            return false;
    }
    for (int i = 0; i < count; i++)
        if (taken[i].y == place.y && taken[i].x <= place.x + place.w && place.x <= taken[i].x + taken[i].w)
            return false;
    return true;
}

void draw_popups(const Ui *ui, Canvas *canvas)
{
    const Animation *animation = &ui->animation;
    Rect taken[MAX_POPUPS];
    int count = 0;

    for (int i = 0; i < animation->popup_count && animation_is_running(animation); i++) {
        const Popup *popup = &animation->popups[i];
        const Phrase text = numeral(-popup->damage);
        const int width = text_width(text.text);
        const Point at = {ui->map_area.x + (popup->at.x - ui->camera.x) * ui->map_scale,
                          ui->map_area.y + popup->at.y - ui->camera.y};
        const Rect places[] = {{at.x - width / 2, at.y - 1, width, 1},
                               {at.x - width / 2, at.y + 1, width, 1},
                               {at.x + ui->map_scale, at.y, width, 1},
                               {at.x - width, at.y, width, 1}};
        int place = 0;
        while (place < COUNT_OF(places) && !has_room(ui, places[place], taken, count))
            place++;
        if (place == COUNT_OF(places) || width > MOST_COLUMNS)
            continue;
        taken[count++] = places[place];
        Pen pen = pen_in(canvas, places[place]);
        if (popup->first <= animation->frame && animation->frame <= popup->last)
            pen_write(&pen, (point_equal(popup->at, scene_player(&ui->scene)) ? RED : YELLOW) | BOLD, text.text);
    }
}
