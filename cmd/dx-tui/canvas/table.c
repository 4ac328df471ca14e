#include "dx-tui/canvas/table.h"

#include "dx-tui/input/keys.h"

enum { MAX_COLUMNS = 8, COLUMN_GAP = 2, KEY_WIDTH = 4, LEAST_LAST_COLUMN = 16 };

/* Cuts the next cell off a row. *rest is NULL after the last. */
static Phrase next_cell(const char **rest)
{
    const char *tab = strchr(*rest, '\t');
    Phrase cell;

    snprintf(cell.text, sizeof cell.text, "%.*s", tab ? (int)(tab - *rest) : (int)strlen(*rest), *rest);
    *rest = tab ? tab + 1 : NULL;
    return cell;
}

/* Neighbouring lines with tabs form one table. Returns the line after it. */
static int measure_table(const Lines *lines, int first, int *widths)
{
    int line = first;

    memset(widths, 0, MAX_COLUMNS * sizeof *widths);
    for (; line < lines->count && strchr(lines->list[line].text, '\t'); line++) {
        const char *rest = lines->list[line].text;
        for (int column = 0; column < MAX_COLUMNS && rest && strchr(rest, '\t'); column++)
            widths[column] = max_int(widths[column], text_width(next_cell(&rest).text) + COLUMN_GAP);
    }
    return max_int(line, first + 1);
}

static void draw_row(Pen *pen, const Line *line, Style style, const int *widths)
{
    const int margin = pen->at.x;
    const char *rest = line->text;

    for (int column = 0, x = margin; rest; x += column < MAX_COLUMNS ? widths[column++] : 0) {
        const Phrase cell = next_cell(&rest);
        const bool aligned = x <= pen->area.w - min_int(LEAST_LAST_COLUMN, text_width(cell.text)) && x >= pen->at.x;

        /* A cell that would be squeezed against the edge flows on instead. */
        pen->indent = (aligned ? x : margin) + (line->style & HANGING ? COLUMN_GAP : 0);
        if (aligned)
            pen_repeat(pen, style, ' ', x - pen->at.x);
        else
            pen_make_room(pen, COLUMN_GAP, text_width(cell.text));
        (line->style & CLIPPED ? pen_write_clipped : pen_write)(pen, style & ~(Style)LAYOUT_MASK, cell.text);
    }
}

static void draw_key(Pen *pen, const Line *line, bool has_cursor, bool chosen)
{
    if (has_cursor)
        pen_write(pen, BOLD, chosen ? "> " : "  ");
    pen_write(
        pen, CYAN | BOLD,
        phrase_with(line->hotkey >= PRESS_ROW ? "{key}." : "[{key}]", "key", key_label(line->hotkey).text, NULL).text);
}

static bool fits_beside(const Pen *pen, const Line *line, int margin)
{
    return line->style & BESIDE && pen->at.x + 1 + margin + text_width(line->text) <= pen->area.w;
}

int draw_lines(Pen *pen, const Lines *lines, int cursor)
{
    const int margin = lines_count_choices(lines) ? KEY_WIDTH + (cursor != NO_CURSOR) * 2 : 0;
    int widths[MAX_COLUMNS];
    int cursor_row = 0;

    for (int i = 0, table_end = 0, choice = 0; i < lines->count; i++) {
        const Line *line = &lines->list[i];
        const bool chosen = line->key && choice++ == cursor;
        const int start = pen->at.x;
        if (i >= table_end)
            table_end = measure_table(lines, i, widths);
        cursor_row = chosen ? pen->at.y : cursor_row;
        pen->key = line->hotkey;
        if (line->key)
            draw_key(pen, line, cursor != NO_CURSOR, chosen);
        pen->at.x = max_int(pen->at.x, start + margin);
        draw_row(pen, line, chosen ? line->style | REVERSE : line->style, widths);
        pen->indent = pen->key = 0;
        if (i + 1 < lines->count && fits_beside(pen, line + 1, margin))
            pen->at.x++;
        else
            pen_newline(pen);
    }
    return cursor_row;
}
