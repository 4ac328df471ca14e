/* The colours of each theme, as a terminal numbers them. */
#pragma once

#include "dx-tui/settings.h"

typedef enum { COLORS_BASIC, COLORS_INDEXED, COLORS_DIRECT } ColorDepth;

enum { DEFAULT_COLOR = -1 };

int palette_color(Theme theme, ColorDepth depth, Style color);
