#include "dx-tui/dump/formats.h"
#include "json/writer.h"

enum { FRAME_MS = 250, LAST_FRAME_MS = 3000, SECOND_MS = 1000 };

#define CLEAR_AND_HIDE_CURSOR "\033[H\033[2J\033[?25l"
#define SHOW_CURSOR "\033[?25h"

static void write_header(Size size, Buffer *out)
{
    put_open(out, '{');
    put_number_field(out, "version", 2);
    put_number_field(out, "width", size.width);
    put_number_field(out, "height", size.height);
    put_text_field(out, "title", "Dungeon Explorer");
    put_end(out);
}

static void write_event(int64_t ms, Buffer *text, Buffer *out)
{
    put_open(out, '[');
    put_decimal(out, ms, SECOND_MS);
    put_text(out, "o");
    put_text(out, buffer_text(text));
    put_close(out, ']');
    out->bytes[out->length - 1] = '\n';
}

static bool cells_are_equal(const Cell *a, const Cell *b)
{
    return a->character == b->character && a->accent == b->accent && cells_look_alike(a, b);
}

/* From the first cell that differs to the last, with the whole of a wide character at either end. */
static void write_changed_cells(const Canvas *before, const Canvas *canvas, int y, Display display, Buffer *text)
{
    const Cell *old = canvas_cell(before, (Point){0, y});
    const Cell *row = canvas_cell(canvas, (Point){0, y});
    int first = 0;
    int end = canvas->size.width;

    while (first < end && cells_are_equal(&old[first], &row[first]))
        first++;
    while (first < end && cells_are_equal(&old[end - 1], &row[end - 1]))
        end--;
    if (first == end)
        return;
    if (first > 0 && !row[first].character)
        first--;
    buffer_format(text, "\033[%d;%dH", y + 1, first + 1);
    ansi_write_cells(row + first, end - first, &display, text);
}

void cast_write_frame(Recording *recording, const Canvas *before, const Canvas *canvas, Display display, Buffer *out)
{
    Buffer text = {0};

    if (recording->frames == 0) {
        write_header(canvas->size, out);
        buffer_add_text(&text, CLEAR_AND_HIDE_CURSOR);
    }
    for (int y = 0; y < canvas->size.height; y++)
        write_changed_cells(before, canvas, y, display, &text);
    write_event(recording->frames++ * FRAME_MS, &text, out);
    buffer_free(&text);
}

void cast_write_end(const Recording *recording, Size size, Buffer *out)
{
    Buffer text = {0};

    buffer_format(&text, "\033[%d;1H" SHOW_CURSOR, size.height);
    write_event((recording->frames - 1) * FRAME_MS + LAST_FRAME_MS, &text, out);
    buffer_free(&text);
}
