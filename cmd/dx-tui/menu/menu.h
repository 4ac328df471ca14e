/* The main menu, as pages and the keys that move between them. */
#pragma once

#include "dx-tui/modes.h"
#include "dx-tui/pages/browser.h"
#include "dx-tui/pages/page.h"
#include "model/figures.h"

/* The main page has a row for each of the first games, and for a tier of each. The rest are picked from a list. */
enum { MAX_OTHER_SLOTS = 9, FEATURED_GAMES = 3, MAX_FEATURED = 2 * FEATURED_GAMES, MAX_VARIANTS = 9 };

/* Their keys, in order. */
#define FEATURED_KEYS "xyzuvb"

typedef enum {
    MENU_MAIN,
    MENU_SEED,
    MENU_GAMES,
    MENU_VARIANTS,
    MENU_KITS,
    MENU_REPLACE,
    MENU_DAMAGE,
    MENU_FAULT,
    MENU_DETAILS,
    MENU_RECORDS,
    MENU_ACHIEVEMENTS,
    MENU_SETTINGS,
    MENU_HELP,
    MENU_REFERENCE
} MenuScreen;

typedef struct {
    App *app;
    json_t *own_slot;    /* the summary of the slot that a new game would take, or NULL */
    json_t *other_slots; /* the first few */
    json_t *games;       /* for each set of rules a heading, or once it is loaded a first state */
    json_t *records;
    MenuScreen screen;
    PagePosition position;
    size_t game;
    const char *kit;    /* once one is picked */
    const json_t *slot; /* the one in hand */
    const char *wanted; /* the action that waits for a yes */
    Buffer seed;
    Browser browser;
    Phrase fault; /* why a game did not load */
    Phrase query; /* of the reference, in plain mode */

    /* The choice, once made. */
    const char *action, *hash;
    bool input_method; /* the last key came through one */
} Menu;

void menu_make_page(const Menu *menu, Page *page);
void menu_pick(Menu *menu, int key);
/* False, with the choice as it was and the fault on the screen, if its rules do not load. */
bool menu_choose_game(Menu *menu, size_t place);

/* The picture over the main page, and how many of that page's spare rows it takes. */
void draw_title(Canvas *canvas, Point inset, int rows);
int title_rows(int spare_rows);

static inline const json_t *menu_game(const Menu *menu)
{
    return json_array_get(menu->games, menu->game);
}

const json_t *menu_records(const Menu *menu);

/* Their places among the games. Returns how many. */
int menu_featured_games(const Menu *menu, size_t places[MAX_FEATURED]);

/* The place of the chosen game, and then those of its variants. Returns how many. */
int menu_variants(const Menu *menu, size_t places[MAX_VARIANTS]);

/* The place of the first tutorial that is not the only game; or -1. */
int menu_tutorial(const Menu *menu);

/* The place of the game that the one at `place` teaches; or else `place`. */
size_t menu_taught_place(const Menu *menu, size_t place);

/* Nothing has been played yet, and no game has been chosen. */
bool menu_is_first_start(const Menu *menu);

/* False for a tier, until what it follows is won. */
bool menu_can_offer(const Menu *menu, const json_t *game);

/* The ids of the chosen game's unlocked kits, its usual one first. Returns how many. */
int menu_kits(const Menu *menu, const char *ids[MAX_ENTRIES + 1]);

/* The id of the chosen kit, or "" in a game without kits. */
const char *menu_kit(const Menu *menu);

/* Whether several kits are open from the start, so that choosing one is part of starting a game. */
bool menu_has_classes(const Menu *menu);

/* The runs under the chosen rules, the best first, as a new list. */
json_t *menu_ranked_runs(const Menu *menu);
