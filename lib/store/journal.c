#include "store/journal.h"

#include "base/hash.h"
#include "model/rules.h"
#include "json/value.h"

#include <stdlib.h>

/* The short fields come first, so that a scan need look only at the head of a line. */
static const char *const KEYS[] = {"type", "version", "turn",    "seq",      "floor", "mode",
                                   "hash", "loaded",  "command", "snapshot", NULL};
enum { HEAD_BYTES = 300 };

/* In version 1 every snapshot held the rules. */
enum { JOURNAL_VERSION = 2 };

static bool read_count(const json_t *json, const char *key, Amount least, Amount most, Amount *count, Error *error)
{
    return value_number(json_object_get(json, key), least, most, 1, count, error) || blame(error, ".%s", key);
}

bool entry_of_json(const json_t *json, Entry *entry, Error *error)
{
    const json_t *command = json_object_get(json, "command");
    int mode = 0;

    if (!read_count(json, "turn", 0, AMOUNT_MAX, &entry->turn, error) ||
        !read_count(json, "seq", 0, AMOUNT_MAX, &entry->seq, error) ||
        !read_count(json, "floor", 1, MAX_FLOOR, &entry->floor, error))
        return false;
    if (!value_choice(json_object_get(json, "mode"), MODE_NAMES, &mode, error))
        return blame(error, ".mode");
    if (!value_hash(json_object_get(json, "hash"), &entry->hash, error))
        return blame(error, ".hash");
    if (!json_is_null(command) && !value_expect(command, JSON_STRING, error))
        return blame(error, ".command");
    entry->mode = (Mode)mode;
    entry->loaded = json_object_get(json, "loaded");
    entry->command = json_string_value(command);
    entry->snapshot = json_object_get(json, "snapshot");
    return entry->command || entry->snapshot ||
           fail_at(error, ".snapshot", "is missing from the start of a sitting: run dx-engine with --snapshots");
}

void entry_write(const json_t *state, Buffer *out)
{
    json_t *line = json_pack("{s:s, s:i}", "type", "journal", "version", JOURNAL_VERSION);

    for (const char *const *key = KEYS + 2; *key; key++)
        if (json_object_get(state, *key))
            json_object_set(line, *key, json_object_get(state, *key));
    document_dump(line, out);
    buffer_add_char(out, '\n');
    json_decref(line);
}

void entry_write_without_rules(const json_t *state, Buffer *out)
{
    json_t *lean = json_copy((json_t *)state);
    json_t *snapshot = json_copy(json_object_get(state, "snapshot"));

    if (snapshot) {
        json_object_del(snapshot, "rulebook");
        json_object_set_new(lean, "snapshot", snapshot);
    }
    entry_write(lean, out);
    json_decref(lean);
}

static json_t *save_of(Session *session)
{
    Buffer text = {0};

    session_write_save(session, &text);
    json_t *save = json_loadb(text.bytes, text.length, 0, NULL);

    buffer_free(&text);
    return save;
}

void entry_write_last_line(Session *session, Buffer *out)
{
    const Game *game = session->game;
    json_t *state = json_pack("{s:I, s:I, s:i, s:s, s:s, s:s*, s:s?, s:o*}", "turn", (json_int_t)game->run.turn, "seq",
                              (json_int_t)game->run.seq, "floor", game->floor.number, "mode",
                              MODE_NAMES[session_mode(session)], "hash", hash_text(session_hash(session)).text,
                              "loaded", session->loaded ? hash_text(session->loaded_hash).text : NULL, "command",
                              session->first ? NULL : buffer_text(&session->echo), "snapshot",
                              session->milestone && game->run.mode != MODE_DEAD ? save_of(session) : NULL);

    if (session->first)
        entry_write(state, out);
    else
        entry_write_without_rules(state, out);
    json_decref(state);
}

void entry_write_session(Session *session, Buffer *out)
{
    json_t *save = save_of(session);
    json_t *state = json_copy(save);

    json_object_set(state, "loaded", json_object_get(save, "hash"));
    json_object_set_new(state, "command", json_null());
    json_object_set_new(state, "snapshot", save);
    entry_write(state, out);
    json_decref(state);
}

void entry_free(Entry *entry)
{
    json_decref(entry->document.root);
    *entry = (Entry){0};
}

