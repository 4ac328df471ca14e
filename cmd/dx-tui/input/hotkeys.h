/* The keys of the rows on a page or a panel, fitted round the keys that the player has bound. */
#pragma once

#include "dx-tui/input/keys.h"
#include "text/lines.h"

typedef uint64_t ActionSet;
_Static_assert(DO_NOTHING < 64, "an ActionSet has a bit for each");

#define ACTION_BIT(action) ((ActionSet)1 << (action))

/* Those that mean something on every page. */
#define PAGE_ACTIONS (ACTION_BIT(DO_NORTH) | ACTION_BIT(DO_SOUTH) | ACTION_BIT(DO_QUIT))

/* The row that `key` stands for is picked by the action's own key instead. */
void hotkeys_follow_action(Lines *lines, int key, const Keymap *keymap, KeyAction action);

/* Whether it is bound to one of `reserved`, or is a digit that moves. */
bool key_is_reserved(const Keymap *keymap, ActionSet reserved, int key);

/* A row whose key is reserved gets a key that is bound to nothing. */
void hotkeys_avoid(Lines *lines, const Keymap *keymap, ActionSet reserved);

/* The line that this key picks, or NULL. */
const Line *hotkeys_find(const Lines *lines, int pressed);
