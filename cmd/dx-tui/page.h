/* Lines laid out on the canvas: as a table, or as a whole page that scrolls and has a cursor. */
#pragma once

#include "canvas.h"
#include "keys.h"

enum { MIN_WIDTH = 60, MIN_HEIGHT = 18, NO_CURSOR = -1 };

typedef struct {
    Phrase title, footer;
    Lines lines;
    bool from_end; /* it opens at its last row */
} Page;

/* Zeroed, it is where a page opens. */
typedef struct {
    int scroll; /* rows from where it opens */
    int choice; /* among the lines with keys */
    int height;
} PagePosition;

/* Returns the row on which the line of choice `cursor` starts. */
int draw_lines(Pen *pen, const Lines *lines, int cursor);

/* A line across the area, with a title in it. */
void draw_rule(Canvas *canvas, Rect area, const char *title);
void draw_page(Canvas *canvas, const Page *page, PagePosition *position);

static inline bool canvas_is_playable(const Canvas *canvas)
{
    return canvas->size.width >= MIN_WIDTH && canvas->size.height >= MIN_HEIGHT;
}

/* True, after drawing a notice, if the canvas is too small to play on. */
bool draw_too_small(Canvas *canvas);

/* Moves the cursor or scrolls, and gives PRESS_NONE; or else gives the key, with Enter as that of the chosen line. */
int page_press(const Page *page, PagePosition *position, const Keymap *keymap, int key);