/* A journal holds only commands that were accepted, in their long form. */
static bool check_command(const Entry *entry, Error *error)
{
    for (const char *byte = entry->command; byte && *byte; byte++)
        if ((unsigned char)*byte < ' ' && *byte != '\t')
            return fail_at(error, ".command", "a command holds no control characters");
    return true;
}

ReadResult journal_next(Source *source, Entry *entry, Error *error)
{
    Entry next = {0};
    const ReadResult result = document_next_line(source, &next.document, error);
    const json_t *root = next.document.root;

    if (result != READ_OK)
        return result == READ_FAILED && source->unterminated && source->ended ? READ_END : result;
    if (!document_check_versions(root, "journal", true, JOURNAL_VERSION, error) ||
        !value_only_keys(root, KEYS, error) || !entry_of_json(root, &next, error) || !check_command(&next, error)) {
        document_blame(&next.document, error);
        entry_free(&next);
        return READ_FAILED;
    }
    entry_free(entry);
    *entry = next;
    return READ_OK;
}

bool journal_has_ended(Source *source)
{
    Entry entry = {0};
    Error ignored;
    ReadResult result = READ_OK;

    while (!source->ended && result == READ_OK) {
        const char *rest = buffer_text(&source->held) + source->next;
        if (strchr(rest + strspn(rest, JSON_SPACES), '\n'))
            return false;
        result = source_fill(source, &ignored);
    }
    /* What is left may be blank, or a torn line. */
    Source rest = source_of_text(source->name, source->held.bytes + source->next, source_waiting(source));

    result = journal_next(&rest, &entry, &ignored);
    entry_free(&entry);
    source_close(&rest);
    return result == READ_END;
}

static void scan_line(char *head, JournalPlace place, Amount before_turn, const char *hash, JournalScan *scan)
{
    static const char TURN[] = "\"turn\":";
    char *snapshot = strstr(head, "\"snapshot\":");
    const char *turn = snapshot ? strstr(head, TURN) : NULL;

    /* A snapshot holds the seed, which is any text, and might pass for a hash. */
    if (turn && turn < snapshot)
        *snapshot = '\0';
    scan->ends_in_snapshot = turn && strtoll(turn + strlen(TURN), NULL, 10) < before_turn;
    if (scan->ends_in_snapshot) {
        scan->earlier_snapshot = scan->snapshot;
        scan->snapshot = place;
    }
    scan->dead |= !turn && strstr(head, "\"dead\"");
    scan->has_hash |= hash && strstr(head, hash);
}

bool journal_scan(Source *source, Amount before_turn, const char *hash, JournalScan *scan, Error *error)
{
    *scan = (JournalScan){.snapshot = {0, 1}, .earlier_snapshot = {0, 1}};
    if (!source_seek(source, 0, 1, error))
        return false;
    for (;;) {
        const JournalPlace place = {source->offset, source->line};
        char *text = NULL;
        size_t length = 0;
        const ReadResult result = source_line(source, MAX_DOCUMENT_BYTES, &text, &length, error);

        if (result != READ_OK || source->unterminated)
            return result != READ_FAILED;
        if (length > HEAD_BYTES)
            text[HEAD_BYTES] = '\0';
        scan_line(text, place, before_turn, hash, scan);
    }
}

static bool has_expected_form(char *text, size_t length)
{
    static const char HEAD[] =
        "{\"type\":\"journal\",\"version\":%*1[12],\"turn\":%*[0-9],\"seq\":%*[0-9],\"floor\":%*[0-9],\"mode\":\"%*[a-z]\",\"hash\":\"%*[0-9a-f]\",%n";
    int matched = 0;

    if (length == 0 || text[length - 1] != '}')
        return false;
    if (length > HEAD_BYTES)
        text[HEAD_BYTES] = '\0';
    return sscanf(text, HEAD, &matched) == 0 && matched > 0;
}

bool journal_check_form(Source *source, JournalPlace end, Error *error)
{
    ReadResult result = source_seek(source, 0, 1, error) ? READ_OK : READ_FAILED;
    Entry entry = {0};

    while (result == READ_OK && source->offset < end.offset) {
        const JournalPlace place = {source->offset, source->line};
        char *text = NULL;
        size_t length = 0;

        result = source_line(source, MAX_DOCUMENT_BYTES, &text, &length, error);
        if (result == READ_OK && !has_expected_form(text, length))
            result = source_seek(source, place.offset, place.line, error) ? journal_next(source, &entry, error)
                                                                          : READ_FAILED;
    }
    entry_free(&entry);
    return result != READ_FAILED;
}
