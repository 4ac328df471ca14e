/* How things look on a terminal with many colours. None of it is hashed, and play never reads it. */
#pragma once

#include "base/color.h"

enum { MOST_GLOW_RADIUS = 8, DEFAULT_GLOW_RADIUS = 2 };

typedef struct {
    Color foreground, background, glow;
    int glow_radius;
} Paint;

typedef struct {
    int from, to, every;
    Paint wall, ground;
    Color light, memory;
} Palette;
