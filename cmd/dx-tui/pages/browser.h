/* The reference as a page: its chapters across the top, a list of articles, and the chosen one beside that. */
#pragma once

#include "dx-tui/canvas/canvas.h"
#include "dx-tui/input/keys.h"
#include "text/reference/reference.h"

/* Zeroed, it is closed. */
typedef struct {
    Reference reference;
    Chapter chapter;
    Buffer query;        /* while it is not empty, the list is of what it finds */
    const Topic **found; /* the list */
    int count, chosen;
    int scroll;              /* of the article, in rows */
    int height, hidden_rows; /* as last drawn: of the list, and of the article's part that does not fit */
} Browser;

void browser_open(Browser *browser, const json_t *legend, int floor);
void browser_close(Browser *browser);

/* Turns to the article on an entry of the rules, if it has one. */
void browser_turn_to(Browser *browser, const char *catalog, const char *id);

/* Any character is typed into the search. False once the key has closed it. */
bool browser_press(Browser *browser, const Keymap *keymap, int key);

void draw_browser(Browser *browser, Canvas *canvas);
