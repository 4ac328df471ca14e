/* Arithmetic on colours. NO_COLOR counts as black. */
#pragma once

#include "base/color.h"

typedef struct {
    int red, green, blue;
} Channels;

Channels color_channels(Color color);

/* Each channel is held to 0 to 255. */
Color color_of(Channels channels);

/* From 0 to 255. */
int color_luma(Color color);
Color color_scale(Color color, int percent);
Color color_add(Color a, Color b);

/* As `color` looks in that light. */
Color color_under(Color color, Color light);

/* `percent` of the way from one to the other. */
Color color_mix(Color from, Color to, int percent);
