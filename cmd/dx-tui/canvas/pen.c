#include "dx-tui/canvas/pen.h"

#include <wchar.h>

#include "base/utf8.h"
#include "dx-tui/canvas/canvas.h"
#include "text/chinese.h"

enum { ITEM_GAP = 2, LONGEST_CHINESE_WORD = 8 };

/* Nearly all text is, and measuring it was a tenth of the cost of a frame. */
static bool is_printable_ascii(int32_t character)
{
    return character >= ' ' && character <= '~';
}

/* What the locale cannot show becomes a question mark. */
static int32_t shown_as(int32_t character)
{
    if (is_printable_ascii(character))
        return character;
    const int32_t shown = symbol_of_text(character);

    return shown > 0 && wcwidth((wchar_t)shown) >= 0 ? shown : '?';
}

static int character_width(int32_t character)
{
    return is_printable_ascii(character) ? 1 : wcwidth((wchar_t)shown_as(character));
}

static int span_width(const char *text, const char *end)
{
    int width = 0;

    while (text < end)
        width += character_width(utf8_next(&text));
    return width;
}

int text_width(const char *text)
{
    return span_width(text, text + strlen(text));
}

Pen pen_in(Canvas *canvas, Rect area)
{
    return (Pen){.canvas = canvas, .area = area};
}

void pen_newline(Pen *pen)
{
    pen->at = (Point){pen->indent, pen->at.y + 1};
}

int pen_rows(const Pen *pen)
{
    return pen->at.y + (pen->at.x > pen->indent);
}

void pen_make_room(Pen *pen, int gap, int width)
{
    if (pen->at.x <= pen->indent)
        return;
    if (pen->at.x + gap + width > pen->area.w)
        pen_newline(pen);
    else
        pen->at.x += gap;
}

static Cell *pen_cell(const Pen *pen, int offset)
{
    const Point at = {pen->at.x + offset, pen->at.y};

    if (!pen->canvas || !size_contains((Size){pen->area.w, pen->area.h}, at))
        return NULL;
    return canvas_cell(pen->canvas, (Point){pen->area.x + at.x, pen->area.y + at.y});
}

static void set_cells(const Pen *pen, Style style, int32_t character, int width)
{
    Cell *last = pen_cell(pen, width - 1);

    if (!last)
        return;
    if (width == 0) {
        last->accent = character;
        return;
    }
    Cell *first = width > 1 ? pen_cell(pen, 0) : last;

    *last = (Cell){.style = style, .key = pen->key};
    if (first)
        *first = (Cell){.character = shown_as(character), .style = style, .key = pen->key};
}

static void put(Pen *pen, Style style, int32_t character)
{
    const int width = character_width(character);

    pen_make_room(pen, 0, width);
    if (pen->canvas)
        set_cells(pen, style, character, width);
    pen->at.x += width;
}

bool ends_in_wide_stop(const char *text)
{
    const char *end = text + strlen(text);

    while (end > text && utf8_continues(*--end))
        continue;
    const int32_t last = utf8_next(&end);

    return last && wcschr(L"。！？」）", (wchar_t)last);
}

/* A row must not start with closing punctuation. */
static bool cannot_start_row(int32_t character)
{
    return character && !is_printable_ascii(character) &&
           (chinese_is_closing(character) || character_width(character) == 0);
}

/* Chinese marks no words, but one surely ends at punctuation, and nearly always beside a particle. */
static bool parts_chinese_words(int32_t last, int32_t next)
{
    return wcschr(L"，。、：；！？）」的了", (wchar_t)last) || wcschr(L"（「使将被在和与并或把", (wchar_t)next);
}

static const char *word_end(const char *text)
{
    int32_t last = utf8_next(&text);

    for (int length = 1;; length++) {
        const char *after = text;
        const int32_t next = utf8_next(&after);
        const char *beyond = after;

        /* A figure keeps to its measure word, and to a word that only leads up to it: 另有 3 条. */
        if (next == ' ' && *beyond &&
            (wcschr(L"有剩第", last) || (last >= '0' && last <= '9' && character_width(utf8_next(&beyond)) > 1))) {
            text = after;
            last = utf8_next(&text);
            length = 0;
            continue;
        }
        if (!next || next == ' ' || last == ' ' || (last == '/' && next != ']'))
            return text;
        if (!cannot_start_row(next) && !wcschr(L"（「", last) &&
            (character_width(last) > 1 || character_width(next) > 1) &&
            (length >= LONGEST_CHINESE_WORD || parts_chinese_words(last, next)))
            return text;
        last = next;
        text = after;
    }
}

void pen_write(Pen *pen, Style style, const char *text)
{
    while (*text) {
        const char *end = word_end(text);

        if (*text == ' ' && pen->at.x >= pen->area.w) {
            text = end;
            continue;
        }
        pen_make_room(pen, 0, span_width(text, end));
        while (text < end)
            put(pen, style, utf8_next(&text));
    }
}

void pen_write_clipped(Pen *pen, Style style, const char *text)
{
    const bool fits = pen->at.x + text_width(text) <= pen->area.w;

    while (*text) {
        const int32_t character = utf8_next(&text);
        if (!fits && pen->at.x + character_width(character) >= pen->area.w)
            break;
        put(pen, style, character);
    }
    if (!fits && pen->at.x < pen->area.w)
        put(pen, style, L'…');
}

void pen_item(Pen *pen, Style style, const char *text)
{
    if (*text)
        pen_make_room(pen, ITEM_GAP, text_width(text));
    pen_write(pen, style, text);
}

void pen_repeat(Pen *pen, Style style, int32_t character, int count)
{
    for (; count > 0; count--)
        put(pen, style, character);
}

void pen_put_cell(Pen *pen, Cell cell)
{
    pen_make_room(pen, 0, 1);
    if (pen_cell(pen, 0))
        *pen_cell(pen, 0) = cell;
    pen->at.x++;
}

/* Only nothing looks empty, and only the whole looks full. */
static int filled_columns(int width, Amount part, Amount whole)
{
    if (part <= 0 || whole <= 0)
        return 0;
    return part >= whole ? width : (int)between(1, width - 1, amount_scale(part, width, whole));
}

void pen_bar(Pen *pen, Style style, int width, Amount part, Amount whole)
{
    const int filled = filled_columns(width, part, whole);

    pen_repeat(pen, style, symbol(L'█', '='), filled);
    pen_repeat(pen, FAINT, symbol(L'░', '-'), width - filled);
}

void pen_thin_bar(Pen *pen, Style style, int width, Amount part, Amount whole)
{
    const int filled = filled_columns(width, part, whole);

    pen_repeat(pen, style, symbol(L'■', '='), filled);
    pen_repeat(pen, FAINT, symbol(L'·', '-'), width - filled);
}
