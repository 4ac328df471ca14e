#include "page.h"

enum { MAX_COLUMNS = 8, COLUMN_GAP = 2, KEY_WIDTH = 4, LEAST_LAST_COLUMN = 16, PAGE_MARGIN = 2, MAX_PAGE_WIDTH = 100 };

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
        pen->indent = aligned ? x : margin;
        if (aligned)
            pen_repeat(pen, style, ' ', x - pen->at.x);
        else
            pen_make_room(pen, COLUMN_GAP, text_width(cell.text));
        pen_write(pen, style, cell.text);
    }
}

static int count_choices(const Lines *lines)
{
    int count = 0;

    for (int i = 0; i < lines->count; i++)
        count += lines->list[i].key != 0;
    return count;
}

int draw_lines(Pen *pen, const Lines *lines, int cursor)
{
    const int margin = count_choices(lines) ? KEY_WIDTH + (cursor != NO_CURSOR) * 2 : 0;
    int widths[MAX_COLUMNS];
    int cursor_row = 0;

    for (int i = 0, table_end = 0, choice = 0; i < lines->count; i++) {
        const Line *line = &lines->list[i];
        const bool chosen = line->key && choice++ == cursor;

        if (i >= table_end)
            table_end = measure_table(lines, i, widths);
        cursor_row = chosen ? pen->at.y : cursor_row;
        pen->key = line->key;
        if (line->key && cursor != NO_CURSOR)
            pen_write(pen, BOLD, chosen ? "> " : "  ");
        if (line->key)
            pen_write(pen, CYAN | BOLD,
                      phrase_with(line->key >= PRESS_ROW ? "{key}." : "[{key}]", "key", key_label(line->key).text, NULL)
                          .text);
        pen->at.x = max_int(pen->at.x, margin);
        draw_row(pen, line, chosen ? line->style | REVERSE : line->style, widths);
        pen->indent = pen->key = 0;
        pen_newline(pen);
    }
    return cursor_row;
}

void draw_rule(Canvas *canvas, Rect area, const char *title)
{
    Pen pen = pen_in(canvas, (Rect){area.x, area.y, area.w, 1});

    pen_repeat(&pen, FAINT, symbol(L'─', '-'), 2);
    if (*title)
        pen_write(&pen, BOLD, phrase_with(" {title} ", "title", title, NULL).text);
    pen_repeat(&pen, FAINT, symbol(L'─', '-'), area.w - pen.at.x);
}

void draw_page(Canvas *canvas, const Page *page, PagePosition *position)
{
    const Size size = canvas->size;
    const int width = min_int(MAX_PAGE_WIDTH, size.width - 2 * PAGE_MARGIN);
    const Rect body = {PAGE_MARGIN, 1, width, size.height - 3};
    const int choices = count_choices(&page->lines);
    Pen pen = pen_in(NULL, body);

    position->height = body.h;
    position->choice = max_int(0, min_int(position->choice, choices - 1));
    const int cursor_row = draw_lines(&pen, &page->lines, choices ? position->choice : NO_CURSOR);
    const int hidden = max_int(0, pen_rows(&pen) - body.h);

    position->scroll = (int)between(0, hidden, choices ? cursor_row - body.h / 2 : position->scroll);
    const int top = page->from_end ? hidden - position->scroll : position->scroll;

    pen = pen_in(canvas, body);
    pen.at.y = -top;
    draw_lines(&pen, &page->lines, choices ? position->choice : NO_CURSOR);
    draw_rule(canvas, (Rect){0, 0, size.width, 1}, page->title.text);
    draw_rule(canvas, (Rect){0, size.height - 2, size.width, 1},
              top < hidden ? _("more below")
              : top > 0    ? _("more above")
                           : "");
    pen = pen_in(canvas, (Rect){PAGE_MARGIN, size.height - 1, size.width - PAGE_MARGIN, 1});
    pen_write(&pen, FAINT,
              page->footer.text[0] ? page->footer.text
              : choices            ? _("Up and Down choose, Enter picks, Esc goes back")
                                   : _("Up and Down scroll, Esc goes back"));
}

bool draw_too_small(Canvas *canvas)
{
    const Size size = canvas->size;
    Pen pen = pen_in(canvas, (Rect){0, 0, size.width, size.height});

    if (canvas_is_playable(canvas))
        return false;
    pen_write(&pen, BOLD,
              phrase_with(_("The window is too small. It needs {width}x{height}."), "width", numeral(MIN_WIDTH).text,
                          "height", numeral(MIN_HEIGHT).text, NULL)
                  .text);
    return true;
}

static int rows_moved(const PagePosition *position, const Keymap *keymap, int key)
{
    enum { FAR = 1000000 };
    const KeyAction action = keymap_action(keymap, key);

    if (key == PRESS_UP || key == PRESS_DOWN || action == DO_NORTH || action == DO_SOUTH)
        return key == PRESS_UP || action == DO_NORTH ? -1 : 1;
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN || key == ' ')
        return (key == PRESS_PAGE_UP ? -1 : 1) * max_int(1, position->height - 1);
    return key == PRESS_HOME ? -FAR : key == PRESS_END ? FAR : 0;
}

int page_press(const Page *page, PagePosition *position, const Keymap *keymap, int key)
{
    const int rows = rows_moved(position, keymap, key);
    int choices = 0;

    for (int i = 0; i < page->lines.count; i++) {
        const int line_key = page->lines.list[i].key;
        if (line_key && (line_key == key || (key >= '1' && key <= '9' && line_key == PRESS_ROW + key - '1') ||
                         (key == PRESS_ENTER && choices == position->choice))) {
            position->choice = choices;
            return line_key;
        }
        choices += line_key != 0;
    }
    position->choice = (int)between(0, max_int(0, choices - 1), position->choice + rows);
    position->scroll = max_int(0, position->scroll + (page->from_end ? -rows : rows));
    return rows ? PRESS_NONE : key;
}
