/* --menu: reads what there is to choose from, runs the menu on the terminal or as text, and prints the choice. */
#include "dx-tui/menu/menu.h"

#include "base/utf8.h"
#include "dx-tui/input/input_method.h"
#include "dx-tui/plain/chinese_commands.h"
#include "dx-tui/plain/console.h"
#include "dx-tui/plain/typed_commands.h"
#include "dx-tui/terminal/terminal.h"

enum { MAIN_PAGE_WIDTH = 90 };

/* Each has a legend, so those that the menu has no row for are let go. */
static void keep_slot(Menu *menu, json_t *slot)
{
    if (!menu->own_slot && json_text_is(slot, "slot", menu->app->slot))
        menu->own_slot = json_incref(slot);
    else if (json_array_size(menu->other_slots) < MAX_OTHER_SLOTS)
        json_array_append(menu->other_slots, slot);
}

static bool read_documents(Menu *menu, Error *error)
{
    Document document;
    ReadResult result = READ_OK;

    while ((result = document_next(&menu->app->states, &document, error)) == READ_OK) {
        if (json_text_is(document.root, "type", "slot"))
            keep_slot(menu, document.root);
        else if (json_text_is(document.root, "type", "records"))
            json_object_update(menu->records, document.root);
        else if (json_at(document.root, "legend"))
            json_array_append(menu->games, document.root);
        json_decref(document.root);
    }
    return result == READ_END;
}

/* Plain mode has no bound keys, so this is only for the screen. */
static void make_keyed_page(const Menu *menu, Page *page)
{
    const Keymap *keymap = &menu->app->settings.keymap;

    menu_make_page(menu, page);
    hotkeys_avoid(&page->lines, keymap, PAGE_ACTIONS);
    if (menu->screen == MENU_MAIN) {
        hotkeys_follow_action(&page->lines, 'q', keymap, DO_QUIT);
        hotkeys_follow_action(&page->lines, '?', keymap, DO_HELP);
        hotkeys_follow_action(&page->lines, '/', keymap, DO_REFERENCE);
    } else if (menu->screen == MENU_REPLACE || menu->screen == MENU_DAMAGE) {
        hotkeys_follow_action(&page->lines, 'y', keymap, DO_YES);
        hotkeys_follow_action(&page->lines, 'n', keymap, DO_NO);
    }
}

/* What a key that picked no row means, as the key that menu_pick() knows for it. */
static int meaning_of(const Menu *menu, int key)
{
    const KeyAction action = keymap_action(&menu->app->settings.keymap, key);

    if (key == PRESS_INTERRUPT || key == PRESS_ESCAPE || key == PRESS_ENTER)
        return key;
    if (menu->screen == MENU_MAIN)
        return action == DO_QUIT ? 'q' : action == DO_HELP ? '?' : action == DO_SETTINGS ? 'o' : PRESS_NONE;
    if (action == DO_QUIT || action == DO_NO)
        return PRESS_ESCAPE;
    return action == DO_YES ? 'y' : PRESS_NONE;
}

static void draw(Menu *menu, Canvas *canvas)
{
    Page page = {0};

    if (menu->screen == MENU_REFERENCE && canvas_is_playable(canvas)) {
        draw_browser(&menu->browser, canvas);
        return;
    }
    make_keyed_page(menu, &page);
    page.picture_rows = menu->screen == MENU_MAIN ? title_rows(page_spare_rows(canvas, &page)) : 0;
    if (menu->screen == MENU_MAIN && canvas_is_large(canvas))
        page.inset = (Point){(canvas->size.width - MAIN_PAGE_WIDTH) / 2,
                             max_int(0, page_spare_rows(canvas, &page) - page.picture_rows) / 3};
    if (menu->screen == MENU_GAMES)
        page_clip_to_fit(canvas, &page, menu->position.choice);
    if (!draw_too_small(canvas)) {
        draw_page(canvas, &page, &menu->position);
        draw_title(canvas, page.inset, page.picture_rows);
        if (menu->input_method)
            draw_input_method_hint(canvas);
    }
    lines_free(&page.lines);
}

static void press(Menu *menu, int key)
{
    Page page = {0};

    if (menu->screen == MENU_REFERENCE && key != PRESS_INTERRUPT) {
        menu->screen = browser_press(&menu->browser, &menu->app->settings.keymap, key) ? MENU_REFERENCE : MENU_MAIN;
        return;
    }
    if (menu->screen == MENU_SEED && key != PRESS_ENTER && key != PRESS_ESCAPE && key != PRESS_INTERRUPT) {
        typed_text_edit(&menu->seed, key, SEED_MAX_CHARACTERS);
        return;
    }
    menu->input_method = key_is_from_input_method(&menu->app->settings.keymap, key);
    if (menu->input_method)
        return;
    make_keyed_page(menu, &page);
    const PagePress pressed = page_press(&page, &menu->position, &menu->app->settings.keymap, key_folded(key));

    lines_free(&page.lines);
    key = pressed.picked ? pressed.picked : meaning_of(menu, pressed.other);
    if (key)
        menu_pick(menu, key);
}

