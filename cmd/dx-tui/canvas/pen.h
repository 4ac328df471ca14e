/* Text on a canvas, measured in columns. */
#pragma once

#include "dx-tui/canvas/canvas.h"

/* Writes text from left to right and top to bottom in an area. With no canvas, it only measures. */
typedef struct {
    Canvas *canvas;
    Rect area;
    Point at;   /* within the area; a row above or below it is measured but not drawn */
    int indent; /* of the rows after the first */
    int key;
} Pen;

Pen pen_in(Canvas *canvas, Rect area);
void pen_newline(Pen *pen);

/* The rows used so far. */
int pen_rows(const Pen *pen);

/* Starts a new row unless `width` columns fit after a gap, which it otherwise leaves. */
void pen_make_room(Pen *pen, int gap, int width);

/* Wraps between words, or between Chinese characters. */
void pen_write(Pen *pen, Style style, const char *text);

/* What would not fit on this row is cut, and an ellipsis shows that. */
void pen_write_clipped(Pen *pen, Style style, const char *text);

/* Text that is kept on one row if it can be, two columns after what came before. */
void pen_item(Pen *pen, Style style, const char *text);
void pen_repeat(Pen *pen, Style style, int32_t character, int count);

/* A cell of the map, which is one column wide. */
void pen_put_cell(Pen *pen, Cell cell);

/* A gauge of `width` columns, whose shape shows the share as well as its colour does. */
void pen_bar(Pen *pen, Style style, int width, Amount part, Amount whole);
void pen_thin_bar(Pen *pen, Style style, int width, Amount part, Amount whole);

/* In columns. */
int text_width(const char *text);

/* Such a stop has its own space in it, so the next sentence needs none. */
bool ends_in_wide_stop(const char *text);
