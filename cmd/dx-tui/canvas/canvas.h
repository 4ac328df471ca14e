/* A screen in memory. All drawing goes here, so the terminal and --dump show the same thing. */
#pragma once

#include "dx-tui/canvas/color.h"
#include "dx-tui/canvas/symbols.h"
#include "grid/point.h"
#include "text/lines.h"

typedef struct {
    int32_t character; /* 0 in the right half of a wide one */
    int32_t accent;    /* a combining character, or 0 */
    Style style;
    int key; /* what a click here means, or 0 */

    /* Only on a painted canvas. Without ink its style's colour serves, and without paper the terminal's own. */
    Color ink, paper;
} Cell;

typedef struct {
    Size size;
    Cell *cells;
    bool painted; /* whatever shows it has the colours for ink and paper; if not, no cell has them */
    bool direct;  /* and it has every colour, and not only 256 */
} Canvas;

void canvas_clear(Canvas *canvas, Size size);
void canvas_free(Canvas *canvas);

/* NULL off the canvas. */
Cell *canvas_cell(const Canvas *canvas, Point point);

static inline bool cell_is_blank(const Cell *cell)
{
    return cell->character == ' ' && !cell->paper && !(cell->style & (REVERSE | UNDERLINE));
}

static inline bool cells_look_alike(const Cell *a, const Cell *b)
{
    return a->style == b->style && a->ink == b->ink && a->paper == b->paper;
}