static bool run_on_terminal(Menu *menu, Error *error)
{
    Canvas canvas = {0};
    Press got = {0};

    if (!terminal_open(error))
        return false;
    terminal_measure_symbols();
    while (!menu->action) {
        terminal_clear(&canvas, (Theme)menu->app->settings.theme);
        draw(menu, &canvas);
        terminal_show(&canvas, (Theme)menu->app->settings.theme);
        if (terminal_wait(
                (Watch){true, -1, menu->app->lifeline, -1, menu->screen == MENU_SEED || menu->screen == MENU_REFERENCE},
                &got) == WAKE_GONE)
            got.key = PRESS_INTERRUPT;
        if (got.key == PRESS_CLICK)
            got.key = canvas_cell(&canvas, got.at) ? canvas_cell(&canvas, got.at)->key : PRESS_NONE;
        if (got.key == PRESS_INTERRUPT || (got.key && got.key != PRESS_RESIZE && canvas_is_playable(&canvas)))
            press(menu, got.key);
    }
    terminal_close();
    canvas_free(&canvas);
    return true;
}

static void run_as_dump(Menu *menu)
{
    Canvas canvas = {0};

    for (const char *keys = menu->app->keys; !menu->action; press(menu, key_parse(&keys))) {
        dump_clear(menu->app, &canvas);
        draw(menu, &canvas);
        dump_print(menu->app, &canvas);
        if (!*keys)
            break;
    }
    canvas_free(&canvas);
}

/* Its first letter; or, for Chinese, the key of the first row that starts with those words. */
static int key_of_line(const Menu *menu, const char *line)
{
    const Phrase meaning = command_from_chinese(&(Scene){0}, line);
    Page page = {0};
    int key = strcmp(meaning.text, "yes") == 0 ? 'y' : strcmp(meaning.text, "stay") == 0 ? 'n' : PRESS_NONE;

    if ((unsigned char)*line < 0x80)
        return *line ? *line : PRESS_ESCAPE;
    menu_make_page(menu, &page);
    for (int i = 0; i < page.lines.count && !key; i++)
        if (strncmp(plain_tidy(page.lines.list[i].text).text, line, strlen(line)) == 0)
            key = page.lines.list[i].key;
    lines_free(&page.lines);
    return key;
}

static void take_line(Menu *menu, const char *line)
{
    uint64_t rank = 0;

    if (!line) {
        menu_pick(menu, PRESS_INTERRUPT);
    } else if (menu->screen == MENU_REFERENCE && *line) {
        const Phrase words = plain_tidy(line);
        menu->query = printable(reference_query(words.text) ? reference_query(words.text) : words.text);
    } else if (menu->screen == MENU_SEED) {
        buffer_add_text(&menu->seed, line);
        menu_pick(menu, PRESS_ENTER);
    } else if ((menu->screen == MENU_RECORDS || menu->screen == MENU_GAMES || menu->screen == MENU_KITS ||
                menu->screen == MENU_VARIANTS) &&
               parse_digits(plain_tidy(line).text, &rank) && rank >= 1 && rank < INT16_MAX) {
        menu_pick(menu, PRESS_ROW + (int)rank - 1);
    } else {
        menu_pick(menu, key_of_line(menu, plain_tidy(line).text));
    }
}

static bool run_as_text(Menu *menu, Error *error)
{
    Console console;

    if (!console_open(&console, menu->app, error))
        return false;
    while (!menu->action) {
        Page page = {0};
        Lines title = {0};

        menu_make_page(menu, &page);
        lines_add(&title, BOLD, page.title.text);
        if (menu->screen != MENU_MAIN)
            lines_add(&page.lines, PLAIN, _("An empty line goes back."));
        console_print(&console, &title);
        console_print(&console, &page.lines);
        take_line(menu, console_ask(&console, -1));
    }
    return console_close(&console, error);
}

static void print_choice(Menu *menu)
{
    const json_t *game = json_array_get(menu->games, menu->game);

    printf("%s\n%s\n%s\n%s\n%s\n%s\n%zu\n", menu->action, menu->slot ? json_text(menu->slot, "slot") : menu->app->slot,
           json_text(game, "rules"), buffer_text(&menu->seed), menu->hash, menu_kit(menu), menu->game + 1);
}

bool run_menu(App *app, Error *error)
{
    Menu menu = {.app = app, .other_slots = json_array(), .games = json_array(), .records = json_object(), .hash = ""};
    bool ok = read_documents(&menu, error);

    const size_t place = menu_taught_place(&menu, app->game <= json_array_size(menu.games) ? app->game - 1 : 0);

    if (!menu_choose_game(&menu, place))
        menu_choose_game(&menu, 0);
    if (ok && app->dump_size.width)
        run_as_dump(&menu);
    else if (ok)
        ok = app->plain ? run_as_text(&menu, error) : run_on_terminal(&menu, error);
    if (menu.action)
        print_choice(&menu);
    json_decref(menu.own_slot);
    json_decref(menu.other_slots);
    json_decref(menu.games);
    json_decref(menu.records);
    buffer_free(&menu.seed);
    browser_close(&menu.browser);
    return ok;
}
