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
