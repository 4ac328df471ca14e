#include "base/utf8.h"
#include "dx-tui/dump/formats.h"

enum { FOREGROUND = 30, BACKGROUND = 40, EXTENDED = 8 };

static void write_color(ColorDepth depth, int layer, int number, Buffer *out)
{
    const Channels of = color_channels(number);

    if (number == DEFAULT_COLOR)
        return;
    if (depth == COLORS_BASIC)
        buffer_format(out, ";%d", layer + number);
    else if (depth == COLORS_INDEXED)
        buffer_format(out, ";%d;5;%d", layer + EXTENDED, number);
    else
        buffer_format(out, ";%d;2;%d;%d;%d", layer + EXTENDED, of.red, of.green, of.blue);
}

static void write_look(Display display, const Cell *cell, Buffer *out)
{
    const ColorPair colors = palette_pair(display, cell);

    buffer_format(out, "\033[0%s%s%s", cell->style & BOLD ? ";1" : "", cell->style & UNDERLINE ? ";4" : "",
                  cell->style & REVERSE ? ";7" : "");
    write_color(display.depth, FOREGROUND, colors.ink, out);
    write_color(display.depth, BACKGROUND, colors.paper, out);
    buffer_add_text(out, (cell->style & COLOR_MASK) == FAINT && colors.ink == DEFAULT_COLOR ? "m\033[2m" : "m");
}

void ansi_write_cells(const Cell *cells, int count, const Display *display, Buffer *out)
{
    for (int x = 0; x < count; x++) {
        if (display && (x == 0 || !cells_look_alike(&cells[x], &cells[x - 1])))
            write_look(*display, &cells[x], out);
        if (cells[x].character)
            utf8_add(out, cells[x].character);
        if (cells[x].accent)
            utf8_add(out, cells[x].accent);
    }
    if (display && count)
        buffer_add_text(out, "\033[0m");
}

void ansi_write_screen(const Canvas *canvas, const Display *display, Buffer *out)
{
    for (int y = 0; y < canvas->size.height; y++) {
        const Cell *row = canvas_cell(canvas, (Point){0, y});
        int length = canvas->size.width;

        while (length > 0 && (display ? cell_is_blank(&row[length - 1]) : row[length - 1].character == ' '))
            length--;
        ansi_write_cells(row, length, display, out);
        buffer_add_char(out, '\n');
    }
}
