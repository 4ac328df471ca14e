#include "from_run.h"

#include "script.h"
#include "json/value.h"

#include <inttypes.h>

static bool starts_as(const json_t *script, Session *session)
{
    Playing playing;
    Error ignored;
    const bool same = playing_open(&playing, session->ruleset, script, (Shown){0}, &ignored) &&
                      session_hash(playing.session) == session_hash(session);

    playing_close(&playing);
    return same;
}

/* Leaves out a field, unless the start would then be another. */
static void try_without(json_t *script, json_t *object, const char *key, Session *session)
{
    json_t *before = json_copy(object);

    json_object_del(object, key);
    if (!starts_as(script, session)) {
        json_object_clear(object);
        json_object_update(object, before);
    }
    json_decref(before);
}

/* The start of a run is its seed and its first floor, which a reader can follow, and which mended rules can change. */
static json_t *plainest_start(Session *session)
{
    json_t *script = script_drawn_at(session);

    try_without(script, script, "player", session);
    if (!starts_as(script, session)) {
        json_decref(script);
        return script_saved_at(session);
    }
    json_t *fields = json_copy(json_at(script, "player"));
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach (fields, key, value)
        try_without(script, json_at(script, "player"), key, session);
    json_decref(fields);
    return script;
}

static bool reach_turn(Replay *replay, Amount turn, Error *error)
{
    ReadResult result = READ_OK;

    do
        result = replay_step(replay, error);
    while (result == READ_OK && replay->entry.turn < turn);
    if (result == READ_END)
        return fail_check(error, "%s: the run ends at turn %" PRId64, replay->source.name, replay->entry.turn);
    if (result == READ_OK && replay->entry.mode == MODE_DEAD)
        return fail_check(error, "%s: the run is dead at turn %" PRId64 ": start before that", replay->source.name,
                          replay->entry.turn);
    return result == READ_OK;
}

json_t *script_from_run(Replay *replay, Amount turn, Error *error)
{
    if (!reach_turn(replay, turn, error))
        return NULL;
    json_t *script = plainest_start(replay->session);
    ReadResult result = READ_OK;

    while ((result = replay_step(replay, error)) == READ_OK) {
        Session *session = replay->session;

        if (replay->entry.command && replay->entry.mode != MODE_QUIT)
            json_array_append_new(json_at(script, "commands"), json_string(buffer_text(&session->echo)));
        if (replay->entered_floor)
            json_array_append_new(json_at(script, "floors"), floor_drawn_at(session->game, false));
        if (session->rigged)
            json_object_set_new(script, "rigged", json_true());
    }
    if (result == READ_END)
        return script;
    json_decref(script);
    return NULL;
}
