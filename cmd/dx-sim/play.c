/* One run, from its seed to its end. */
#include "outsider.h"
#include "play/view/observe.h"
#include "session/state.h"
#include "sim.h"

enum { MAX_IDLE_REPLIES = 100 };

Table table_open(const Setup *setup)
{
    const Table table = {setup, session_new(setup->ruleset), allocate(sizeof(BotScratch))};

    table.session->kit = setup->kit;
    table.session->revision = setup->revision;
    return table;
}

void table_close(Table *table)
{
    session_free(table->session);
    free(table->scratch);
}

static bool play_inside(Session *session, Bot *bot, Error *error)
{
    game_view(session->game, bot_needs_detail(bot) ? VIEW_DETAILED : VIEW_PLAIN, session->view);
    session->view->refusal = session->refusal;
    return session_command(session, bot_decide(bot, session->view), error);
}

static bool play_outside(Session *session, Outsider *outsider, Ending *ending, Error *error)
{
    const StateOptions options = {.fields = EVERY_FIELD};
    char *line = NULL;
    size_t length = 0;

    state_write(session, &options, &outsider->message);
    if (outsider_ask(outsider, &line, &length, &ending->trouble))
        return session_line(session, line, length, error);
    ending->outcome = "error";
    return true;
}

static const char *judge(const Table *table, int idle_replies, Ending *ending)
{
    Session *session = table->session;

    if (session_is_over(session) && !session_can_go_back(session))
        return MODE_NAMES[session_mode(session)];
    if (session->game->floor.number > table->setup->max_floor)
        return "floor_limit";
    if (ending->turns >= table->setup->max_turns)
        return "turn_limit";
    if (idle_replies < MAX_IDLE_REPLIES)
        return NULL;
    fail(&ending->trouble, "the bot gave %d replies without a turn", MAX_IDLE_REPLIES);
    if (session->refusal)
        error_append(&ending->trouble, "; the last, \"%s\", was refused: %s", buffer_text(&session->echo),
                     REFUSAL_CODES[session->refusal]);
    return "error";
}

bool play_run(Table *table, uint64_t seed, Spectator *spectator, void *context, Ending *ending, Error *error)
{
    const Setup *setup = table->setup;
    Session *session = table->session;
    const Game *game = session->game;
    const Seed text = seed_from_number(seed);
    Bot bot = bot_start(setup->policy, setup->without, seed, table->scratch);
    Outsider outsider = {0};
    bool well = session_begin(session, &text, setup->player, error) &&
                (!setup->bot || outsider_start(&outsider, setup->bot, setup->timeout_ms, error));

    ending->turns = 0;
    ending->outcome = well ? spectator(context, game) : NULL;
    for (int idle_replies = 0; well && !ending->outcome;) {
        const Amount turn = game->run.turn;

        well = setup->bot ? play_outside(session, &outsider, ending, error) : play_inside(session, &bot, error);
        const Amount played = session->command.verb == VERB_RESTORE ? 0 : game->run.turn - turn;

        ending->turns += played;
        idle_replies = played ? 0 : idle_replies + 1;
        if (well && !ending->outcome)
            ending->outcome = spectator(context, game);
        if (well && !ending->outcome)
            ending->outcome = judge(table, idle_replies, ending);
    }
    outsider_stop(&outsider);
    return well;
}
