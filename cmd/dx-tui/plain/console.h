/* Typed lines in, and lines of text out, with no cursor movement. */
#pragma once

#include "dx-tui/modes.h"

typedef struct {
    int input, lifeline;
    FILE *output;
    Buffer line;
} Console;

bool console_open(Console *console, const App *app, Error *error);
void console_close(Console *console);

/* Prints the lines, each after its key if it has one, and empties them. */
void console_print(Console *console, Lines *lines);

/* The next line, trimmed; or NULL at the end of input, or once `lifeline` or `upstream` has ended. */
const char *console_ask(Console *console, int upstream);
