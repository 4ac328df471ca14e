#include "store/replay.h"

#include "base/hash.h"
#include "play/tell.h"
#include "json/value.h"

#include <inttypes.h>
#include <unistd.h>

static void forget_game(Replay *replay)
{
    session_free(replay->session);
    session_free(replay->stored);
    replay->session = replay->stored = NULL;
    entry_free(&replay->entry);
}

void replay_close(Replay *replay)
{
    forget_game(replay);
    source_close(&replay->source);
    ruleset_free(replay->ruleset);
    free(replay->found_path);
    *replay = (Replay){.source = replay->source};
}

bool replay_has_rules_of(const Replay *replay, const json_t *snapshot)
{
    const json_t *rulebook = json_at(snapshot, "rulebook");

    if (!replay->ruleset)
        return false;
    if (rulebook)
        return json_text_is(snapshot, "rules", replay->ruleset->id) && json_equal(rulebook, replay->ruleset->document);
    return json_text_is(snapshot, "rules", replay->ruleset->id) ||
           (*replay->rules_as_written && json_text_is(snapshot, "rules", replay->rules_as_written));
}

static Session *read_snapshot(Replay *replay, const json_t *snapshot, Error *error)
{
    const bool is_first = !replay->ruleset_sought;

    replay->ruleset_sought = true;
    if (replay_has_rules_of(replay, snapshot))
        return session_load_under(replay->ruleset, snapshot, error);
    if (!is_first && json_is_object(snapshot) && !json_at(snapshot, "rulebook")) {
        fail_at(error, ".rules", "the journal's first line should hold these rules, but is damaged or holds others");
        return NULL;
    }
    Session *session = session_load(snapshot, error);

    if (session && is_first) {
        replay->ruleset = session->ruleset;
        snprintf(replay->rules_as_written, sizeof replay->rules_as_written, "%s", json_text(snapshot, "rules"));
        session->owns_ruleset = false;
    }
    return session;
}

/* Damage here matters only to a snapshot that leaves its rules out, and is told then. */
static void read_first_rules(Replay *replay)
{
    Error ignored;
    Entry first = {0};

    if (source_seek(&replay->source, 0, 1, &ignored) && journal_next(&replay->source, &first, &ignored) == READ_OK)
        session_free(read_snapshot(replay, first.snapshot, &ignored));
    replay->ruleset_sought = true;
    entry_free(&first);
}

bool replay_can_seek(const Replay *replay)
{
    return lseek(replay->source.fd, 0, SEEK_CUR) >= 0;
}

bool replay_seek(Replay *replay, JournalPlace place, Error *error)
{
    forget_game(replay);
    if (place.offset > 0 && !replay->ruleset_sought)
        read_first_rules(replay);
    return source_seek(&replay->source, place.offset, place.line, error);
}

void floor_from_snapshot(Floor *floor, const Game *stored)
{
    floor_copy(floor, &stored->floor);
    /* The snapshot was taken after the player had looked round, and entering must find the items anew. */
    for (int i = 0; i < floor->item_count; i++)
        floor->items[i].seen = floor->items[i].passed = false;
    floor->start = stored->run.player.actor.at;
}

/* Each floor comes from its snapshot, so a run needs neither the generator nor the files that it was played with. */
static ReadResult supply_stored_floor(void *context, Game *game, Error *error)
{
    Replay *replay = context;

    if (!replay->stored || replay->stored->ruleset->fingerprint != replay->session->ruleset->fingerprint) {
        fail_check(error, "turn %" PRId64 " differs: it enters a floor that the journal does not hold",
                   replay->entry.turn);
        return READ_FAILED;
    }
    replay->entered_floor = true;
    floor_from_snapshot(&game->floor, replay->stored->game);
    return READ_OK;
}

static bool load_snapshot(Replay *replay, Session **session, Error *error)
{
    const json_t *snapshot = replay->entry.snapshot;

    *session = snapshot ? read_snapshot(replay, snapshot, error) : NULL;
    return *session || !snapshot || blame(error, ".snapshot");
}

