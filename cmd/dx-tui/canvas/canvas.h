/* A screen in memory. All drawing goes here, so the terminal and --dump show the same thing. */
#pragma once

#include "dx-tui/canvas/symbols.h"
#include "grid/point.h"
#include "text/lines.h"

typedef struct {
    int32_t character; /* 0 in the right half of a wide one */
    int32_t accent;    /* a combining character, or 0 */
    Style style;
    int key; /* what a click here means, or 0 */
} Cell;

typedef struct {
    Size size;
    Cell *cells;
} Canvas;

void canvas_clear(Canvas *canvas, Size size);
void canvas_free(Canvas *canvas);
void canvas_dump(const Canvas *canvas, FILE *file);

/* NULL off the canvas. */
Cell *canvas_cell(const Canvas *canvas, Point point);
