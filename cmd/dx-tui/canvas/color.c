#include "dx-tui/canvas/color.h"

#include "base/amount.h"

enum { FULL = 255 };

Channels color_channels(Color color)
{
    return (Channels){color >> 16 & FULL, color >> 8 & FULL, color & FULL};
}

Color color_of(Channels channels)
{
    return RGB((int)(between(0, FULL, channels.red) << 16 | between(0, FULL, channels.green) << 8 |
                     between(0, FULL, channels.blue)));
}

int color_luma(Color color)
{
    const Channels of = color_channels(color);

    return (30 * of.red + 59 * of.green + 11 * of.blue) / 100;
}

Color color_scale(Color color, int percent)
{
    return color_mix(NO_COLOR, color, percent);
}

Color color_add(Color a, Color b)
{
    const Channels one = color_channels(a);
    const Channels other = color_channels(b);

    return color_of((Channels){one.red + other.red, one.green + other.green, one.blue + other.blue});
}

Color color_under(Color color, Color light)
{
    const Channels of = color_channels(color);
    const Channels by = color_channels(light);

    return color_of((Channels){of.red * by.red / FULL, of.green * by.green / FULL, of.blue * by.blue / FULL});
}

Color color_mix(Color from, Color to, int percent)
{
    const Channels start = color_channels(from);
    const Channels end = color_channels(to);

    return color_of((Channels){start.red + (end.red - start.red) * percent / 100,
                               start.green + (end.green - start.green) * percent / 100,
                               start.blue + (end.blue - start.blue) * percent / 100});
}
