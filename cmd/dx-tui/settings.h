/* The settings file, and the page that changes it. */
#pragma once

#include "dx-tui/input/keys.h"
#include "text/lines.h"

#define THEMES(X) \
    X(THEME_DARK, "dark", N_("dark")) \
    X(THEME_LIGHT, "light", N_("light")) \
    X(THEME_COLORBLIND, "colorblind", N_("colour-blind")) \
    X(THEME_MONO, "mono", N_("no colour"))
typedef enum { THEMES(AS_ENUM) THEME_COUNT } Theme;

typedef struct {
    int language, theme, preset, symbols;
    int animation; /* milliseconds a frame */
    bool hints;
    Keymap keymap;
    json_t *document;   /* kept, so that storing a change loses nothing else in the file */
    Phrase store_error; /* why the last change could not be stored */
} Settings;

/* A missing file gives the defaults. */
bool settings_load(Settings *settings, Error *error);
void settings_free(Settings *settings);

void settings_describe(const Settings *settings, Lines *lines);

/* Moves the setting with this key on to its next value, and stores it. */
void settings_change(Settings *settings, int key);
