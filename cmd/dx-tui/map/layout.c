/* The layout of the game screen. Each band takes the rows that its text needs, and the map has the rest. */
#include "dx-tui/input/input_method.h"
#include "dx-tui/ui.h"
#include "text/incoming.h"

enum {
    SIDEBAR_WIDTH = 24,
    ROOMY_SIDEBAR_WIDTH = 28,
    MAX_SIDEBAR_WIDTH = 34,
    BUILD_WIDTH = 22,
    BEYOND_SIGHT = 3,
    LOG_ROWS = 3,
    MAX_NEWS_ROWS = 7,
    MAX_LOG_ROWS = 12,
    LOG_MESSAGES = 60,
    LEAST_MAP_ROWS = 3,
    PICKING_MAP_ROWS = 9,
    LEAST_LOOK_ROWS = 9,
    USUAL_SKILL_ROWS = 3,
    USUAL_MAP_ROWS = 26,
    MOST_MAP_ROWS = 30,
};

/* The widths of the map and of what stands either side of it. */
typedef struct {
    int build, map, sidebar;
    int scale; /* columns to a tile */
} Columns;

/* In a game of position, a square tile near by is worth more than a narrow one far off. */
static int least_view(const Ui *ui)
{
    const int floor = scene_size(&ui->scene).width;
    const int sight = json_int(ui->scene.state, "player.sight");

    if (ui->screen == SCREEN_FLOOR || !json_at(ui->scene.legend, LEGEND_TILE_AIM) || sight <= 0)
        return floor;
    return min_int(floor, 2 * (min_int(sight, MAX_SIDE) + BEYOND_SIGHT) + 1);
}

/* The view comes first. What it leaves goes to square tiles, then the sidebar, then the build. */
static Columns share_columns(const Ui *ui, const Canvas *canvas)
{
    const int width = canvas->size.width;
    const int floor = scene_size(&ui->scene).width;
    const int view = 2 * floor + 1 + SIDEBAR_WIDTH <= width ? floor : least_view(ui);
    const bool large = canvas_is_large(canvas);
    const int scale = canvas->painted && ui_may_spread_map(ui, canvas) && 2 * view + 1 + SIDEBAR_WIDTH <= width ? 2 : 1;
    const int spare = width - (scale == 2 ? 2 * view : floor) - 1;
    const int build = large && spare > ROOMY_SIDEBAR_WIDTH + BUILD_WIDTH ? BUILD_WIDTH + 1 : 0;
    const int sidebar =
        (int)between(SIDEBAR_WIDTH, min_int(MAX_SIDEBAR_WIDTH, max_int(SIDEBAR_WIDTH, width * 2 / 5)), spare - build);

    return (Columns){build, width - build - sidebar - 1, sidebar, scale};
}

static int rows_of(void (*draw)(const Ui *ui, Pen *pen), const Ui *ui, int width)
{
    Pen pen = pen_in(NULL, (Rect){0, 0, width, 0});

    draw(ui, &pen);
    return pen_rows(&pen);
}

/* Each batch starts a row, so no more batches can show than the log ever has rows. */
static int first_shown(const Log *log)
{
    return max_int(log_start_of_last(log, MAX_LOG_ROWS), log->count - LOG_MESSAGES);
}

/* How the newest messages are set: each whole on a row, run on, or run on without the minor ones. */
typedef enum { SET_WHOLE, SET_RUN_ON, SET_ABRIDGED } Setting;

