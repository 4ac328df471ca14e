#include "dx-tui/terminal/palette.h"

/* In the order of Style's colours. The dark theme keeps to middle tones, which a light background can bear too. */
static const short PALETTES[][2][COLOR_MASK + 1] = {
    [THEME_DARK] = {{-1, 1, 2, 3, 4, 5, 6, -1}, {-1, 196, 34, 172, 33, 170, 37, 244}},
    [THEME_LIGHT] = {{-1, 1, 2, 5, 4, 5, 4, -1}, {-1, 124, 22, 94, 19, 90, 24, 243}},
    [THEME_COLORBLIND] = {{-1, 3, 6, -1, 4, 5, 6, -1}, {-1, 202, 32, 178, 69, 175, 73, 244}},
};

/* xterm's 256 colours end with a cube of 6 by 6 by 6, and a ramp of greys. */
static int rgb_of(int index)
{
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    static const int LEVELS[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    const int cube = index - FIRST_OF_CUBE;

    if (index >= FIRST_GREY)
        return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
    const int rgb = LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];

    /* Some direct-colour entries keep the numbers below 256 for the palette, so a pure blue gets a trace of green. */
    return rgb < 0x100 ? rgb | 0x100 : rgb;
}

int palette_color(Theme theme, ColorDepth depth, Style color)
{
    const int index = theme == THEME_MONO ? DEFAULT_COLOR : PALETTES[theme][depth != COLORS_BASIC][color];

    return depth == COLORS_DIRECT && index != DEFAULT_COLOR ? rgb_of(index) : index;
}
