/* One run, from its seed to its end. */
#include "bot/policy.h"
#include "external_bot.h"
#include "play/view/observe.h"
#include "session/imagine.h"
#include "session/state.h"
#include "sim.h"

#include <inttypes.h>

enum { MAX_IDLE_REPLIES = 100 };

/* Since the last real turn. */
typedef struct {
    Amount real, imagined;
} IdleReplies;

Worker worker_open(const Setup *setup)
{
    const Worker worker = {
        .setup = setup, .session = session_new(setup->ruleset), .scratch = allocate(sizeof(BotScratch))};

    worker.session->kit = setup->kit;
    worker.session->revision = setup->revision;
    worker.session->fair = setup->salt != NULL;
    return worker;
}

void worker_close(Worker *worker)
{
    session_free(worker->session);
    bot_scratch_clear(worker->scratch);
    free(worker->scratch);
}

static bool play_policy_command(Session *session, Bot *bot, Error *error)
{
    /* A guess is built from the intents too. */
    const unsigned sheet = bot->policy == POLICY_PLANNER ? VIEW_SHEET : 0;

    game_view(session->game, bot_needs_detail(bot) ? VIEW_DETAILED | sheet : VIEW_PLAIN, session->view);
    session->view->refusal = session->refusal;
    return session_command(session, bot_decide(bot, session->view), error);
}

static bool play_external_command(Session *session, ExternalBot *external, uint64_t fields, RunEnd *end, Error *error)
{
    char *line = NULL;
    size_t length = 0;

    state_write(session, &(StateOptions){.fields = fields}, &external->message);
    if (external_bot_ask(external, &line, &length, &end->bot_error))
        return session_line(session, line, length, error);
    end->outcome = "error";
    return true;
}

static const char *outcome_so_far(const Worker *worker, IdleReplies idle, RunEnd *end)
{
    Session *session = worker->session;

    if (session_is_over(session) && !session_can_go_back(session))
        return MODE_NAMES[session_mode(session)];
    if (session_real_game(session)->floor.number > worker->setup->max_floor)
        return "floor_limit";
    if (end->turns >= worker->setup->max_turns)
        return "turn_limit";
    if (idle.imagined > worker->setup->max_imagined)
        fail(&end->bot_error, "the bot gave over %" PRId64 " replies in guesses without a real turn",
             worker->setup->max_imagined);
    else if (idle.real >= MAX_IDLE_REPLIES)
        fail(&end->bot_error, "the bot gave %d replies without a turn", MAX_IDLE_REPLIES);
    else
        return NULL;
    if (session->refusal)
        error_append(&end->bot_error, "; the last, \"%s\", was refused: %s", buffer_text(&session->echo),
                     REFUSAL_CODES[session->refusal]);
    return "error";
}

static bool begin_run(Worker *worker, uint64_t seed, Error *error)
{
    const Setup *setup = worker->setup;
    const Seed real = seed_from_number(setup->salt ? salt_mix(setup->salt, seed) : seed);

    worker->session->recollection = (Recollection){0};
    if (setup->floors) {
        worker->floors = (FloorCursor){.store = setup->floors};
        worker->session->supply = floor_store_supply;
        worker->session->supply_context = &worker->floors;
    }
    return session_begin(worker->session, &real, setup->player, error);
}

/* A hash would let a bot test its guesses at the seed, or at what is hidden. */
static uint64_t fields_for_bot(const Setup *setup)
{
    uint64_t withheld = 0;
    Error unused;

    if (setup->salt)
        state_pick_fields("seed,hash", &withheld, &unused);
    return EVERY_FIELD & ~withheld;
}

/* A move is a blow if it struck, or else went nowhere and touched nothing. */
static bool was_plain(const Session *session)
{
    const Events *events = &session->game->events;
    const Verb verb = session->command.verb;
    bool stepped = false;

    for (const Event *event = events->list; verb == VERB_MOVE && event < events->list + events->count; event++) {
        if (event->type == EVENT_HIT && event->by == BY_MELEE && !event->unfelt)
            return true;
        stepped |= event->type == EVENT_MOVE || event->type == EVENT_BUMP;
    }
    return verb == VERB_MOVE ? !stepped : verb == VERB_WAIT || verb == VERB_FIRE;
}

static void count_real_reply(const Session *session, Amount turn, Amount seq, IdleReplies *idle, RunEnd *end)
{
    const Run *run = &session->game->run;
    const bool went_back = session->command.verb == VERB_RESTORE;
    const Amount played = went_back ? 0 : run->turn - turn;

    end->turns += played;
    if (!went_back && run->seq != seq) {
        /* The view is still the one that the command answered. */
        const bool in_fight = session->view->enemy_count && nearest_enemy(session->view);

        end->commands++;
        end->fight_commands += in_fight;
        end->plain_commands += in_fight && was_plain(session);
    }
    idle->real++;
    if (played)
        *idle = (IdleReplies){0};
}

bool play_run(Worker *worker, uint64_t seed, RunObserver *observer, void *context, RunEnd *end, Error *error)
{
    const Setup *setup = worker->setup;
    Session *session = worker->session;
    const uint64_t fields = fields_for_bot(setup);
    /* Under --fair a policy starts as dx-bot does when a state has no seed. */
    Bot bot = bot_start(setup->policy, setup->without, setup->salt ? 0 : seed, worker->scratch);
    ExternalBot external = {0};
    bool ok = begin_run(worker, seed, error) &&
              (!setup->bot || external_bot_start(&external, setup->bot, setup->timeout_ms, error));
    const Game *game = session->game;

    bot.effort = setup->effort;
    bot.events = &game->events;
    end->turns = end->commands = end->fight_commands = end->plain_commands = 0;
    end->outcome = ok ? observer(context, game) : NULL;
    for (IdleReplies idle = {0}; ok && !end->outcome;) {
        const Amount turn = game->run.turn;
        const Amount seq = game->run.seq;
        const bool was_imagining = session->imagining;

        ok = setup->bot ? play_external_command(session, &external, fields, end, error)
                        : play_policy_command(session, &bot, error);
        const bool real = !was_imagining && !session->imagining;

        if (real)
            count_real_reply(session, turn, seq, &idle, end);
        else
            idle.imagined++;
        if (ok && real && !end->outcome)
            end->outcome = observer(context, game);
        if (ok && !end->outcome)
            end->outcome = outcome_so_far(worker, idle, end);
    }
    imagine_end(session);
    /* A kept mark lets the bot talk on after the end, but unless it went back, the end stands. */
    if (ok && game->run.mode >= MODE_WON)
        end->outcome = MODE_NAMES[game->run.mode];
    external_bot_stop(&external);
    return ok;
}
