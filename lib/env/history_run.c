#include "env/history_run.h"

#include "env/aiming.h"
#include "session/state.h"
#include "store/journal.h"
#include "wire/command_text.h"

static void write_entry(Session *session, const StateOptions *options, Buffer *out)
{
    Buffer text = {0};

    state_write(session, options, &text);
    json_t *state = json_loadb(text.bytes, text.length, 0, NULL);

    entry_write(state, out);
    json_decref(state);
    buffer_free(&text);
}

/* As text, just as a replay will take it. */
static bool give(Session *session, Command command, Error *error)
{
    Buffer line = {0};

    command_format(session->game->rules, &command, &line);
    const char *text = buffer_text(&line);
    const bool given = session_line(session, text, line.length, error);

    buffer_free(&line);
    return given;
}

bool history_write_run(const History *history, const Task *task, Ruleset *ruleset, Buffer *out, Error *error)
{
    const Seed seed = seed_from_number(history->seed);
    Session *session = session_new(ruleset);
    StateOptions options = {.snapshots = true};

    session->kit = task->kit;
    session->revision = task->revision;
    bool ok = state_pick_fields("turn,seq,floor,mode,hash,command,snapshot", &options.fields, error) &&
              session_begin(session, &seed, NULL, error);

    for (const Decision *next = history->accepted; ok; next++) {
        write_entry(session, &options, out);
        if (session->game->run.seq == history->count)
            break;
        ok = give(session, action_command(&task->space, session->game, next->action, next->target), error) &&
             (!session->refusal ||
              fail_check(error, "the episode does not play again: \"%s\" is refused", buffer_text(&session->echo)));
    }
    session_free(session);
    return ok;
}