/* Returns the rows that the newest messages take. */
static int write_log(const Ui *ui, Setting setting, Pen *pen)
{
    const Log *log = &ui->log;
    Canvas *canvas = pen->canvas;
    int newest_row = -1;
    int left_out = 0;
    int gap = 0;

    for (int i = first_shown(log); i < log->count; i++) {
        const Message *message = &log->messages[i];
        const bool newest = message->batch == log->batch;
        const Phrase text = log_text(message);
        const int width = text_width(text.text);

        if (pen->at.x > 0 && message->batch != log->messages[i - 1].batch)
            pen_newline(pen);
        if (newest && setting == SET_ABRIDGED && message->style & MINOR) {
            left_out++;
            continue;
        }
        pen_make_room(pen, gap, (setting != SET_WHOLE && newest) || width > pen->area.w ? 1 : width);
        gap = ends_in_wide_stop(text.text) ? 0 : 1;
        newest_row = newest && newest_row < 0 ? pen->at.y : newest_row;
        /* An old message that has lost its start would only puzzle. */
        pen->canvas = newest || pen->at.y >= 0 ? canvas : NULL;
        pen_write(pen, newest ? message->style & ~(Style)MINOR : FAINT, text.text);
    }
    if (left_out) {
        pen->canvas = canvas;
        pen_make_room(pen, 1, 1);
        newest_row = newest_row < 0 ? pen->at.y : newest_row;
        pen_write(pen, FAINT,
                  phrase_with(_("[{key}] {count} more"), "key", keymap_key(&ui->settings->keymap, DO_LOG).text, "count",
                              numeral(left_out).text, NULL)
                      .text);
    }
    return newest_row < 0 ? 0 : pen_rows(pen) - newest_row;
}

/* Draws the log's last rows above `bottom`, and returns how many. */
static int draw_log(const Ui *ui, Canvas *canvas, int bottom, int default_rows, int most_rows)
{
    Pen pen = pen_in(NULL, (Rect){0, 0, canvas->size.width, 0});
    Setting setting = SET_WHOLE;
    int newest = write_log(ui, setting, &pen);

    while (newest > default_rows && setting != SET_ABRIDGED) {
        pen = pen_in(NULL, pen.area);
        newest = write_log(ui, ++setting, &pen);
    }
    newest = min_int(MAX_NEWS_ROWS, newest);
    const int rows = max_int(1, min_int(most_rows, max_int(default_rows, newest)));
    const int hidden = max_int(0, pen_rows(&pen) - rows);

    pen = pen_in(canvas, (Rect){0, bottom - rows, canvas->size.width, rows});
    pen.at.y = -hidden;
    write_log(ui, setting, &pen);
    return rows;
}

static void draw_footer(const Ui *ui, Canvas *canvas, const char *footer)
{
    Pen pen = pen_in(canvas, (Rect){0, canvas->size.height - 1, canvas->size.width, 1});

    if (ui->banner.text[0] && ui->screen == SCREEN_PLAY)
        pen_write(&pen, REVERSE, ui->banner.text);
    else if (ui->key_dropped)
        pen_write(
            &pen, YELLOW,
            phrase_with(_("Danger: {cause}! Keys typed ahead were dropped."), "cause", ui->danger.text, NULL).text);
    else if (*footer)
        pen_write(&pen, CYAN, footer);
    else
        draw_keys(ui, &pen);
}

static int rows_of_panel(const Page *panel, int width)
{
    Pen pen = pen_in(NULL, (Rect){1, 0, width - 1, 0});

    draw_lines(&pen, &panel->lines, NO_CURSOR);
    return pen_rows(&pen) + 1;
}

static void draw_panel(const Ui *ui, Canvas *canvas, const Page *panel, Rect area)
{
    const bool is_cut = ui->screen == SCREEN_LOOK && rows_of_panel(panel, area.w) > area.h;
    Pen pen = pen_in(canvas, (Rect){1, area.y + 1, area.w - 1, area.h - 1 - is_cut});

    draw_rule(canvas, area, panel->title.text);
    draw_lines(&pen, &panel->lines, NO_CURSOR);
    pen = pen_in(canvas, (Rect){1, area.y + area.h - 1, area.w - 1, 1});
    if (is_cut)
        pen_write(&pen, CYAN,
                  phrase_with(_("... [{key}] tells the rest"), "key",
                              keymap_key(&ui->settings->keymap, DO_REFERENCE).text, NULL)
                      .text);
}

