#include "dx-tui/pages/browser.h"

#include "dx-tui/canvas/symbols.h"
#include "dx-tui/canvas/table.h"
#include "dx-tui/map/light.h"
#include "dx-tui/pages/page.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2, GAP = 2, LIST_WIDTH = 24, WIDE_LIST_WIDTH = 34, MAX_ARTICLE_WIDTH = 90, MAX_QUERY = 32 };

/* What a click on a chapter's name, or on a row of the list, presses. */
enum { PRESS_CHAPTER = PRESS_ROW, PRESS_TOPIC = PRESS_CHAPTER + CHAPTER_COUNT };

static void choose(Browser *browser, int place)
{
    browser->chosen = (int)between(0, max_int(0, browser->count - 1), place);
    browser->scroll = 0;
}

static void make_list(Browser *browser)
{
    browser->count = browser->query.length
                         ? reference_search(&browser->reference, buffer_text(&browser->query), browser->found)
                         : reference_list(&browser->reference, browser->chapter, browser->found);
    choose(browser, 0);
}

static void open_chapter(Browser *browser, Chapter chapter)
{
    browser->chapter = chapter;
    browser->query.length = 0;
    make_list(browser);
}

/* `step` is 1 or -1. Empty chapters are passed over. */
static void turn_chapter(Browser *browser, int step)
{
    for (int tries = 0; tries == 0 || (tries < CHAPTER_COUNT && browser->count == 0); tries++)
        open_chapter(browser, (Chapter)(((int)browser->chapter + step + CHAPTER_COUNT) % CHAPTER_COUNT));
}

void browser_open(Browser *browser, const json_t *legend, int floor)
{
    browser_close(browser);
    browser->reference = reference_open(legend, floor);
    browser->found = allocate((size_t)(browser->reference.count + 1) * sizeof(const Topic *));
    browser->chapter = CHAPTER_COUNT - 1;
    turn_chapter(browser, 1);
}

void browser_close(Browser *browser)
{
    reference_close(&browser->reference);
    buffer_free(&browser->query);
    free((void *)browser->found);
    *browser = (Browser){0};
}

void browser_turn_to(Browser *browser, const char *catalog, const char *id)
{
    for (int i = 0; i < browser->reference.count; i++) {
        const Topic *topic = &browser->reference.topics[i];
        if (strcmp(topic->catalog, catalog) != 0 || strcmp(topic->id, id) != 0)
            continue;
        open_chapter(browser, topic->chapter);
        choose(browser, (int)(topic - browser->found[0]));
    }
}

/* A long article scrolls before the list does. */
static void turn_page(Browser *browser, int step)
{
    const int rows = step * max_int(1, browser->height - 1);

    if (step > 0 ? browser->scroll < browser->hidden_rows : browser->scroll > 0)
        browser->scroll = (int)between(0, browser->hidden_rows, browser->scroll + rows);
    else
        choose(browser, browser->chosen + rows);
}

bool browser_press(Browser *browser, const Keymap *keymap, int key)
{
    const bool searching = browser->query.length > 0;

    if (!searching && (key == PRESS_ESCAPE || key == PRESS_ENTER || keymap_action(keymap, key) == DO_REFERENCE)) {
        browser_close(browser);
        return false;
    }
    if (key == PRESS_UP || key == PRESS_DOWN)
        choose(browser, browser->chosen + (key == PRESS_UP ? -1 : 1));
    else if (key == PRESS_LEFT || key == PRESS_RIGHT || key == PRESS_TAB)
        turn_chapter(browser, key == PRESS_LEFT ? -1 : 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN || (key == ' ' && !searching))
        turn_page(browser, key == PRESS_PAGE_UP ? -1 : 1);
    else if (key == PRESS_HOME || key == PRESS_END)
        choose(browser, key == PRESS_HOME ? 0 : browser->count);
    else if (key >= PRESS_TOPIC)
        choose(browser, key - PRESS_TOPIC);
    else if (key >= PRESS_CHAPTER)
        open_chapter(browser, (Chapter)(key - PRESS_CHAPTER));
    else if (key == PRESS_ENTER && browser->count)
        browser_turn_to(browser, browser->found[browser->chosen]->catalog, browser->found[browser->chosen]->id);
    else if (key == PRESS_ESCAPE)
        open_chapter(browser, browser->chapter);
    else if (typed_text_edit(&browser->query, key, MAX_QUERY))
        make_list(browser);
    return true;
}

