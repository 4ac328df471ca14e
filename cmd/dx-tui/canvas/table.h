/* Lines laid out as a table, each after its key. */
#pragma once

#include "dx-tui/canvas/pen.h"

enum { NO_CURSOR = -1 };

/* Returns the row on which the line of choice `cursor` starts. */
int draw_lines(Pen *pen, const Lines *lines, int cursor);