/* The line over the log tells what staying put would cost, or the act that is being aimed. */
static void draw_divider(const Ui *ui, Canvas *canvas, int row)
{
    enum { INSET = 2, PADDING = 2 };
    const Scene *scene = &ui->scene;
    const int width = canvas->size.width;
    const char *note = scene_is_nonstandard(scene) ? _("not standard") : "";
    const int room = width - (*note ? text_width(note) + PADDING + 2 * INSET : 0);
    const bool is_after = ui->screen == SCREEN_AIM && json_at(scene->state, "preview.damage_after");
    const Amount damage = is_after ? json_amount(scene->state, "preview.damage_after") : incoming_damage(scene);
    Phrase incoming = is_after ? describe_harm_after(scene) : describe_incoming(scene, false);
    Pen pen = pen_in(canvas, (Rect){INSET, row, room - INSET, 1});

    if (!is_after && INSET + PADDING + text_width(incoming.text) > room)
        incoming = describe_incoming(scene, true);
    draw_rule(canvas, (Rect){0, row, width, 1}, "");
    if (*note)
        draw_rule(canvas, (Rect){room, row, width - room, 1}, note);
    if (incoming.text[0])
        pen_write_clipped(&pen, (damage ? RED : GREEN) | BOLD | (harm_is_deadly(scene, damage) ? REVERSE : 0),
                          phrase_with(" {text} ", "text", incoming.text, NULL).text);
}

static void draw_middle(Ui *ui, Canvas *canvas, int top, int rows, int steady_height)
{
    const Columns columns = share_columns(ui, canvas);
    Pen pen = pen_in(canvas, (Rect){canvas->size.width - columns.sidebar, top, columns.sidebar, rows});

    draw_map(ui, canvas, (Rect){columns.build, top, columns.map, rows}, steady_height, columns.scale);
    draw_sidebar(&ui->scene, &pen);
    if (columns.build)
        pen = pen_in(canvas, (Rect){0, top + 1, BUILD_WIDTH, rows - 1});
    if (canvas_is_large(canvas))
        draw_build(&ui->scene, &pen);
}

/* Offers are told in full where that leaves some of the map, else in their authors' words alone, and wares at worst in
 * a row each. */
static bool make_panel_to_fit(Ui *ui, Size room, Page *panel)
{
    ui->brief_offers = false;
    const bool has_panel = ui_make_panel(ui, panel);

    if (!ui_shows_offers(ui) || rows_of_panel(panel, room.width) <= room.height)
        return has_panel;
    ui->brief_offers = true;
    lines_free(&panel->lines);
    ui_make_panel(ui, panel);
    if (!scene_mode_is(&ui->scene, "choose") && rows_of_panel(panel, room.width) > room.height + LEAST_MAP_ROWS)
        for (int i = 0; i < panel->lines.count; i++)
            panel->lines.list[i].style |= CLIPPED;
    return true;
}

/* The story of an outcome gives way to the map, and the warnings round it do not. */
static void fit_aim_panel(Page *panel, Size room)
{
    for (int i = 0; i < panel->lines.count && rows_of_panel(panel, room.width) > room.height; i++)
        if (panel->lines.list[i].style == CYAN)
            panel->lines.list[i].style |= CLIPPED;
}

