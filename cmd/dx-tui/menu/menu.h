/* The main menu, as pages and the keys that move between them. */
#pragma once

#include "dx-tui/modes.h"
#include "dx-tui/pages/page.h"

/* With more games than this, they are picked from a list. */
enum { MAX_OTHER_SLOTS = 9, MAX_CYCLED_GAMES = 2 };

typedef enum {
    MENU_MAIN,
    MENU_SEED,
    MENU_GAMES,
    MENU_REPLACE,
    MENU_DAMAGE,
    MENU_DETAILS,
    MENU_RECORDS,
    MENU_ACHIEVEMENTS,
    MENU_SETTINGS,
    MENU_HELP
} MenuScreen;

typedef struct {
    App *app;
    json_t *own_slot;    /* the summary of the slot that a new game would take, or NULL */
    json_t *other_slots; /* the first few */
    json_t *games;       /* a first state for each set of rules */
    json_t *records;
    MenuScreen screen;
    PagePosition position;
    size_t game;
    int kit;            /* counts on through those that are unlocked */
    const json_t *slot; /* the one in hand */
    const char *wanted; /* the action that waits for a yes */
    Buffer seed;

    /* The choice, once made. */
    const char *action, *hash;
} Menu;

void menu_make_page(const Menu *menu, Page *page);
void menu_pick(Menu *menu, int key);

/* The id of the chosen kit, or "" in a game without kits. */
const char *menu_kit(const Menu *menu);

/* The runs under the chosen rules, the best first, as a new list. */
json_t *menu_ranked_runs(const Menu *menu);
