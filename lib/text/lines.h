/* Lines of prose, which the screen wraps in a panel and plain mode prints as they are. */
#pragma once

#include "text/phrase.h"

/* A colour, with any of the marks. */
typedef unsigned Style;
enum { PLAIN, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, FAINT, COLOR_MASK = 7, BOLD = 8, REVERSE = 16, UNDERLINE = 32 };

/* A message that a crowded turn can do without, for the map or the lists round it show as much. */
enum { MINOR = 1 << 12 };

/* How a line is laid out on a screen. These never reach a cell. */
enum {
    HANGING = 64,  /* its further rows are indented */
    CLIPPED = 128, /* it is cut to one row */
    BESIDE = 256,  /* it shares a row with the line before it, if there is room */
    LAYOUT_MASK = HANGING | CLIPPED | BESIDE
};

typedef struct {
    char *text; /* a tab starts the next column of a table */
    Style style;
    int key;    /* that picks this line, or 0 */
    int hotkey; /* what is shown and pressed for it: the same, unless the settings have given that key away */
} Line;

typedef struct {
    Line *list;
    int count, capacity;
} Lines;

void lines_add(Lines *lines, Style style, const char *text);
void lines_add_choice(Lines *lines, int key, Style style, const char *text);

/* A row of a table. The cells end with NULL. */
void lines_add_row(Lines *lines, int key, Style style, ...) __attribute__((sentinel));

/* With a blank line before it, unless it is the first. */
void lines_add_heading(Lines *lines, const char *text);
int lines_count_choices(const Lines *lines);
void lines_free(Lines *lines);

/* Prints the lines in the locale's encoding, with tables as lists. */
void lines_print(const Lines *lines, FILE *file);

/* One line, after `lead`. A terminal of so many `columns`, unless 0, will start no row of it with closing punctuation.
 */
void line_print(const char *lead, const char *text, int columns, FILE *file);
void print_character(int32_t character, FILE *file);
