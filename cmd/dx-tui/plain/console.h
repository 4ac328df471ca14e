/* Typed lines in, and lines of text out, with no cursor movement. */
#pragma once

#include "dx-tui/modes.h"

typedef struct {
    int input, lifeline;
    FILE *output;
    Buffer line;
    char ahead;      /* the byte that was read after a CR to see if it is an LF, and was not; or 0 */
    int write_error; /* the errno of the first write that failed, or 0 */
} Console;

bool console_open(Console *console, const App *app, Error *error);

/* False if some of the output was lost, other than to a closed pipe. */
bool console_close(Console *console, Error *error);

/* Prints the lines, each after its key if it has one, and empties them. */
void console_print(Console *console, Lines *lines);

/* The next line, trimmed; or NULL at the end of input, once the output has failed, or once `lifeline` or `upstream` has
 * ended. */
const char *console_ask(Console *console, int upstream);
