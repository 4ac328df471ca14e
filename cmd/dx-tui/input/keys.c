#include "dx-tui/input/keys.h"

#include "base/utf8.h"

const char *const KEY_ACTION_NAMES[] = {KEY_ACTIONS(AS_NAME) NULL};
const char *const KEY_PRESETS[] = {"wasd", "vi", NULL};

#define AS_ROW(symbol, name, wasd, vi, help) {{wasd, vi}, help},
static const struct {
    const char *presets[2], *help;
} ROWS[] = {KEY_ACTIONS(AS_ROW)};

static const struct {
    const char *name;
    int key;
} NAMED_KEYS[] = {
    {"space", ' '},
    {"tab", PRESS_TAB},
    {"enter", PRESS_ENTER},
    {"escape", PRESS_ESCAPE},
    {"backspace", PRESS_BACKSPACE},
    {"up", PRESS_UP},
    {"down", PRESS_DOWN},
    {"left", PRESS_LEFT},
    {"right", PRESS_RIGHT},
    {"centre", PRESS_CENTRE},
    {"pageup", PRESS_PAGE_UP},
    {"pagedown", PRESS_PAGE_DOWN},
    {"home", PRESS_HOME},
    {"end", PRESS_END},
};

int key_folded(int key)
{
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

Phrase key_label(int key)
{
    Buffer name = {0};

    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].key == key)
            return printable(NAMED_KEYS[i].name);
    if (key >= PRESS_ROW)
        buffer_add_number(&name, key - PRESS_ROW + 1);
    else if (key >= PRESS_F1)
        buffer_format(&name, "f%d", key - PRESS_F1 + 1);
    else if (key < ' ')
        buffer_format(&name, "ctrl-%c", key - 1 + 'a');
    else
        utf8_add(&name, key);
    const Phrase result = printable(buffer_text(&name));

    buffer_free(&name);
    return result;
}

static int find_named(const char *name, int first, int last)
{
    for (int key = first; key <= last; key++)
        if (strcmp(key_label(key).text, name) == 0)
            return key;
    return PRESS_NONE;
}

int key_parse(const char **names)
{
    const size_t length = strcspn(*names, " ");
    char name[16] = "";
    const char *rest = name;

    for (size_t i = 0; i < length && i < sizeof name - 1; i++)
        name[i] = (char)key_folded((*names)[i]);
    *names += length + strspn(*names + length, " ");
    const int32_t character = utf8_next(&rest);
    if (character > ' ' && !*rest)
        return character;
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (strcmp(NAMED_KEYS[i].name, name) == 0)
            return NAMED_KEYS[i].key;
    return name[0] == 'f' ? find_named(name, PRESS_F1, PRESS_ROW - 1) : find_named(name, 1, PRESS_SUSPEND);
}

KeyAction keymap_action(const Keymap *keymap, int key)
{
    for (KeyAction action = 0; key && action < DO_NOTHING; action++)
        for (int i = 0; i < KEYS_AN_ACTION; i++)
            if (keymap->keys[action][i] == key)
                return action;
    return DO_NOTHING;
}

static bool bind_key(Keymap *keymap, KeyAction action, size_t place, const json_t *name, Error *error)
{
    if (!value_expect(name, JSON_STRING, error))
        return false;
    const char *rest = json_string_value(name);
    const int key = strcmp(rest, " ") == 0 ? (int)*rest++ : key_parse(&rest);
    const KeyAction holder = keymap_action(keymap, key);

    if (!key || *rest)
        return fail(error, "\"%.32s\" is no key: give one character, or a name such as space, up, f1 or ctrl-x",
                    json_string_value(name));
    if (key == PRESS_ESCAPE || key == PRESS_INTERRUPT || key == PRESS_SUSPEND || key == PRESS_REDRAW)
        return fail(error, "escape, ctrl-c, ctrl-l and ctrl-z keep their meanings");
    if (holder != DO_NOTHING && holder != action)
        return fail(error, "this key is given to %s as well", KEY_ACTION_NAMES[holder]);
    keymap->keys[action][place] = key;
    return true;
}