static bool begin(Replay *replay, Error *error)
{
    const Entry *entry = &replay->entry;

    if (!entry->snapshot)
        return fail_at(error, ".snapshot", "is missing: a journal starts with one");
    if (!load_snapshot(replay, &replay->session, error) || !replay->session)
        return false;
    Session *session = replay->session;

    session->supply = supply_stored_floor;
    session->supply_context = replay;
    session->supply_is_judged = true;
    session->one_way = session->first = true;
    session->quit = entry->mode == MODE_QUIT;
    session->loaded = entry->loaded;
    session->loaded_hash = entry->hash;
    if (!entry->loaded && !entry->command)
        game_tell(session->game, (Event){.type = EVENT_FLOOR, .amount = entry->floor});
    return true;
}

static bool advance(Replay *replay, Error *error)
{
    const char *command = replay->entry.command;

    if (!replay->session)
        return begin(replay, error);
    if (!command)
        return session_resume(replay->session, error);
    return session_line(replay->session, command, strlen(command), error);
}

/* No hash covers these two, and only a snapshot knows whether its floor was the seed's own. */
static bool take_unhashed(Game *game, const Game *stored, Error *error)
{
    if (stored->run.revision != game->run.revision)
        return fail_at(error, ".revision", "the run is of revision %d", game->run.revision);
    if (stored->run.standard && !game->run.standard)
        return fail_at(error, ".standard", "a run that was not standard cannot become so");
    game->run.standard = stored->run.standard;
    return true;
}

static bool compare(Replay *replay, Error *error)
{
    const Entry *entry = &replay->entry;
    Session *session = replay->session;
    const Run *run = &session->game->run;
    const uint64_t hash = session_hash(session);

    if (replay->stored && session_hash(replay->stored) != entry->hash)
        return fail_at(error, ".snapshot", "it is of another game than its line");
    if (replay->stored && !take_unhashed(session->game, replay->stored->game, error))
        return blame(error, ".snapshot");
    if (replay->stored && replay->stored->game->run.rigged)
        session_rig(session);
    if (session->refusal)
        return fail_check(error, "turn %" PRId64 " differs: \"%s\" is refused (%s)", entry->turn, entry->command,
                          REFUSAL_CODES[session->refusal]);
    if (hash != entry->hash)
        return fail_check(error, "turn %" PRId64 " differs: \"%s\" gives the hash %s, and the journal has %s",
                          entry->turn, entry->command ? entry->command : "loading", hash_text(hash).text,
                          hash_text(entry->hash).text);
    if (run->turn != entry->turn || run->seq != entry->seq || session->game->floor.number != entry->floor ||
        session_mode(session) != entry->mode)
        return fail_check(error, "turn %" PRId64 " differs: the line has another turn, seq, floor or mode", run->turn);
    return true;
}

ReadResult replay_step(Replay *replay, Error *error)
{
    const ReadResult result = journal_next(&replay->source, &replay->entry, error);

    if (result == READ_END && !replay->session) {
        fail(error, "the journal ends before its first whole line");
        blame_place(error, replay->source.name, 1);
        return READ_FAILED;
    }
    if (result != READ_OK)
        return result;
    replay->entered_floor = false;
    session_free(replay->stored);
    if (!load_snapshot(replay, &replay->stored, error) || !advance(replay, error) || !compare(replay, error)) {
        document_blame(&replay->entry.document, error);
        return READ_FAILED;
    }
    replay->good_length = replay->source.offset;
    replay->unterminated = replay->source.unterminated;
    return READ_OK;
}

bool replay_line(Replay *replay, const Buffer *line, const char *file, long number, Error *error)
{
    source_close(&replay->source);
    replay->source = source_of_text(file, line->bytes, line->length);
    replay->source.line = number;
    return replay_step(replay, error) == READ_OK;
}

bool replay_finish(Replay *replay, Error *error)
{
    ReadResult result = READ_OK;

    while (result == READ_OK)
        result = replay_step(replay, error);
    return result == READ_END;
}

bool replay_to_end(Replay *replay, Error *error)
{
    JournalScan scan;

    return journal_scan(&replay->source, INT64_MAX, NULL, &scan, error) &&
           journal_check_form(&replay->source, scan.snapshot, error) && replay_seek(replay, scan.snapshot, error) &&
           replay_finish(replay, error);
}
