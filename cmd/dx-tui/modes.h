/* The ways in which dx-tui can run. */
#pragma once

#include "dx-tui/terminal/palette.h"
#include "text/scene.h"
#include "json/document.h"

typedef enum {
    ROLE_PLAYER,
    ROLE_REPLAY, /* the states come from dx-replay --serve, and the keys steer it */
    ROLE_WATCH,  /* the states are passed on to a bot, at a pace that the eye can follow */
} Role;

typedef enum { DUMP_TEXT, DUMP_ANSI, DUMP_SVG, DUMP_CAST } DumpFormat;

typedef struct {
    Settings settings;
    Source states;
    Role role;
    bool plain, first_game;
    int lifeline;            /* a descriptor, or -1 */
    int input, output;       /* descriptors for plain mode, or -1 for the terminal */
    const char *slot, *seed; /* for the menu's new game */
    size_t game;             /* the one that the menu opens on, from 1 */
    bool kit_given;          /* so the menu offers none */
    const char *keys;        /* pressed after the last state of a dump */
    Size dump_size;          /* zero unless it is a dump */
    DumpFormat dump_format;
    ColorDepth dump_depth;
} App;

bool run_screen(App *app, Error *error);
bool run_dump(App *app, Error *error);
bool run_plain(App *app, Error *error);
bool run_menu(App *app, Error *error);

/* As terminal_clear() and terminal_show(), for a dump. */
void dump_clear(const App *app, Canvas *canvas);
void dump_print(const App *app, const Canvas *canvas);

/* Prints what a picture or a recording has held back. */
bool dump_finish(const App *app, Error *error);

/* The next state on stdin. The caller owns its root. */
ReadResult read_state(App *app, Document *state, Error *error);

/* Writes a line to stdout at once. With the reader gone there is nothing to do: the end of the states follows. */
void send_line(const char *text, size_t length);
