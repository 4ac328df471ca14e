#include "dx-tui/input/hotkeys.h"

static const char SPARE_KEYS[] = "0abcdefghijklmnopqrstuvwxyz123456789;'/[]-=,.`!@#$%^&*()";

const Line *hotkeys_find(const Lines *lines, int pressed)
{
    for (int i = 0; pressed && i < lines->count; i++)
        if (lines->list[i].hotkey == pressed)
            return &lines->list[i];
    return NULL;
}

static int spare_key(const Lines *lines, const Keymap *keymap, int row)
{
    for (const char *key = SPARE_KEYS; *key; key++)
        if (keymap_action(keymap, *key) == DO_NOTHING && !hotkeys_find(lines, *key))
            return *key;
    return PRESS_ROW + row;
}

bool key_is_reserved(const Keymap *keymap, ActionSet reserved, int key)
{
    const KeyAction action = keymap_action(keymap, key);

    return reserved & ACTION_BIT(action) || (action <= DO_EAST && key >= '0' && key <= '9');
}

void hotkeys_avoid(Lines *lines, const Keymap *keymap, ActionSet reserved)
{
    for (int i = 0; i < lines->count; i++) {
        Line *line = &lines->list[i];
        if (line->key && key_is_reserved(keymap, reserved, line->hotkey))
            line->hotkey = spare_key(lines, keymap, i);
    }
}

void hotkeys_follow_action(Lines *lines, int key, const Keymap *keymap, KeyAction action)
{
    const int own_key = keymap->keys[action][0];

    for (int i = 0; own_key && i < lines->count; i++) {
        Line *line = &lines->list[i];
        if (line->key == key)
            line->hotkey = own_key;
        else if (line->hotkey == own_key)
            line->hotkey = spare_key(lines, keymap, i);
    }
}
