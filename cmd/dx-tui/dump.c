/* --dump: screens as plain text. */
#include "cli.h"
#include "dx-tui/modes.h"
#include "dx-tui/ui.h"

static void print_screen(const App *app, Ui *ui, Canvas *canvas)
{
    animation_stop(&ui->animation);
    canvas_clear(canvas, app->dump_size);
    ui_draw(ui, canvas);
    canvas_dump(canvas, stdout);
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
