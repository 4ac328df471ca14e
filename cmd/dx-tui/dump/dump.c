/* --dump: screens as text. */
#include "cli.h"
#include "dx-tui/modes.h"
#include "dx-tui/ui.h"

enum { FOREGROUND = 30, BACKGROUND = 40, EXTENDED = 8 };

static Display display_of(const App *app)
{
    return (Display){(Theme)app->settings.theme, app->dump_depth};
}

void dump_clear(const App *app, Canvas *canvas)
{
    canvas_clear(canvas, app->dump_size);
    canvas->painted = app->dump_colored && display_is_painted(display_of(app));
}

static void print_color(ColorDepth depth, int layer, int number)
{
    const Channels of = color_channels(number);

    if (number == DEFAULT_COLOR)
        return;
    if (depth == COLORS_BASIC)
        printf(";%d", layer + number);
    else if (depth == COLORS_INDEXED)
        printf(";%d;5;%d", layer + EXTENDED, number);
    else
        printf(";%d;2;%d;%d;%d", layer + EXTENDED, of.red, of.green, of.blue);
}

static void print_look(Display display, const Cell *cell)
{
    const ColorPair colors = palette_pair(display, cell);

    printf("\033[0%s%s%s", cell->style & BOLD ? ";1" : "", cell->style & UNDERLINE ? ";4" : "",
           cell->style & REVERSE ? ";7" : "");
    print_color(display.depth, FOREGROUND, colors.ink);
    print_color(display.depth, BACKGROUND, colors.paper);
    fputs((cell->style & COLOR_MASK) == FAINT && colors.ink == DEFAULT_COLOR ? "m\033[2m" : "m", stdout);
}

static void print_row(const App *app, const Cell *row, int length)
{
    while (length > 0 && (app->dump_colored ? cell_is_blank(&row[length - 1]) : row[length - 1].character == ' '))
        length--;
    for (int x = 0; x < length; x++) {
        if (app->dump_colored && (x == 0 || !cells_look_alike(&row[x], &row[x - 1])))
            print_look(display_of(app), &row[x]);
        if (row[x].character)
            print_character(row[x].character, stdout);
        if (row[x].accent)
            print_character(row[x].accent, stdout);
    }
    fputs(app->dump_colored && length ? "\033[0m\n" : "\n", stdout);
}

void dump_print(const App *app, const Canvas *canvas)
{
    for (int y = 0; y < canvas->size.height; y++)
        print_row(app, canvas_cell(canvas, (Point){0, y}), canvas->size.width);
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