/* While a search is shown, the chapter of the chosen article is marked. */
static void draw_chapters(const Browser *browser, Pen *pen)
{
    const Chapter open = browser->count ? browser->found[browser->chosen]->chapter : CHAPTER_COUNT;
    const Topic *topics = browser->reference.topics;

    for (int i = 0; i < browser->reference.count; i++) {
        const Chapter chapter = topics[i].chapter;
        if (i > 0 && chapter == topics[i - 1].chapter)
            continue;
        const Phrase name = phrase_with(chapter == open ? "[{name}]" : " {name} ", "name", chapter_name(chapter), NULL);
        pen->key = PRESS_CHAPTER + (int)chapter;
        pen_make_room(pen, 0, text_width(name.text));
        pen_write(pen, chapter == open ? YELLOW | BOLD : PLAIN, name.text);
    }
    pen->key = 0;
}

static void draw_name(const Browser *browser, const Topic *topic, Style style, Pen *pen)
{
    pen_put_cell(pen,
                 entry_cell(browser->reference.legend, topic->catalog, topic->id, topic->glyph, pen->canvas->painted));
    pen->at.x++;
    pen_write_clipped(pen, style, topic->name);
}

static void draw_list(const Browser *browser, Pen *pen)
{
    const int first = (int)between(0, max_int(0, browser->count - pen->area.h), browser->chosen - pen->area.h / 2);

    for (int i = first; i < browser->count && i < first + pen->area.h; i++) {
        pen->key = PRESS_TOPIC + i;
        pen_write(pen, BOLD, i == browser->chosen ? "> " : "  ");
        draw_name(browser, browser->found[i], i == browser->chosen ? REVERSE : PLAIN, pen);
        pen_newline(pen);
    }
}

static void draw_article(Browser *browser, Canvas *canvas, Rect area)
{
    Pen pen = pen_in(canvas, area);
    Lines lines = {0};

    browser->hidden_rows = 0;
    if (browser->count == 0) {
        pen_write(&pen, FAINT, _("Nothing has those words."));
        return;
    }
    const Topic *topic = browser->found[browser->chosen];

    pen.at.y = -browser->scroll;
    if (topic->glyph == ' ')
        pen_write(&pen, BOLD, topic->name);
    else
        draw_name(browser, topic, BOLD, &pen);
    pen_newline(&pen);
    reference_tell(&browser->reference, topic, &lines);
    for (int i = 0; i < lines.count; i++)
        lines.list[i].style |= strchr(lines.list[i].text, '\t') || lines.list[i].style ? 0 : HANGING;
    draw_lines(&pen, &lines, NO_CURSOR);
    browser->hidden_rows = max_int(0, pen_rows(&pen) + browser->scroll - area.h);
    lines_free(&lines);
}

static Phrase describe_place(const Browser *browser)
{
    Phrase place = phrase_with("{place}/{count}", "place", numeral(browser->chosen + (browser->count > 0)).text,
                               "count", numeral(browser->count).text, NULL);

    if (browser->scroll < browser->hidden_rows)
        phrase_list(&place, _("Page Down shows the rest"));
    return place;
}

void draw_browser(Browser *browser, Canvas *canvas)
{
    const Size size = canvas->size;
    const int list_width = canvas_is_large(canvas) ? WIDE_LIST_WIDTH : LIST_WIDTH;
    const int left = list_width + 1 + GAP;
    const Phrase title =
        phrase_with(_("Reference: {name}"), "name", entry_text(browser->reference.legend, "name").text, NULL);
    const Phrase search = phrase_with(_("Search: {words}_"), "words", buffer_text(&browser->query), NULL);
    Pen pen = pen_in(canvas, (Rect){1, 1, size.width - 1, 2});

    draw_rule(canvas, (Rect){0, 0, size.width, 1}, title.text);
    draw_chapters(browser, &pen);
    const int top = 2 + min_int(2, pen_rows(&pen));

    browser->height = size.height - 2 - top;
    draw_rule(canvas, (Rect){0, top - 1, size.width, 1}, browser->query.length ? search.text : "");
    pen = pen_in(canvas, (Rect){0, top, list_width, browser->height});
    draw_list(browser, &pen);
    pen = pen_in(canvas, (Rect){list_width + 1, top, 1, browser->height});
    pen_repeat(&pen, FAINT, symbol(L'│', '|'), browser->height);
    draw_article(browser, canvas,
                 (Rect){left, top, min_int(MAX_ARTICLE_WIDTH, size.width - left - 1), browser->height});
    draw_rule(canvas, (Rect){0, size.height - 2, size.width, 1}, describe_place(browser).text);
    pen = pen_in(canvas, (Rect){MARGIN, size.height - 1, size.width - MARGIN, 1});
    pen_write(&pen, FAINT,
              browser->query.length ? _("Up and Down choose, Esc ends the search")
                                    : _("Type to search. Arrows browse, Esc goes back"));
}
