/* The only part that talks to ncurses. */
#pragma once

#include "dx-tui/canvas/canvas.h"
#include "dx-tui/settings.h"

typedef struct {
    int key;  /* as typed: not yet folded to lower case */
    Point at; /* of a click */
} Press;

typedef enum { WAKE_KEY, WAKE_INPUT, WAKE_TIME, WAKE_GONE } Wake;

typedef struct {
    bool keys;
    int input;      /* a descriptor, or -1 */
    int lifeline;   /* a descriptor whose end of input means that the game should stop, or -1 */
    int timeout_ms; /* or -1 */
    bool pastes;    /* pasted text comes as keys; otherwise it is dropped */
} Watch;

bool terminal_open(Error *error);
void terminal_close(void);

/* Asks how wide the terminal draws our symbols. If they turn out to be wide, a PRESS_RESIZE follows. */
void terminal_measure_symbols(void);

/* Makes the canvas blank, of the size of the terminal and with its colours. */
void terminal_clear(Canvas *canvas, Theme theme);
void terminal_show(const Canvas *canvas, Theme theme);

/* Sleeps until something happens. Ctrl-Z and Ctrl-L are dealt with here, and come back as PRESS_RESIZE. */
Wake terminal_wait(Watch watch, Press *press);
