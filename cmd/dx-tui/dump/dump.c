/* --dump: screens with no terminal. */
#include "base/utf8.h"
#include "cli.h"
#include "dx-tui/dump/formats.h"
#include "dx-tui/modes.h"
#include "dx-tui/ui.h"

/* A picture is of the last screen, and a recording holds what has changed since it. */
static Canvas last;
static Recording recording;

static Display display_of(const App *app)
{
    return (Display){(Theme)app->settings.theme, app->dump_depth};
}

void dump_clear(const App *app, Canvas *canvas)
{
    canvas_clear(canvas, app->dump_size);
    canvas->painted = app->dump_format != DUMP_TEXT && display_is_painted(display_of(app));
    canvas->direct = app->dump_depth == COLORS_DIRECT;
}

static void print_text(const App *app, const Canvas *canvas)
{
    Buffer text = {0};

    ansi_write_screen(canvas, app->dump_format == DUMP_ANSI ? (Display[]){display_of(app)} : NULL, &text);
    for (const char *rest = buffer_text(&text); *rest;)
        print_character(utf8_next(&rest), stdout);
    buffer_free(&text);
}

void dump_print(const App *app, const Canvas *canvas)
{
    Buffer out = {0};

    if (app->dump_format == DUMP_TEXT || app->dump_format == DUMP_ANSI) {
        print_text(app, canvas);
        return;
    }
    if (!last.cells)
        canvas_clear(&last, canvas->size);
    if (app->dump_format == DUMP_CAST)
        cast_write_frame(&recording, &last, canvas, display_of(app), &out);
    memcpy(last.cells, canvas->cells, size_cells(canvas->size) * sizeof(Cell));
    cli_print(&out);
    buffer_free(&out);
}

bool dump_finish(const App *app, Error *error)
{
    Buffer out = {0};

    if (app->dump_format != DUMP_SVG && app->dump_format != DUMP_CAST)
        return true;
    if (!last.cells)
        return fail(error, "there is no state to draw");
    if (app->dump_format == DUMP_SVG)
        svg_write(&last, display_of(app), &out);
    else
        cast_write_end(&recording, last.size, &out);
    cli_print(&out);
    buffer_free(&out);
    canvas_free(&last);
    return true;
}

static void print_screen(const App *app, Ui *ui, Canvas *canvas)
{
    animation_stop(&ui->animation);
    dump_clear(app, canvas);
    ui_draw(ui, canvas);
    dump_print(app, canvas);
    cli_flush();
}

bool run_dump(App *app, Error *error)
{
    Ui *ui = allocate(sizeof *ui);
    Canvas canvas = {0};
    Document state;
    ReadResult result = READ_OK;

    ui->settings = &app->settings;
    ui->first_game = app->first_game;
    while ((result = read_state(app, &state, error)) == READ_OK) {
        ui_take_state(ui, state.root);
        print_screen(app, ui, &canvas);
    }
    for (const char *keys = app->keys; result == READ_END && ui->scene.state && *keys;) {
        ui_press(ui, key_parse(&keys));
        print_screen(app, ui, &canvas);
    }
    canvas_free(&canvas);
    ui_free(ui);
    return result == READ_END;
}
