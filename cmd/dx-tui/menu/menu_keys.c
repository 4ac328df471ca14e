#include "dx-tui/menu/menu.h"

static void open_screen(Menu *menu, MenuScreen screen)
{
    menu->screen = screen;
    menu->position = (PagePosition){0};
}

static void start_with_kit(Menu *menu)
{
    menu->slot = NULL;
    if (menu->own_slot)
        open_screen(menu, MENU_REPLACE);
    else
        menu->action = menu->wanted;
}

static void start_game(Menu *menu, const char *action, bool offers_kits)
{
    const char *kits[MAX_ENTRIES + 1];

    menu->wanted = action;
    if (offers_kits && !menu->app->kit_given && menu_kits(menu, kits) > 1)
        open_screen(menu, MENU_KITS);
    else
        start_with_kit(menu);
}

/* One who has gone through the kits on the main page is not asked again. */
static void start_chosen_game(Menu *menu, const char *action)
{
    start_game(menu, action, !menu->kit && menu_has_classes(menu));
}

static void pick_kit(Menu *menu, int row)
{
    const char *kits[MAX_ENTRIES + 1];

    if (row >= menu_kits(menu, kits))
        return;
    menu->kit = kits[row];
    start_with_kit(menu);
}

static void cycle_kits(Menu *menu)
{
    const char *kits[MAX_ENTRIES + 1];
    const int count = menu_kits(menu, kits);
    int next = 0;

    for (int i = 0; i < count; i++)
        if (strcmp(kits[i], menu_kit(menu)) == 0)
            next = (i + 1) % count;
    menu->kit = kits[next];
}

static void open_slot(Menu *menu, const json_t *slot, bool playing)
{
    menu->slot = slot;
    menu->wanted = "recover";
    if (json_at(slot, "damage"))
        open_screen(menu, MENU_DAMAGE);
    else if (slot && playing)
        menu->action = "continue";
    else if (slot)
        open_screen(menu, MENU_DETAILS);
}

static void open_games(Menu *menu)
{
    open_screen(menu, MENU_GAMES);
    for (size_t place = 0; place < menu->game; place++)
        menu->position.choice += menu_can_offer(menu, json_array_get(menu->games, place));
}

static void pick_game(Menu *menu, int row)
{
    const json_t *game = NULL;

    JSON_EACH (game, menu->games)
        if (menu_can_offer(menu, game) && row-- == 0 && menu_choose_game(menu, game_index))
            open_screen(menu, MENU_MAIN);
}

static void cycle_games(Menu *menu)
{
    size_t places[MAX_FEATURED] = {0};
    const int count = menu_featured_games(menu, places);
    int next = 0;

    for (int i = 0; i < count; i++)
        if (places[i] == menu->game)
            next = (i + 1) % count;
    menu_choose_game(menu, places[next]);
}

static void start_featured_game(Menu *menu, int row)
{
    size_t places[MAX_FEATURED];
    const int count = menu_featured_games(menu, places);

    if (row >= count || count == 1 || !menu_choose_game(menu, places[row]))
        return;
    if (menu_variants(menu, (size_t[MAX_VARIANTS]){0}) > 1)
        open_screen(menu, MENU_VARIANTS);
    else
        start_game(menu, "new", true);
}

static void pick_variant(Menu *menu, int row)
{
    size_t places[MAX_VARIANTS];

    if (row < menu_variants(menu, places) && menu_choose_game(menu, places[row]))
        start_game(menu, "new", true);
}

/* It is played apart from the saves, so nothing has to make way for it. */
static void start_tutorial(Menu *menu)
{
    if (!menu_choose_game(menu, (size_t)menu_tutorial(menu)))
        return;
    menu->slot = NULL;
    menu->action = "tutorial";
}

static void open_reference(Menu *menu)
{
    menu->screen = MENU_REFERENCE;
    menu->query = printable("");
    browser_open(&menu->browser, json_at(menu_game(menu), "legend"), 1);
}

static void pick_in_main(Menu *menu, int key)
{
    const char *featured = key > 0 && key < PRESS_BACKSPACE ? strchr(FEATURED_KEYS, key) : NULL;

    menu->seed.length = 0;
    buffer_add_text(&menu->seed, key == 'n' || featured ? menu->app->seed : "");
    buffer_text(&menu->seed);
    if (key == 'n' || key == 't')
        start_chosen_game(menu, key == 'n' ? "new" : "daily");
    else if (featured)
        start_featured_game(menu, (int)(strlen(FEATURED_KEYS) - strlen(featured)));
    else if (key == 'c' || key == 'd')
        open_slot(menu, menu->own_slot, key == 'c');
    else if (key >= '1' && key <= '9')
        open_slot(menu, json_array_get(menu->other_slots, (size_t)(key - '1')), true);
    else if (key == 'm' && json_array_size(menu->games) > FEATURED_GAMES)
        open_games(menu);
    else if (key == 'g')
        cycle_games(menu);
    else if (key == 'e' || key == 'r' || key == 'o' || key == '?')
        open_screen(menu, key == 'e' ? MENU_SEED : key == 'r' ? MENU_RECORDS : key == 'o' ? MENU_SETTINGS : MENU_HELP);
    else if (key == '/')
        open_reference(menu);
    else if (key == 'l' && menu_tutorial(menu) >= 0)
        start_tutorial(menu);
    else if (key == 'i')
        cycle_kits(menu);
    else if (key == 'a' && json_at(json_array_get(menu->games, menu->game), "legend.achievements"))
        open_screen(menu, MENU_ACHIEVEMENTS);
    else if (key == 'q')
        menu->action = "quit";
}

static void pick_run(Menu *menu, int rank)
{
    json_t *runs = menu_ranked_runs(menu);

    menu->hash = json_text(json_array_get(runs, (size_t)rank), "hash");
    menu->action = *menu->hash ? "replay" : NULL;
    json_decref(runs);
}

void menu_pick(Menu *menu, int key)
{
    const bool asking =
        menu->screen == MENU_REPLACE || (menu->screen == MENU_DAMAGE && json_at(menu->slot, "fallback"));
    Error ignored;
    Seed seed;

    if (key == PRESS_INTERRUPT)
        menu->action = "quit";
    else if (menu->screen == MENU_MAIN)
        pick_in_main(menu, key);
    else if (menu->screen == MENU_SEED && key == PRESS_ENTER && seed_parse(buffer_text(&menu->seed), &seed, &ignored))
        start_chosen_game(menu, "new");
    else if (asking && key == 'y')
        menu->action = menu->wanted;
    else if (menu->screen == MENU_RECORDS && key >= PRESS_ROW)
        pick_run(menu, key - PRESS_ROW);
    else if (menu->screen == MENU_GAMES && key >= PRESS_ROW)
        pick_game(menu, key - PRESS_ROW);
    else if (menu->screen == MENU_VARIANTS && key >= PRESS_ROW)
        pick_variant(menu, key - PRESS_ROW);
    else if (menu->screen == MENU_KITS && key >= PRESS_ROW)
        pick_kit(menu, key - PRESS_ROW);
    else if (key == PRESS_ESCAPE || key == PRESS_ENTER || key == 'q' || key == 'n')
        open_screen(menu, MENU_MAIN);
    else if (menu->screen == MENU_SETTINGS)
        settings_change(&menu->app->settings, key);
}
