#include "dx-tui/pages/page.h"

#include <string.h>

enum { PAGE_MARGIN = 2, MAX_PAGE_WIDTH = 100 };

void draw_rule(Canvas *canvas, Rect area, const char *title)
{
    Pen pen = pen_in(canvas, (Rect){area.x, area.y, area.w, 1});

    pen_repeat(&pen, FAINT, symbol(L'─', '-'), 2);
    if (*title)
        pen_write(&pen, BOLD, phrase_with(" {title} ", "title", title, NULL).text);
    pen_repeat(&pen, FAINT, symbol(L'─', '-'), area.w - pen.at.x);
}

int page_spare_rows(const Canvas *canvas, const Page *page)
{
    Pen pen = pen_in(NULL, (Rect){0, 0, min_int(MAX_PAGE_WIDTH, canvas->size.width - 2 * PAGE_MARGIN), 0});

    draw_lines(&pen, &page->lines, lines_count_choices(&page->lines) ? 0 : NO_CURSOR);
    return canvas->size.height - 3 - pen_rows(&pen);
}

void page_clip_to_fit(const Canvas *canvas, Page *page, int choice)
{
    enum { DETAIL_ROWS = 3 };

    if (page_spare_rows(canvas, page) >= 0)
        return;
    page->detail_rows = DETAIL_ROWS;
    choice = min_int(choice, lines_count_choices(&page->lines) - 1);
    for (Line *line = page->lines.list; line < page->lines.list + page->lines.count; line++) {
        line->style |= CLIPPED;
        if (line->key && choice-- == 0 && strchr(line->text, '\t'))
            page->detail = printable(strrchr(line->text, '\t') + 1);
    }
}

void draw_page(Canvas *canvas, const Page *page, PagePosition *position)
{
    const Size size = canvas->size;
    const int width = min_int(MAX_PAGE_WIDTH, size.width - 2 * PAGE_MARGIN);
    const int band = page->detail_rows ? page->detail_rows + 1 : 0;
    const Rect body = {PAGE_MARGIN + page->inset.x, 1 + page->inset.y + page->picture_rows,
                       min_int(width, size.width - 2 * PAGE_MARGIN - page->inset.x),
                       size.height - 3 - page->inset.y - page->picture_rows - band};
    const int choices = lines_count_choices(&page->lines);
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
    pen = pen_in(canvas, (Rect){PAGE_MARGIN, size.height - 1 - band, width, page->detail_rows});
    pen_write(&pen, PLAIN, page->detail.text);
    draw_rule(canvas, (Rect){0, size.height - 2, size.width, 1}, "");
    draw_rule(canvas, (Rect){0, size.height - 2 - band, size.width, 1},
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

    if (action == DO_NORTH || action == DO_SOUTH)
        return action == DO_NORTH ? -1 : 1;
    if (action == DO_QUIT)
        return 0;
    if (key == PRESS_UP || key == PRESS_DOWN)
        return key == PRESS_UP ? -1 : 1;
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN || key == ' ')
        return (key == PRESS_PAGE_UP ? -1 : 1) * max_int(1, position->height - 1);
    return key == PRESS_HOME ? -FAR : key == PRESS_END ? FAR : 0;
}

/* A row without a key of its own answers to the digit of its place. */
static bool is_picked_by(const Line *line, const Keymap *keymap, int key)
{
    if (line->hotkey == key)
        return true;
    return key >= '1' && key <= '9' && line->hotkey == PRESS_ROW + key - '1' &&
           !key_is_reserved(keymap, PAGE_ACTIONS, key);
}

PagePress page_press(const Page *page, PagePosition *position, const Keymap *keymap, int key)
{
    const int rows = rows_moved(position, keymap, key);
    int choices = 0;

    for (int i = 0; i < page->lines.count; i++) {
        const Line *line = &page->lines.list[i];
        if (line->key && (is_picked_by(line, keymap, key) || (key == PRESS_ENTER && choices == position->choice))) {
            position->choice = choices;
            return (PagePress){.picked = line->key};
        }
        choices += line->key != 0;
    }
    position->choice = (int)between(0, max_int(0, choices - 1), position->choice + rows);
    position->scroll = max_int(0, position->scroll + (page->from_end ? -rows : rows));
    return (PagePress){.other = rows ? PRESS_NONE : key};
}
