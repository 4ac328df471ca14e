/* The screen as a picture. Each word has its own place and length, so the grid holds in any font. */
#include "base/utf8.h"
#include "dx-tui/dump/formats.h"

#include <wchar.h>

/* In the picture's pixels. Most fixed-width fonts are six tenths of their size wide. */
enum { FONT_SIZE = 15, CELL_WIDTH = 9, CELL_HEIGHT = 18, BASELINE = 14, MARGIN = 12, FAINT_PERCENT = 60 };

static const Color DARK = RGB(0x101014);
static const Color LIGHT = RGB(0xf4f4f0);

/* A font would leave gaps between these, so they are drawn as boxes. */
typedef struct {
    wchar_t character;
    int top, height, ink_percent;
} Block;

static const Block BLOCKS[] = {
    {L'█', 0, CELL_HEIGHT, 100},     {L'▒', 0, CELL_HEIGHT, 50},      {L'░', 0, CELL_HEIGHT, 25},
    {L'─', CELL_HEIGHT / 2, 1, 100}, {L'▀', 0, CELL_HEIGHT / 2, 100}, {L'▄', CELL_HEIGHT / 2, CELL_HEIGHT / 2, 100},
};

typedef struct {
    Display display;
    Color ink, paper; /* of a cell that names none */
    Buffer boxes, words;
} Picture;

typedef struct {
    Color ink, paper;
    Style marks;
} Look;

static Look look_of(const Picture *picture, const Cell *cell)
{
    const ColorPair pair = palette_pair(picture->display, cell);
    const ColorDepth depth = picture->display.depth;
    const Style marks = cell->style & (BOLD | UNDERLINE);
    const Color paper = pair.paper == DEFAULT_COLOR ? picture->paper : palette_color(depth, pair.paper);
    const int strength = (cell->style & COLOR_MASK) == FAINT ? FAINT_PERCENT : 100;
    const Color ink =
        pair.ink == DEFAULT_COLOR ? color_mix(paper, picture->ink, strength) : palette_color(depth, pair.ink);

    return cell->style & REVERSE ? (Look){paper, ink, marks} : (Look){ink, paper, marks};
}

static void add_box(Picture *picture, Rect box, Color color)
{
    buffer_format(&picture->boxes, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", box.x,
                  box.y, box.w, box.h, (unsigned)color % COLOR_GIVEN);
}

static void add_character(Buffer *out, int32_t character)
{
    /* XML has no way at all to write these. */
    if (character < ' ' || character == 0xfffe || character == 0xffff)
        utf8_add(out, 0xfffd);
    else if (character == '<' || character == '>' || character == '&')
        buffer_format(out, "&#%d;", (int)character);
    else
        utf8_add(out, character);
}

static void add_word(Picture *picture, Rect box, Look look, const Cell *cells, int count)
{
    Buffer *out = &picture->words;

    buffer_format(out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s", box.x, box.y + BASELINE,
                  (unsigned)look.ink % COLOR_GIVEN, look.marks & BOLD ? " font-weight=\"bold\"" : "");
    if (count > 1 && cells[1].character)
        buffer_format(out, " textLength=\"%d\"", box.w);
    buffer_add_char(out, '>');
    for (int i = 0; i < count; i++) {
        if (cells[i].character)
            add_character(out, cells[i].character);
        if (cells[i].accent)
            add_character(out, cells[i].accent);
    }
    buffer_add_text(out, "</text>\n");
}

static const Block *block_of(const Cell *cell)
{
    for (int i = 0; i < COUNT_OF(BLOCKS); i++)
        if (BLOCKS[i].character == (wchar_t)cell->character)
            return &BLOCKS[i];
    return NULL;
}

static bool is_plain_ascii(const Cell *cell)
{
    return cell->character > ' ' && cell->character <= '~';
}

/* Any other character may come from a font of another width, and so stands alone. */
static bool continues(const Cell *first, const Cell *cell)
{
    if (!cell->character)
        return true;
    if (!cells_look_alike(first, cell))
        return false;
    if (is_plain_ascii(first))
        return is_plain_ascii(cell);
    return cell->character == first->character && (first->character == ' ' || block_of(first));
}

static void add_stretch(Picture *picture, const Cell *cells, int count, Point at)
{
    const Look look = look_of(picture, cells);
    const Block *block = block_of(cells);
    const Rect box = {at.x * CELL_WIDTH, at.y * CELL_HEIGHT, count * CELL_WIDTH, CELL_HEIGHT};

    if (look.paper != picture->paper)
        add_box(picture, box, look.paper);
    if (look.marks & UNDERLINE)
        add_box(picture, (Rect){box.x, box.y + BASELINE + 2, box.w, 1}, look.ink);
    if (block)
        add_box(picture, (Rect){box.x, box.y + block->top, box.w, block->height},
                color_mix(look.paper, look.ink, block->ink_percent));
    else if (cells->character != ' ')
        add_word(picture, box, look, cells, count);
}

static void add_row(Picture *picture, const Canvas *canvas, int y)
{
    const Cell *row = canvas_cell(canvas, (Point){0, y});

    for (int x = 0, end = 1; x < canvas->size.width; x = end++) {
        while (end < canvas->size.width && continues(&row[x], &row[end]))
            end++;
        add_stretch(picture, row + x, end - x, (Point){x, y});
    }
}

void svg_write(const Canvas *canvas, Display display, Buffer *out)
{
    const bool light = display.theme == THEME_LIGHT;
    const Size size = {canvas->size.width * CELL_WIDTH + 2 * MARGIN, canvas->size.height * CELL_HEIGHT + 2 * MARGIN};
    Picture picture = {.display = display, .ink = light ? DARK : LIGHT, .paper = light ? LIGHT : DARK};

    add_box(&picture, (Rect){-MARGIN, -MARGIN, size.width, size.height}, picture.paper);
    for (int y = 0; y < canvas->size.height; y++)
        add_row(&picture, canvas, y);
    buffer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">\n",
                  size.width, size.height, -MARGIN, -MARGIN, size.width, size.height);
    buffer_format(out, "<title>Dungeon Explorer</title>\n<g shape-rendering=\"crispEdges\">\n%s</g>\n",
                  buffer_text(&picture.boxes));
    buffer_format(out,
                  "<g font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"%d\">\n%s</g>\n</svg>\n",
                  FONT_SIZE, buffer_text(&picture.words));
    buffer_free(&picture.boxes);
    buffer_free(&picture.words);
}
