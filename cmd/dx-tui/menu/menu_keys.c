#include "dx-tui/menu/menu.h"

static void open_screen(Menu *menu, MenuScreen screen)
{
    menu->screen = screen;
    menu->position = (PagePosition){0};
}

static void start_game(Menu *menu, const char *action)
{
    menu->wanted = action;
    menu->slot = NULL;
    if (menu->own_slot)
        open_screen(menu, MENU_REPLACE);
    else
        menu->action = action;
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
    menu->position.choice = (int)menu->game;
}

static void pick_game(Menu *menu, size_t place)
{
    if (place >= json_array_size(menu->games))
        return;
    menu->game = place;
    open_screen(menu, MENU_MAIN);
}

static void pick_in_main(Menu *menu, int key)
{
    menu->seed.length = 0;
    buffer_add_text(&menu->seed, key == 'n' ? menu->app->seed : "");
    buffer_text(&menu->seed);
    if (key == 'n' || key == 't')
        start_game(menu, key == 'n' ? "new" : "daily");
    else if (key == 'c' || key == 'd')
        open_slot(menu, menu->own_slot, key == 'c');
    else if (key >= '1' && key <= '9')
        open_slot(menu, json_array_get(menu->other_slots, (size_t)(key - '1')), true);
    else if (key == 'm' && json_array_size(menu->games) > MAX_CYCLED_GAMES)
        open_games(menu);
    else if (key == 'g')
        menu->game =
            menu->game + 1 < MAX_CYCLED_GAMES && menu->game + 1 < json_array_size(menu->games) ? menu->game + 1 : 0;
    else if (key == 'e' || key == 'r' || key == 'o' || key == '?')
        open_screen(menu, key == 'e' ? MENU_SEED : key == 'r' ? MENU_RECORDS : key == 'o' ? MENU_SETTINGS : MENU_HELP);
    else if (key == 'i')
        menu->kit++;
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
        start_game(menu, "new");
    else if (asking && key == 'y')
        menu->action = menu->wanted;
    else if (menu->screen == MENU_RECORDS && key >= PRESS_ROW)
        pick_run(menu, key - PRESS_ROW);
    else if (menu->screen == MENU_GAMES && key >= PRESS_ROW)
        pick_game(menu, (size_t)(key - PRESS_ROW));
    else if (key == PRESS_ESCAPE || key == PRESS_ENTER || key == 'q' || key == 'n')
        open_screen(menu, MENU_MAIN);
    else if (menu->screen == MENU_SETTINGS)
        settings_change(&menu->app->settings, key);
}