/* The figures go at the top, and the other bands are stacked from the bottom up. */
static void draw_play(Ui *ui, Canvas *canvas)
{
    const int width = canvas->size.width;
    Page panel = {0};
    Pen pen = pen_in(canvas, (Rect){0, 0, width, canvas->size.height});

    draw_figures(ui, &pen);
    const int top = pen_rows(&pen);
    const bool has_panel = make_panel_to_fit(ui, (Size){width, canvas->size.height - top - 2 * LEAST_MAP_ROWS}, &panel);
    const int map_rows = (int)between(USUAL_MAP_ROWS, MOST_MAP_ROWS, scene_size(&ui->scene).height);
    const int wanted_skill_rows = rows_of(draw_skills, ui, width);
    const int default_log = (int)between(LOG_ROWS, MAX_LOG_ROWS, canvas->size.height - top - map_rows - 4);
    int bottom = canvas->size.height - 1;
    const int steady_height = bottom - default_log - 1 - top;
    /* While a tile is picked the map matters more than the log, and a long description has the reference. */
    const bool picks_tile = ui->screen == SCREEN_LOOK || ui_aims_at_tile(ui);
    const bool keeps_map = ui->screen == SCREEN_LOOK && wanted_skill_rows <= USUAL_SKILL_ROWS;
    const int aimed_rows = ui->screen == SCREEN_AIM ? ui_aimed_area(ui).h : 0;

    if (aimed_rows)
        fit_aim_panel(&panel, (Size){width, bottom - top - aimed_rows - 2});
    const int most_panel_rows =
        keeps_map ? max_int(LEAST_LOOK_ROWS, bottom - top - wanted_skill_rows - 2 - PICKING_MAP_ROWS) : bottom;
    const int panel_rows =
        has_panel ? min_int(min_int(rows_of_panel(&panel, width), most_panel_rows), bottom - top - 2) : 0;
    /* Where not all fits, what the player has just asked for comes before the effects and the skills. */
    const bool crowded = has_panel && wanted_skill_rows > bottom - top - panel_rows - 2 - aimed_rows;
    const int skill_rows = crowded ? 0 : wanted_skill_rows;

    draw_footer(ui, canvas, panel.footer.text);
    /* A long log gives up its rows to a panel before the map does. */
    bottom -= draw_log(ui, canvas, bottom, max_int(LOG_ROWS, default_log - panel_rows),
                       bottom - top - skill_rows - panel_rows -
                           max_int(aimed_rows, picks_tile ? PICKING_MAP_ROWS : LEAST_MAP_ROWS) - 1) +
              1;
    draw_divider(ui, canvas, bottom);
    bottom -= panel_rows;
    if (has_panel)
        draw_panel(ui, canvas, &panel, (Rect){0, bottom, width, panel_rows});
    bottom -= skill_rows;
    pen = pen_in(canvas, (Rect){0, bottom, width, skill_rows});
    draw_skills(ui, &pen);
    draw_middle(ui, canvas, top, bottom - top, steady_height);
    lines_free(&panel.lines);
}

void ui_draw(Ui *ui, Canvas *canvas)
{
    ui->map_area = (Rect){0};
    if (draw_too_small(canvas))
        return;
    if (ui->screen >= SCREEN_HELP) {
        Page page = {0};
        ui_make_page(ui, &page);
        if (ui->screen == SCREEN_PACK)
            page_clip_to_fit(canvas, &page, ui->position.choice);
        draw_page(canvas, &page, &ui->position);
        lines_free(&page.lines);
    } else if (ui->screen == SCREEN_REFERENCE) {
        draw_browser(&ui->browser, canvas);
    } else if (ui->screen == SCREEN_LAST_STEPS) {
        draw_last_steps(ui, canvas);
    } else if (ui_shows_ending(ui)) {
        draw_ending(ui, canvas, share_columns(ui, canvas).scale);
    } else if (ui->screen == SCREEN_FLOOR) {
        const Rect area = {0, 0, canvas->size.width, canvas->size.height - 1};
        draw_map(ui, canvas, area, area.h, share_columns(ui, canvas).scale);
        draw_footer(ui, canvas, scene_phrase(&ui->scene, _("Floor {floor}. A direction scrolls, Esc closes")).text);
    } else {
        draw_play(ui, canvas);
    }
    if (ui->input_method)
        draw_input_method_hint(canvas);
}
