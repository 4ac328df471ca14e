/* The colours of each theme, as a terminal numbers them. */
#pragma once

#include "dx-tui/canvas/canvas.h"
#include "dx-tui/settings.h"

#define COLOR_DEPTHS(X) X(COLORS_BASIC, "16") X(COLORS_INDEXED, "256") X(COLORS_DIRECT, "direct")
typedef enum { COLOR_DEPTHS(AS_ENUM) } ColorDepth;
extern const char *const COLOR_DEPTH_NAMES[];

enum { DEFAULT_COLOR = -1 };

typedef struct {
    Theme theme;
    ColorDepth depth;
} Display;

typedef struct {
    int ink, paper;
} ColorPair;

static inline bool display_is_painted(Display display)
{
    return display.theme != THEME_MONO && display.depth != COLORS_BASIC;
}

/* What a colour of palette_pair() looks like on xterm. */
Color palette_color(ColorDepth depth, int number);

ColorPair palette_pair(Display display, const Cell *cell);
