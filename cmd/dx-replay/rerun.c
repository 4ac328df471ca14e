#include "rerun.h"

#include "base/utf8.h"
#include "session/standard.h"
#include "wire/game_shape.h"
#include "wire/view_json.h"

static bool is_by_hand(const Replay *replay, bool is_first)
{
    const Game *game = replay->session->game;

    if (is_first)
        return !game->run.standard || game->run.seq > 0;
    return replay->entered_floor && !game->run.standard && !floor_is_standard(game, game->floor.number);
}

static void add_step(const Replay *replay, RunScript *script)
{
    const Entry *entry = &replay->entry;
    RunStep step = {
        .turn = entry->turn, .seq = entry->seq, .floor = entry->floor, .rigged = replay->session->game->run.rigged};

    if (entry->command && script->count)
        step.command = copy_text(buffer_text(&replay->session->echo));
    if (is_by_hand(replay, script->count == 0)) {
        step.by_hand = json_copy((json_t *)entry->snapshot);
        json_object_del(step.by_hand, "hash");
    }
    script->steps = reallocate(script->steps, (script->count + 1) * sizeof step);
    script->steps[script->count++] = step;
}

bool script_read(Replay *replay, RunScript *script, Error *error)
{
    ReadResult result = READ_OK;

    *script = (RunScript){0};
    while ((result = replay_step(replay, error)) == READ_OK) {
        if (script->count == 0)
            run_pack_note_start(&script->start, replay->session);
        add_step(replay, script);
    }
    return result == READ_END;
}

void script_free(RunScript *script)
{
    for (size_t i = 0; i < script->count; i++) {
        free(script->steps[i].command);
        json_decref(script->steps[i].by_hand);
    }
    free(script->steps);
}

static ReadResult supply_floor(void *context, Game *game, Error *error)
{
    const Rerun *rerun = context;
    const json_t *snapshot = rerun->script->steps[rerun->played].by_hand;

    if (!snapshot)
        return READ_END;
    Session *stored = session_load_under(rerun->ruleset, snapshot, error);
    const ReadResult result = stored ? READ_OK : READ_FAILED;

    if (stored)
        floor_from_snapshot(&game->floor, stored->game);
    session_free(stored);
    return result;
}

static bool play_step(Rerun *rerun, Error *error)
{
    const RunStep *step = &rerun->script->steps[rerun->played];

    if (rerun->session && step->rigged)
        session_rig(rerun->session);
    if (rerun->session)
        return step->command ? session_line(rerun->session, step->command, strlen(step->command), error)
                             : session_resume(rerun->session, error);
    rerun->session = step->by_hand ? session_load_under(rerun->ruleset, step->by_hand, error)
                                   : run_pack_begin(&rerun->script->start, rerun->ruleset, error);
    if (!rerun->session)
        return false;
    rerun->session->supply = supply_floor;
    rerun->session->supply_context = rerun;
    return true;
}

/* A save gives each look by its place among the items, which any new item would shift. */
static void write_game(Game *game, Buffer *out)
{
    const Run run = game->run;

    put_key(out, "looks");
    put_open(out, '{');
    for (int kind = 1; kind <= rules_count(game->rules, CATALOG_ITEMS); kind++)
        if (run.looks[kind])
            put_text_field(out, rules_id(game->rules, CATALOG_ITEMS, kind),
                           rules_id(game->rules, CATALOG_ITEMS, run.looks[kind]));
    put_close(out, '}');
    memset(game->run.looks, 0, sizeof game->run.looks);
    game->run.standard = true;
    shape_write(SAVE_SHAPE, game, game->rules, out);
    game->run = run;
}

static void write_failure(const Error *error, Buffer *out)
{
    Buffer text = {0};

    utf8_add_printable(&text, error->path);
    buffer_add_text(&text, error->path[0] ? ": " : "");
    utf8_add_printable(&text, error->text);
    put_text_field(out, "error", buffer_text(&text));
    buffer_free(&text);
}

const char *rerun_play(Rerun *rerun, size_t steps)
{
    Buffer *out = &rerun->outcome;

    for (; rerun->played < steps && !rerun->failed; rerun->played++)
        rerun->failed = !play_step(rerun, &rerun->error);
    out->length = 0;
    put_open(out, '{');
    if (rerun->failed) {
        write_failure(&rerun->error, out);
    } else {
        Game *game = rerun->session->game;

        if (rerun->session->refusal)
            put_text_field(out, "error", REFUSAL_CODES[rerun->session->refusal]);
        put_key(out, "events");
        events_write(game->rules, &game->events, true, out);
        write_game(game, out);
    }
    put_end(out);
    return buffer_text(out);
}

void rerun_free(Rerun *rerun)
{
    session_free(rerun->session);
    buffer_free(&rerun->outcome);
}
