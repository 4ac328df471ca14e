/* A whole page of lines, which scrolls and has a cursor. */
#pragma once

#include "dx-tui/canvas/table.h"
#include "dx-tui/input/hotkeys.h"

enum { MIN_WIDTH = 60, MIN_HEIGHT = 18, LARGE_WIDTH = 110, LARGE_HEIGHT = 30 };

typedef struct {
    Phrase title, footer;
    Lines lines;
    Phrase detail; /* of the chosen line, in a band of its own under the lines */
    int detail_rows;
    bool from_end;    /* it opens at its last row */
    Point inset;      /* moves the lines from the top left */
    int picture_rows; /* left blank over the lines, for the caller to draw in */
} Page;

/* Zeroed, it is where a page opens. */
typedef struct {
    int scroll; /* rows from where it opens */
    int choice; /* among the lines with keys */
    int height;
} PagePosition;

/* A line across the area, with a title in it. */
void draw_rule(Canvas *canvas, Rect area, const char *title);

/* How many rows the lines would leave for a picture. Below 0, they would scroll. */
int page_spare_rows(const Canvas *canvas, const Page *page);
/* If the lines would scroll, each is cut to one row, and the last cell of the chosen one becomes the detail. */
void page_clip_to_fit(const Canvas *canvas, Page *page, int choice);

void draw_page(Canvas *canvas, const Page *page, PagePosition *position);

static inline bool canvas_is_playable(const Canvas *canvas)
{
    return canvas->size.width >= MIN_WIDTH && canvas->size.height >= MIN_HEIGHT;
}

static inline bool canvas_is_large(const Canvas *canvas)
{
    return canvas->size.width >= LARGE_WIDTH && canvas->size.height >= LARGE_HEIGHT;
}

/* True, after drawing a notice, if the canvas is too small to play on. */
bool draw_too_small(Canvas *canvas);

/* What a key did on a page. If it moved the cursor or scrolled, both are PRESS_NONE. */
typedef struct {
    int picked; /* the `key` of the line that it picked */
    int other;  /* the key itself, if the page has no use for it */
} PagePress;

PagePress page_press(const Page *page, PagePosition *position, const Keymap *keymap, int key);
