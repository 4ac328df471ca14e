/* One run, from its seed to its end. */
#include "external_bot.h"
#include "play/view/observe.h"
#include "session/state.h"
#include "sim.h"

enum { MAX_IDLE_REPLIES = 100 };

Worker worker_open(const Setup *setup)
{
    const Worker worker = {setup, session_new(setup->ruleset), allocate(sizeof(BotScratch))};

    worker.session->kit = setup->kit;
    worker.session->revision = setup->revision;
    return worker;
}

void worker_close(Worker *worker)
{
    session_free(worker->session);
    free(worker->scratch);
}

static bool play_policy_command(Session *session, Bot *bot, Error *error)
{
    game_view(session->game, bot_needs_detail(bot) ? VIEW_DETAILED : VIEW_PLAIN, session->view);
    session->view->refusal = session->refusal;
    return session_command(session, bot_decide(bot, session->view), error);
}

static bool play_external_command(Session *session, ExternalBot *external, RunEnd *end, Error *error)
{
    const StateOptions options = {.fields = EVERY_FIELD};
    char *line = NULL;
    size_t length = 0;

    state_write(session, &options, &external->message);
    if (external_bot_ask(external, &line, &length, &end->bot_error))
        return session_line(session, line, length, error);
    end->outcome = "error";
    return true;
}

static const char *outcome_so_far(const Worker *worker, int idle_replies, RunEnd *end)
{
    Session *session = worker->session;

    if (session_is_over(session) && !session_can_go_back(session))
        return MODE_NAMES[session_mode(session)];
    if (session->game->floor.number > worker->setup->max_floor)
        return "floor_limit";
    if (end->turns >= worker->setup->max_turns)
        return "turn_limit";
    if (idle_replies < MAX_IDLE_REPLIES)
        return NULL;
    fail(&end->bot_error, "the bot gave %d replies without a turn", MAX_IDLE_REPLIES);
    if (session->refusal)
        error_append(&end->bot_error, "; the last, \"%s\", was refused: %s", buffer_text(&session->echo),
                     REFUSAL_CODES[session->refusal]);
    return "error";
}

bool play_run(Worker *worker, uint64_t seed, RunObserver *observer, void *context, RunEnd *end, Error *error)
{
    const Setup *setup = worker->setup;
    Session *session = worker->session;
    const Game *game = session->game;
    const Seed text = seed_from_number(seed);
    Bot bot = bot_start(setup->policy, setup->without, seed, worker->scratch);
    ExternalBot external = {0};
    bool ok = session_begin(session, &text, setup->player, error) &&
              (!setup->bot || external_bot_start(&external, setup->bot, setup->timeout_ms, error));

    end->turns = 0;
    end->outcome = ok ? observer(context, game) : NULL;
    for (int idle_replies = 0; ok && !end->outcome;) {
        const Amount turn = game->run.turn;

        ok = setup->bot ? play_external_command(session, &external, end, error)
                        : play_policy_command(session, &bot, error);
        const Amount played = session->command.verb == VERB_RESTORE ? 0 : game->run.turn - turn;

        end->turns += played;
        idle_replies = played ? 0 : idle_replies + 1;
        if (ok && !end->outcome)
            end->outcome = observer(context, game);
        if (ok && !end->outcome)
            end->outcome = outcome_so_far(worker, idle_replies, end);
    }
    /* A kept mark lets the bot talk on after the end, but unless it went back, the end stands. */
    if (ok && game->run.mode >= MODE_WON)
        end->outcome = MODE_NAMES[game->run.mode];
    external_bot_stop(&external);
    return ok;
}