static bool bind_action(Keymap *keymap, KeyAction action, const json_t *names, Error *error)
{
    const json_t *name = NULL;

    if (!json_is_array(names))
        return bind_key(keymap, action, 0, names, error);
    if (json_array_size(names) > KEYS_AN_ACTION)
        return fail(error, "an action has at most %d keys", KEYS_AN_ACTION);
    JSON_EACH (name, names)
        if (!bind_key(keymap, action, name_index, name, error))
            return blame(error, "[%zu]", name_index);
    return true;
}

/* What the settings give an action, under its name in any letter case; or NULL. */
static const json_t *keys_given(const json_t *keys, KeyAction action)
{
    const char *name = NULL;
    json_t *names = NULL;

    json_object_foreach ((json_t *)keys, name, names)
        if (same_name(name, KEY_ACTION_NAMES[action]))
            return names;
    return NULL;
}

static bool check_action_names(const json_t *keys, Error *error)
{
    const char *name = NULL;
    json_t *names = NULL;
    bool seen[DO_NOTHING] = {false};

    if (!value_expect(keys, JSON_OBJECT, error))
        return false;
    json_object_foreach ((json_t *)keys, name, names) {
        const int action = names_find(KEY_ACTION_NAMES, name);

        if (strcmp(name, "comment") == 0)
            continue;
        if (action < 0 || seen[action]) {
            if (action < 0)
                fail(error, "unknown field");
            else
                fail(error, "this action is named twice");
            return blame(error, ".%.64s", name);
        }
        seen[action] = true;
    }
    return true;
}

bool keymap_build(Keymap *keymap, int preset, const json_t *keys, Error *error)
{
    *keymap = (Keymap){0};
    if (keys && !check_action_names(keys, error))
        return false;
    for (KeyAction action = 0; action < DO_NOTHING; action++) {
        const json_t *names = keys_given(keys, action);
        if (names && !bind_action(keymap, action, names, error))
            return blame(error, ".%s", KEY_ACTION_NAMES[action]);
    }
    /* The preset gives what is left: the keys that the settings have not taken, to the actions that they do not name.
     */
    for (KeyAction action = 0; action < DO_NOTHING; action++) {
        const char *names = keys_given(keys, action) ? "" : ROWS[action].presets[preset];
        for (int place = 0; *names;) {
            const int key = key_parse(&names);
            if (keymap_action(keymap, key) == DO_NOTHING)
                keymap->keys[action][place++] = key;
        }
    }
    return true;
}

/* A key's name in the settings is English, but people read what their keyboard's keys are called. */
static Phrase key_title(int key)
{
    static const char *const TITLES[] = {N_("space"), N_("enter"), N_("up"),     N_("down"),
                                         N_("left"),  N_("right"), N_("centre"), NULL};
    const Phrase name = key_label(key);

    return names_find(TITLES, name.text) < 0 ? name : printable(_(name.text));
}

Phrase keymap_key(const Keymap *keymap, KeyAction action)
{
    return keymap->keys[action][0] ? key_title(keymap->keys[action][0]) : printable("-");
}

Phrase keymap_keys(const Keymap *keymap, KeyAction action)
{
    Phrase names = keymap_key(keymap, action);

    for (int i = 1; i < KEYS_AN_ACTION && keymap->keys[action][i]; i++) {
        phrase_add(&names, " ");
        phrase_add(&names, key_title(keymap->keys[action][i]).text);
    }
    return names;
}

const char *key_action_help(KeyAction action)
{
    return ROWS[action].help ? _(ROWS[action].help) : NULL;
}

bool typed_text_edit(Buffer *text, int key, int most)
{
    const size_t length = text->length;

    if (key == PRESS_BACKSPACE)
        while (text->length && (text->bytes[--text->length] & 0xc0) == 0x80)
            continue;
    else if (key >= ' ' && key < PRESS_UP && utf8_count(buffer_text(text)) < most)
        utf8_add(text, key);
    buffer_text(text);
    return text->length != length;
}

json_t *keymap_names(const Keymap *keymap)
{
    json_t *names = json_object();

    for (KeyAction action = 0; action < DO_NOTHING; action++)
        json_object_set_new(names, KEY_ACTION_NAMES[action], json_string(keymap_key(keymap, action).text));
    return names;
}
