#include "to_folder.h"

#include "folder.h"
#include "golden.h"
#include "store/files.h"
#include "json/value.h"

#include <inttypes.h>
#include <stdlib.h>

/* It has nothing that new content would change, such as the hash, the legend or the count of kills by kind. */
static const char FIGHT_FILTER[] =
    "{turn, floor, mode, command, error: .error.code, player: (.player | {x, y, hp, mp, level, gold}),\n"
    " enemies: [.enemies[] | [.kind, .x, .y, .hp]], events: [.events[].type]}";

/* What stays one word among the flags. */
static const char PLAIN_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-";

static bool is_plain(const char *word)
{
    return !word[strspn(word, PLAIN_CHARACTERS)];
}

bool folder_check_unused(const char *folder, Error *error)
{
    Listing entries;

    if (!*folder)
        return fail(error, "the folder needs a name");
    const bool listed = folder_list(folder, "", &entries, error);
    const bool unused = entries.count <= 2; /* . and .. */

    listing_free(&entries);
    error->status = STATUS_BAD_INPUT;
    return listed && (unused || fail(error, "%s: the folder is not empty: remove it, or name another", folder));
}

/* A field a line; and of a list, an element a line, so that the tiles make a picture. */
static void add_readable(json_t *object, Buffer *out)
{
    const char *lead = "{\n  ";
    const char *key = NULL;
    json_t *value = NULL;
    const json_t *element = NULL;

    json_object_foreach (object, key, value) {
        buffer_format(out, "%s\"%s\": ", lead, key);
        lead = ",\n  ";
        if (!json_array_size(value))
            document_dump(value, out);
        JSON_EACH (element, value) {
            buffer_add_text(out, element_index ? ",\n    " : "[\n    ");
            document_dump(element, out);
        }
        if (json_array_size(value))
            buffer_add_text(out, "\n  ]");
    }
    buffer_add_text(out, json_object_size(object) ? "\n}\n" : "{}\n");
}

/* Frees the contents, and writes no file for none. */
static bool put_file(const char *folder, const char *name, Buffer *contents, Error *error)
{
    const bool written = !contents->length || folder_write(folder, name, contents, error);

    buffer_free(contents);
    return written;
}

/* `documents` is an object, a list of them, or NULL. */
static bool put_documents(const char *folder, const char *name, json_t *documents, Error *error)
{
    Buffer text = {0};
    json_t *document = NULL;

    if (json_is_object(documents))
        add_readable(documents, &text);
    JSON_EACH (document, documents)
        add_readable(document, &text);
    return put_file(folder, name, &text, error);
}

static bool put_commands(const char *folder, const json_t *commands, Error *error)
{
    Buffer text = {0};
    const json_t *command = NULL;

    JSON_EACH (command, commands)
        buffer_format(&text, "%s\n", json_string_value(command));
    const bool written = folder_write(folder, "commands", &text, error);

    buffer_free(&text);
    return written;
}

/* Both are whole paths, with no links in them. */
static void add_relative_path(const char *folder, const char *file, Buffer *out)
{
    size_t shared = 0;

    for (size_t i = 0; file[i] && (file[i] == folder[i] || (file[i] == '/' && !folder[i])); i++) {
        if (file[i] == '/')
            shared = i;
        if (!folder[i])
            break;
    }
    for (const char *rest = folder + shared; *rest; rest++)
        if (*rest == '/')
            buffer_add_text(out, "../");
    buffer_add_text(out, file + shared + 1);
}

static bool is_named_by_flag(const NamedRules *rules)
{
    return !rules->is_file && is_plain(rules->name);
}

static bool put_rules(const char *folder, const NamedRules *rules, Error *error)
{
    if (is_named_by_flag(rules))
        return true;
    char *whole = realpath(folder, NULL);
    Buffer name = {0};

    if (rules->is_file && whole)
        add_relative_path(whole, rules->name, &name);
    else
        buffer_add_text(&name, rules->name);
    json_t *document = json_pack("{s:s}", "extends", buffer_text(&name));
    const bool written = document ? put_documents(folder, "rules.json", document, error)
                                  : fail(error, "%s: JSON cannot name a path that is not UTF-8", rules->name);

    json_decref(document);
    buffer_free(&name);
    free(whole);
    return written;
}

static bool put_flags(const char *folder, const json_t *script, const NamedRules *rules, Shown shown, Error *error)
{
    Buffer flags = {0};
    Playing playing;
    Seed seed;
    const bool plays = playing_reach(&playing, rules->ruleset, script, SIZE_MAX, error);

    if (is_named_by_flag(rules))
        buffer_format(&flags, "--rules %s\n", rules->name);
    /* Any seed stands for a number, which plays the same. */
    if (json_at(script, "seed") && is_plain(json_text(script, "seed")))
        buffer_format(&flags, "--seed %s\n", json_text(script, "seed"));
    else if (json_at(script, "seed") && seed_parse(json_text(script, "seed"), &seed, error))
        buffer_format(&flags, "--seed %" PRIu64 "\n", seed.number);
    if (json_at(script, "kit"))
        buffer_format(&flags, "--kit %s\n", json_text(script, "kit"));
    if (json_at(script, "revision"))
        buffer_format(&flags, "--revision %d\n", json_int(script, "revision"));
    buffer_format(&flags, "%s%s%s%s", json_at(script, "rigged") ? "--rigged\n" : "",
                  playing.went_onward ? "--onward\n" : "", shown.reveal ? "--reveal\n" : "",
                  shown.explain ? "--explain\n" : "");
    playing_close(&playing);
    if (!plays)
        flags.length = 0;
    return put_file(folder, "flags", &flags, error) && plays;
}

static bool put_expected(const char *folder, const char *filter, Error *error)
{
    Buffer text = {0};
    Played played = {0};

    buffer_format(&text, "%s\n", filter ? filter : FIGHT_FILTER);
    bool written = put_file(folder, "filter", &text, error) && golden_play(folder, &played, error);

    if (written && played.broken) {
        buffer_text(&played.output);
        written = fail_check(error, "%s is written, but not blessed, for it does not play: %.*s", folder,
                             (int)strcspn(played.output.bytes, "\n"), played.output.bytes);
    }
    written = written && folder_write(folder, "expected", &played.output, error);
    played_free(&played);
    return written;
}

bool script_to_folder(const json_t *script, const NamedRules *rules, Shown shown, const char *filter,
                      const char *folder, Error *error)
{
    return put_flags(folder, script, rules, shown, error) && put_commands(folder, json_at(script, "commands"), error) &&
           put_rules(folder, rules, error) && put_documents(folder, "floors.json", json_at(script, "floors"), error) &&
           put_documents(folder, "player.json", json_at(script, "player"), error) &&
           put_documents(folder, "save.json", json_at(script, "save"), error) && put_expected(folder, filter, error);
}
