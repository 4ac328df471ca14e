#include "dx-tui/settings.h"

#include "dx-tui/canvas/symbols.h"
#include "store/files.h"
#include "json/document.h"

#include <stdlib.h>

enum { DEFAULT_ANIMATION = 30, MAX_ANIMATION = 500, SLOWEST_STEP = 60, FASTEST_STEP = 15 };

#define AS_TITLE(symbol, name, title) title,

static const char *const THEME_NAMES[] = {THEMES(AS_NAME) NULL};
static const char *const THEME_TITLES[] = {THEMES(AS_TITLE)};
static const char *const LANGUAGE_TITLES[] = {N_("as the locale says"), "English", "简体中文 (zh_CN)"};
static const char *const SYMBOL_SET_TITLES[] = {N_("as the terminal allows"), "Unicode", "ASCII"};

static bool read_choice(const json_t *root, const char *key, const char *const *names, int *choice, Error *error)
{
    *choice = 0;
    return !json_at(root, key) || value_choice(json_at(root, key), names, choice, error) || blame(error, ".%s", key);
}

static bool read_settings(Settings *settings, Error *error)
{
    static const char *const KEYS[] = {"type",   "version", "language", "theme", "animation",
                                       "preset", "hints",   "symbols",  "keys",  NULL};
    const json_t *root = settings->document;
    Amount animation = DEFAULT_ANIMATION;

    if (!document_check_kind(root, "settings", false, error) || !value_only_keys(root, KEYS, error) ||
        !read_choice(root, "language", LANGUAGES, &settings->language, error) ||
        !read_choice(root, "theme", THEME_NAMES, &settings->theme, error) ||
        !read_choice(root, "symbols", SYMBOL_SET_NAMES, &settings->symbols, error) ||
        !read_choice(root, "preset", KEY_PRESETS, &settings->preset, error))
        return false;
    if (json_at(root, "animation") && !value_number(json_at(root, "animation"), 0, MAX_ANIMATION, 1, &animation, error))
        return blame(error, ".animation");
    if (json_at(root, "hints") && !value_expect(json_at(root, "hints"), JSON_TRUE, error))
        return blame(error, ".hints");
    settings->animation = (int)animation;
    settings->hints = !json_is_false(json_at(root, "hints"));
    language_choose(LANGUAGES[settings->language]);
    symbols_choose((SymbolSet)settings->symbols);
    return keymap_build(&settings->keymap, settings->preset, json_at(root, "keys"), error) || blame(error, ".keys");
}

bool settings_load(Settings *settings, Error *error)
{
    FilePath path;
    Source source;
    Document document;

    *settings = (Settings){0};
    if (!config_path(SETTINGS_FILE, &path, error) || !file_exists(path.text)) {
        settings->document = json_object();
        return read_settings(settings, error);
    }
    if (!source_open(&source, path.text, error))
        return false;
    const bool parsed = document_only(&source, &document, error);

    settings->document = document.root;
    const bool read = parsed && (read_settings(settings, error) || document_blame(&document, error));

    source_close(&source);
    return read;
}

void settings_free(Settings *settings)
{
    json_decref(settings->document);
}

static bool store(const Settings *settings, Error *error)
{
    FilePath path;
    Buffer text = {0};

    if (!config_path(SETTINGS_FILE, &path, error))
        return false;
    /* Replace the file itself, and not a link to it. */
    char *real = realpath(path.text, NULL);
    json_t *whole = json_pack("{s:s, s:i}", "type", "settings", "version", FORMAT_VERSION);

    json_object_update(whole, settings->document);
    document_dump_indented(whole, &text);
    buffer_add_char(&text, '\n');
    const bool stored = file_replace(real ? real : path.text, &text, error);

    buffer_free(&text);
    json_decref(whole);
    free(real);
    return stored;
}

void settings_describe(const Settings *settings, Lines *lines)
{
    const Phrase speed = phrase_with(_("{time} ms a frame"), "time", numeral(settings->animation).text, NULL);
    const char *language = _(LANGUAGE_TITLES[settings->language]);

    lines_add_row(lines, '1', PLAIN, _("language"),
                  language_can_show(language) ? language : LANGUAGES[settings->language], NULL);
    lines_add_row(lines, '2', PLAIN, _("theme"), _(THEME_TITLES[settings->theme]), NULL);
    lines_add_row(lines, '3', PLAIN, _("animation"), settings->animation ? speed.text : _("off"), NULL);
    lines_add_row(lines, '4', PLAIN, _("movement keys"), KEY_PRESETS[settings->preset], NULL);
    lines_add_row(lines, '5', PLAIN, _("hints in a first game"), settings->hints ? _("on") : _("off"), NULL);
    lines_add_row(lines, '6', PLAIN, _("symbols"), _(SYMBOL_SET_TITLES[settings->symbols]), NULL);
    lines_add(lines, PLAIN, "");
    lines_add(lines, FAINT, _("Any key can be rebound in the settings file: see man dx-tui."));
    if (strcmp(LANGUAGES[settings->language], "auto") != 0 &&
        strcmp(LANGUAGES[settings->language], language_code()) != 0)
        lines_add(lines, YELLOW, _("That language needs a UTF-8 locale, such as LC_ALL=C.UTF-8."));
    if (settings->store_error.text[0])
        lines_add(lines, RED, settings->store_error.text);
}

static json_t *next_name(const char *const *names, int choice)
{
    return json_string(names[choice + 1] ? names[choice + 1] : names[0]);
}

void settings_change(Settings *settings, int key)
{
    const int slower = settings->animation >= SLOWEST_STEP ? 0 : max_int(FASTEST_STEP, settings->animation * 2);
    json_t *root = settings->document;
    Error error;

    if (key == '1')
        json_object_set_new(root, "language", next_name(LANGUAGES, settings->language));
    else if (key == '2')
        json_object_set_new(root, "theme", next_name(THEME_NAMES, settings->theme));
    else if (key == '3')
        json_object_set_new(root, "animation", json_integer(slower));
    else if (key == '4')
        json_object_set_new(root, "preset", next_name(KEY_PRESETS, settings->preset));
    else if (key == '5')
        json_object_set_new(root, "hints", json_boolean(!settings->hints));
    else if (key == '6')
        json_object_set_new(root, "symbols", next_name(SYMBOL_SET_NAMES, settings->symbols));
    else
        return;
    settings->store_error = printable(read_settings(settings, &error) && store(settings, &error) ? "" : error.text);
}
