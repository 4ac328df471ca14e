#include "env/history_run.h"

#include "env/aiming.h"
#include "store/journal.h"
#include "wire/command_text.h"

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

    session->kit = task->kit;
    session->revision = task->revision;
    bool ok = session_begin(session, &seed, NULL, error);

    if (ok)
        entry_write_last_line(session, out);
    for (int i = 0; ok && i < history->count; i++) {
        const Decision *next = &history->accepted[i];

        ok = give(session, action_command(&task->space, session->game, next->action, next->target), error) &&
             (!session->refusal ||
              fail_check(error, "the episode does not play again: \"%s\" is refused", buffer_text(&session->echo)));
        entry_write_last_line(session, out);
    }
    session_free(session);
    return ok;
}
