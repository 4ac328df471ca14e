#include "dx-tui/terminal/palette.h"

const char *const COLOR_DEPTH_NAMES[] = {COLOR_DEPTHS(AS_NAME) NULL};

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, INDEXED_COLORS = 256, REMEMBERED_COLORS = 4093 };

/* On light paper an ink is at least so much darker, unless it was meant to be close to its paper. */
enum { LIGHT_CONTRAST = 120, FAINT_CONTRAST = 70, PALING = 25 };

/* In the order of Style's colours. The dark theme keeps to middle tones, which a light background can bear too. */
static const short PALETTES[][2][COLOR_MASK + 1] = {
    [THEME_DARK] = {{-1, 1, 2, 3, 4, 5, 6, -1}, {-1, 196, 34, 172, 33, 170, 37, 244}},
    [THEME_LIGHT] = {{-1, 1, 2, 5, 4, 5, 4, -1}, {-1, 124, 22, 94, 19, 90, 24, 243}},
    [THEME_COLORBLIND] = {{-1, 3, 6, -1, 4, 5, 6, -1}, {-1, 202, 32, 178, 69, 175, 73, 244}},
};

/* The same on the map's own dark paper, where they can be brighter. */
static const Color INKS[COLOR_MASK + 1] = {RGB(0xeeeeee), RGB(0xff5f5f), RGB(0x5fd75f), RGB(0xffd75f),
                                           RGB(0x5fafff), RGB(0xff87ff), RGB(0x5fd7d7), RGB(0x9e9e9e)};

/* xterm's 256 colours end with a cube of 6 by 6 by 6, and a ramp of greys. */
static Color color_of_index(int index)
{
    static const int LEVELS[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    const int cube = index - FIRST_OF_CUBE;

    if (index >= FIRST_GREY)
        return RGB((8 + 10 * (index - FIRST_GREY)) * 0x010101);
    return RGB(LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6]);
}

Color palette_color(ColorDepth depth, int number)
{
    static const Color BASIC[] = {RGB(0x000000), RGB(0xcd0000), RGB(0x00cd00), RGB(0xcdcd00),
                                  RGB(0x0000ee), RGB(0xcd00cd), RGB(0x00cdcd), RGB(0xe5e5e5)};

    if (depth == COLORS_DIRECT)
        return RGB(number);
    return number < COUNT_OF(BASIC) ? BASIC[number] : color_of_index(number);
}

/* Its place on the colour wheel, where grey is the centre. */
static Point chroma_of(Color color)
{
    const Channels of = color_channels(color);

    return (Point){(of.red - of.green) * 7 / 8, (of.red + of.green) / 2 - of.blue};
}

/*
 * The cube has no dark tints, and by plain distance most of a lit map would turn grey or change hue from one tile to
 * the next. So a wrong hue costs much, and a hue that is only too strong costs little.
 */
static int difference(Color wanted, Color offered)
{
    const Point a = chroma_of(wanted);
    const Point b = chroma_of(offered);
    const int luma = color_luma(wanted) - color_luma(offered);
    const int strength = a.x * a.x + a.y * a.y;
    const int chroma = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
    const int across = a.x * b.y - a.y * b.x;
    const int hue = strength ? (int)((int64_t)across * across / strength) : 0;
    const bool stronger = a.x * b.x + a.y * b.y > strength && strength > 0;

    return 3 * luma * luma + 3 * hue + (stronger ? chroma / 2 : 2 * chroma);
}

static int nearest_index(Color color)
{
    static struct {
        Color color;
        int index;
    } remembered[REMEMBERED_COLORS];
    const int place = color % REMEMBERED_COLORS;

    if (remembered[place].color == color)
        return remembered[place].index;
    int best = FIRST_OF_CUBE;
    int least = difference(color, color_of_index(best));

    for (int index = best + 1; index < INDEXED_COLORS; index++) {
        const int apart = difference(color, color_of_index(index));
        if (apart < least) {
            best = index;
            least = apart;
        }
    }
    remembered[place].color = color;
    remembered[place].index = best;
    return best;
}

static int number_of(ColorDepth depth, Color color)
{
    const int rgb = color % COLOR_GIVEN;

    if (depth != COLORS_DIRECT)
        return nearest_index(color);
    /* Some direct-colour entries keep the numbers below 256 for the palette, so a pure blue gets a trace of green. */
    return rgb < INDEXED_COLORS ? rgb | 0x100 : rgb;
}

/* The same hue, as light as it was dark. */
static Color turned_over(Color color)
{
    const Channels of = color_channels(color);
    const int shift = 255 - max_int(of.red, max_int(of.green, of.blue)) - min_int(of.red, min_int(of.green, of.blue));

    return color_of((Channels){of.red + shift, of.green + shift, of.blue + shift});
}

/* Greens lean to blue, which those who confuse red and green can tell from both. */
static Color without_green(Color color)
{
    const Channels of = color_channels(color);
    const int greenness = max_int(0, of.green - max_int(of.red, of.blue));

    return color_of((Channels){of.red, of.green - greenness / 4, of.blue + greenness});
}

static ColorPair painted_pair(Display display, const Cell *cell)
{
    Color ink = cell->ink ? cell->ink : INKS[cell->style & COLOR_MASK];
    Color paper = cell->paper;

    if (display.theme == THEME_LIGHT) {
        const bool stands_out = color_luma(ink) - color_luma(paper) > FAINT_CONTRAST;

        ink = turned_over(ink);
        paper = color_mix(turned_over(paper), RGB(0xffffff), PALING);
        const int brightest = max_int(0, color_luma(paper) - LIGHT_CONTRAST);

        if (stands_out && color_luma(ink) > brightest)
            ink = color_scale(ink, 100 * brightest / color_luma(ink));
    } else if (display.theme == THEME_COLORBLIND) {
        ink = without_green(ink);
        paper = without_green(paper);
    }
    return (ColorPair){number_of(display.depth, ink), cell->paper ? number_of(display.depth, paper) : DEFAULT_COLOR};
}

ColorPair palette_pair(Display display, const Cell *cell)
{
    if (display.theme == THEME_MONO)
        return (ColorPair){DEFAULT_COLOR, DEFAULT_COLOR};
    if ((cell->paper || cell->ink) && display_is_painted(display))
        return painted_pair(display, cell);
    const int index = PALETTES[display.theme][display.depth != COLORS_BASIC][cell->style & COLOR_MASK];
    const bool as_rgb = display.depth == COLORS_DIRECT && index != DEFAULT_COLOR;

    return (ColorPair){as_rgb ? number_of(COLORS_DIRECT, color_of_index(index)) : index, DEFAULT_COLOR};
}
