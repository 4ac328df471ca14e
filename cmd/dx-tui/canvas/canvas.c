#include "dx-tui/canvas/canvas.h"

void canvas_clear(Canvas *canvas, Size size)
{
    canvas->size = size;
    canvas->cells = reallocate(canvas->cells, size_cells(size) * sizeof(Cell));
    for (size_t i = 0; i < size_cells(size); i++)
        canvas->cells[i] = (Cell){.character = ' '};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Cell *canvas_cell(const Canvas *canvas, Point point)
{
    return size_contains(canvas->size, point) ? &canvas->cells[cell_of(canvas->size, point)] : NULL;
}

void canvas_dump(const Canvas *canvas, FILE *file)
{
    for (int y = 0; y < canvas->size.height; y++) {
        const Cell *row = &canvas->cells[cell_of(canvas->size, (Point){0, y})];
        int length = canvas->size.width;

        while (length > 0 && row[length - 1].character == ' ')
            length--;
        for (int x = 0; x < length; x++) {
            if (row[x].character)
                print_character(row[x].character, file);
            if (row[x].accent)
                print_character(row[x].accent, file);
        }
        fputc('\n', file);
    }
}
