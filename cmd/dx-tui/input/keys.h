/* Keys, and the actions that they are bound to. */
#pragma once

#include "text/phrase.h"

/* A key is a character in lower case, or one of these. */
enum {
    PRESS_NONE = 0,
    PRESS_INTERRUPT = 3,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_REDRAW = 12,
    PRESS_SUSPEND = 26,
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_CENTRE,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_CLICK,
    PRESS_RESIZE,
    PRESS_F1,
    PRESS_ROW = PRESS_F1 + 12, /* and up: the rows of a list that have no key of their own */
};

/* The name in the settings, the keys in the two presets, and the help. The first four are in the order of Direction. */
#define KEY_ACTIONS(X) \
    X(DO_NORTH, "north", "w up", "k up", N_("move or attack north")) \
    X(DO_SOUTH, "south", "s down", "j down", N_("move or attack south")) \
    X(DO_WEST, "west", "a left", "h left", N_("move or attack west")) \
    X(DO_EAST, "east", "d right", "l right", N_("move or attack east")) \
    X(DO_WAIT, "wait", "space . centre", ". space centre", N_("wait a turn")) \
    X(DO_FIGHT, "fight", "tab", "tab", N_("hit the nearest enemy, or step toward it")) \
    X(DO_FIRE, "fire", "f", "f", N_("shoot the way you face")) \
    X(DO_SKILL_1, "skill1", "1", "1", N_("use a skill")) \
    X(DO_SKILL_2, "skill2", "2", "2", NULL) \
    X(DO_SKILL_3, "skill3", "3", "3", NULL) \
    X(DO_SKILL_4, "skill4", "4", "4", NULL) \
    X(DO_SKILL_5, "skill5", "5", "5", NULL) \
    X(DO_AIM, "aim", "t", "t", N_("aim a shot or a skill, and see what it would do")) \
    X(DO_EXPLORE, "explore", "e o", "o e", N_("explore, and pick up loot")) \
    X(DO_REST, "rest", "r", "r", N_("rest until recovered")) \
    X(DO_STAIRS, "stairs", ">", ">", N_("go to the stairs; from there, down")) \
    X(DO_SHOP, "shop", "b", "b", N_("go to the shop; from there, to the library")) \
    X(DO_YES, "yes", "y", "y", N_("yes: go down the stairs")) \
    X(DO_NO, "no", "n", "n", N_("no: stay")) \
    X(DO_LOOK, "look", "x", "x", N_("look at any tile, and travel there")) \
    X(DO_PACK, "pack", "i", "i", N_("your pack: use, equip, throw or drop")) \
    X(DO_PICKUP, "pickup", "g ,", "g ,", N_("pick up what lies here")) \
    X(DO_CRAFT, "craft", "u", "u", N_("craft")) \
    X(DO_STEADY, "steady", "z", "z", N_("spend a turn to steady the next shot")) \
    X(DO_STORY, "story", "v", "v", N_("the story so far, and achievements")) \
    X(DO_SHEET, "sheet", "c", "c", N_("your character")) \
    X(DO_MAP, "map", "m", "m", N_("the whole floor")) \
    X(DO_LOG, "log", "p", "p", N_("past messages")) \
    X(DO_SETTINGS, "settings", "=", "=", N_("settings")) \
    X(DO_HELP, "help", "? f1", "? f1", N_("this help")) \
    X(DO_QUIT, "quit", "q", "q", N_("save and quit; on stairs that lead out, leave in victory")) \
    X(DO_REFERENCE, "reference", "/", "/", N_("look up any monster, item, skill, tile or formula"))
typedef enum { KEY_ACTIONS(AS_ENUM) DO_NOTHING } KeyAction;
extern const char *const KEY_ACTION_NAMES[];
extern const char *const KEY_PRESETS[];

enum { KEYS_AN_ACTION = 4 };

typedef struct {
    int keys[DO_NOTHING][KEYS_AN_ACTION];
} Keymap;

/* A preset, with the `keys` object of the settings on top. */
bool keymap_build(Keymap *keymap, int preset, const json_t *keys, Error *error);
KeyAction keymap_action(const Keymap *keymap, int key);

/* The name of an action's first key, or of all of them. */
Phrase keymap_key(const Keymap *keymap, KeyAction action);
Phrase keymap_keys(const Keymap *keymap, KeyAction action);
/* The name of each action's first key, under the action's name. The caller releases it. */
json_t *keymap_names(const Keymap *keymap);
const char *key_action_help(KeyAction action);

/* The first key in a list of names, which *names moves past. PRESS_NONE if it is no key's name. */
int key_parse(const char **names);
Phrase key_label(int key);

/* So that Caps Lock changes nothing. */
int key_folded(int key);

/* Types a character, up to `most` of them, or takes one back. False if the key does neither. */
bool typed_text_edit(Buffer *text, int key, int most);
