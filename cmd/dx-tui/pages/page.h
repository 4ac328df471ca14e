/* A whole page of lines, which scrolls and has a cursor. */
#pragma once

#include "dx-tui/canvas/table.h"
#include "dx-tui/input/keys.h"

enum { MIN_WIDTH = 60, MIN_HEIGHT = 18 };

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
