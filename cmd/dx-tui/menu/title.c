/* The picture over the main menu: the name in large letters and a torchlit hall, as far as there are rows for them. */
#include "dx-tui/menu/menu.h"

#include <wchar.h>

enum { LEFT = 4, PART_ROWS = 3, TORCH_REACH = 16 };

static const wchar_t *const NAME[PART_ROWS] = {
    L"█▀▀▄ █  █ █▄ █ ▄▀▀▀ █▀▀ ▄▀▀▄ █▄ █   █▀▀ █ █ █▀▄ █   ▄▀▀▄ █▀▄ █▀▀ █▀▄",
    L"█  █ █  █ █ ▀█ █ ▀█ █▀  █  █ █ ▀█   █▀  ▄▀▄ █▀  █   █  █ █▀▄ █▀  █▀▄",
    L"▀▀▀   ▀▀  ▀  ▀  ▀▀▀ ▀▀▀  ▀▀  ▀  ▀   ▀▀▀ ▀ ▀ ▀   ▀▀▀  ▀▀  ▀ ▀ ▀▀▀ ▀ ▀",
};

static const char *const HALL[PART_ROWS] = {
    "#########*########################*########################*########",
    "#..\"\"\"..@.....e....~~~~~~....$.......r....^....!.....xxxxB......>..#",
    "####################################################################",
};

static const Color NAME_INKS[PART_ROWS] = {RGB(0xffd75f), RGB(0xffaf00), RGB(0xd75f00)};

static const struct {
    char glyph;
    Style style;
    Color paper;
} THINGS[] = {
    {'@', BOLD | REVERSE, NO_COLOR}, {'*', YELLOW | BOLD, RGB(0xff5f00)},
    {'"', GREEN, RGB(0x005f00)},     {'~', CYAN, RGB(0x005f87)},
    {'$', YELLOW | BOLD, NO_COLOR},  {'e', RED | BOLD, NO_COLOR},
    {'r', YELLOW | BOLD, NO_COLOR},  {'^', RED, NO_COLOR},
    {'!', MAGENTA | BOLD, NO_COLOR}, {'x', RED | BOLD | REVERSE, NO_COLOR},
    {'B', BOLD, RGB(0xaf0000)},      {'>', BOLD, RGB(0x008787)},
};

/* Blank rows go under the picture, and then over it, if there are any to spare. */
int title_rows(int spare_rows)
{
    if (spare_rows >= 2 * PART_ROWS)
        return min_int(spare_rows, 2 * PART_ROWS + 2);
    return spare_rows >= PART_ROWS ? min_int(spare_rows, PART_ROWS + 1) : 0;
}

static int torchlight_percent(int x)
{
    int nearest = TORCH_REACH;

    for (int torch = 0; HALL[0][torch]; torch++)
        if (HALL[0][torch] == '*')
            nearest = min_int(nearest, abs(torch - x));
    return nearest < TORCH_REACH / 4 ? 100 : nearest < TORCH_REACH / 2 ? 75 : 30;
}

static Cell hall_cell(int x, int y, bool painted)
{
    const char glyph = HALL[y][x];
    const int percent = torchlight_percent(x);
    Cell cell = {.character = glyph, .style = FAINT};

    cell.paper = color_scale(glyph == '#' ? RGB(0xaf6400) : RGB(0x403830), percent);
    cell.ink = color_scale(glyph == '#' ? RGB(0x700000) : RGB(0xffd7af), percent);
    for (int i = 0; i < COUNT_OF(THINGS); i++)
        if (THINGS[i].glyph == glyph)
            cell = (Cell){
                .character = glyph, .style = THINGS[i].style, .paper = THINGS[i].paper ? THINGS[i].paper : cell.paper};
    return painted ? cell : (Cell){.character = glyph, .style = cell.style};
}

static void draw_hall(Canvas *canvas, int left, int top)
{
    for (int y = 0; y < PART_ROWS; y++)
        for (int x = 0; HALL[y][x] && left + x < canvas->size.width; x++)
            *canvas_cell(canvas, (Point){left + x, top + y}) = hall_cell(x, y, canvas->painted);
}

static void draw_name(Canvas *canvas, int left, int top)
{
    for (int y = 0; y < PART_ROWS; y++)
        for (int x = 0; NAME[y][x]; x++)
            *canvas_cell(canvas, (Point){left + x, top + y}) = (Cell){
                .character = (int32_t)NAME[y][x], .style = YELLOW, .ink = canvas->painted ? NAME_INKS[y] : NO_COLOR};
}

void draw_title(Canvas *canvas, Point inset, int rows)
{
    const int left = LEFT + inset.x;
    const bool has_name = symbol(L'█', ' ') != ' ' && left + (int)wcslen(NAME[0]) <= canvas->size.width;
    const int top = inset.y + (rows > 2 * PART_ROWS + 1 ? 2 : 1);

    if (rows == 0)
        return;
    if (has_name)
        draw_name(canvas, left, top);
    if (!has_name || rows >= 2 * PART_ROWS)
        draw_hall(canvas, left, has_name ? top + PART_ROWS : top);
}
