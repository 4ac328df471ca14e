#include "store/fallback.h"

#include "wire/rules_names.h"
#include "json/value.h"

static void set_fallback(Fallback *fallback, Session *session)
{
    fallback->floor = session->game->floor.number;
    fallback->turn = session->game->run.turn;
    fallback->line.length = 0;
    entry_write_session(session, &fallback->line);
}

/* Only the first line holds the rules, and they may be whole where the rest of it is not. */
static json_t *salvage_rulebook(Source *source)
{
    static const char KEY[] = "\"rulebook\":";
    Error ignored;
    char *text = NULL;
    size_t length = 0;

    if (!source_seek(source, 0, 1, &ignored) ||
        source_line(source, MAX_DOCUMENT_BYTES, &text, &length, &ignored) != READ_OK)
        return NULL;
    for (size_t at = 0; at < length; at++)
        if (strncmp(text + at, KEY, strlen(KEY)) == 0) {
            Source rest = source_of_text(source->name, text + at + strlen(KEY), length - at - strlen(KEY));
            Document rulebook;

            document_peek(&rest, &rulebook, &ignored);
            source_close(&rest);
            return rulebook.root;
        }
    return NULL;
}

/* It takes over `rulebook`. The hash tells whether those were the rules. */
static Session *load_with(const Entry *entry, json_t *rulebook)
{
    json_t *save = json_copy((json_t *)entry->snapshot);
    Error ignored;

    json_object_set_new(save, "rulebook", rulebook);
    Session *session = session_load(save, &ignored);

    json_decref(save);
    if (session && session_hash(session) == entry->hash)
        return session;
    session_free(session);
    return NULL;
}

static Session *load_snapshot(const Entry *entry, json_t *first_rulebook)
{
    json_t *own = json_at(entry->snapshot, "rulebook");
    const BuiltInRules *built_in = built_in_named(json_text(entry->snapshot, "rules"));
    Session *session = load_with(entry, json_incref(own ? own : first_rulebook));

    if (!session && built_in)
        session = load_with(entry, json_loadb(built_in->document.bytes, built_in->document.length, 0, NULL));
    return session;
}

/* The last that loads, or NULL. */
static Session *find_good_snapshot(Source *source)
{
    json_t *rulebook = salvage_rulebook(source);
    Session *good = NULL;
    Entry entry = {0};
    Error error;

    for (bool reading = source_seek(source, 0, 1, &error); reading;) {
        const int64_t offset = source->offset;
        const ReadResult result = journal_next(source, &entry, &error);
        Session *loaded = result == READ_OK && entry.snapshot ? load_snapshot(&entry, rulebook) : NULL;

        /* Going back to before a newer release's lines would throw its progress away. */
        if (loaded || (result == READ_FAILED && strstr(error.text, NEWER_RELEASE))) {
            session_free(good);
            good = loaded;
        }
        reading = result != READ_END && source->offset > offset;
    }
    entry_free(&entry);
    json_decref(rulebook);
    return good;
}

bool slot_find_fallback(const Slot *slot, Fallback *fallback)
{
    Replay replay = {.ruleset_sought = true};
    Error ignored;
    JournalScan scan;

    *fallback = (Fallback){0};
    if (!source_open(&replay.source, slot->path.text, &ignored))
        return false;
    const bool alive = journal_scan(&replay.source, INT64_MAX, NULL, &scan, &ignored) && !scan.dead;
    Session *good = alive ? find_good_snapshot(&replay.source) : NULL;

    if (good) {
        replay.ruleset = good->ruleset;
        good->owns_ruleset = false;
        const bool ends = replay_seek(&replay, scan.snapshot, &ignored) && replay_finish(&replay, &ignored);

        set_fallback(fallback, ends ? replay.session : good);
    }
    session_free(good);
    replay_close(&replay);
    return fallback->line.length > 0;
}
