#include "trial.h"

#include "compose.h"
#include "wire/command_text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Of processor time, for one turn with all its checks. Past this, a chain counts as endless. */
enum { MOST_SECONDS = 20 };

/* A player who sleeps for ever would take all the time. */
enum { LAST_TURN = 300 };

static const struct {
    const char *name;
    Check *before, *after, *finish;
} PROPERTIES[] = {
    {"invariants", NULL, check_invariants, NULL},
    {"save", reload_sometimes, check_reloaded, NULL},
    {"restore", rewind_sometimes, check_rewound, NULL},
    {"journal", note_in_journal, note_in_journal, check_journal},
    {"actions", check_actions, NULL, NULL},
    {"mask", check_mask, NULL, NULL},
    {"preview", check_preview, NULL, NULL},
    {"reach", check_reach, NULL, NULL},
    {"intent", check_intents, NULL, NULL},
    {"secrets", check_secrets, NULL, NULL},
    {"places", note_sight, check_event_places, NULL},
};

typedef enum { BEFORE, AFTER, FINISH } Moment;

const Fault *ledger_find(const Ledger *ledger, const char *name)
{
    for (int i = 0; i < ledger->fault_count; i++)
        if (strcmp(ledger->faults[i].name, name) == 0)
            return &ledger->faults[i];
    return NULL;
}

void trial_fault(Trial *trial, const char *kind, const char *format, ...)
{
    Ledger *ledger = trial->ledger;
    Fault fault = {.turn_count = ledger->played.turn_count};
    va_list arguments;

    snprintf(fault.name, sizeof fault.name, "%s:%s", trial->property, kind);
    va_start(arguments, format);
    vsnprintf(fault.detail, sizeof fault.detail, format, arguments);
    va_end(arguments);
    if (ledger->fault_count < MAX_FAULTS && !ledger_find(ledger, fault.name))
        ledger->faults[ledger->fault_count++] = fault;
}

bool trial_expect_same(Trial *trial, const char *kind, const char *about, Buffer *expected, Buffer *actual)
{
    enum { LEAD = 160 };
    const char *first = buffer_text(expected);
    const char *second = buffer_text(actual);
    size_t same = 0;

    if (strcmp(first, second) == 0)
        return true;
    while (first[same] == second[same])
        same++;
    const size_t from = same > LEAD ? same - LEAD : 0;

    trial_fault(trial, kind, "%s\n  expected %.320s\n  but got  %.320s", about, first + from, second + from);
    return false;
}

static void check_all(Trial *trial, Moment moment, uint64_t salt, const char *only)
{
    for (int i = 0; i < COUNT_OF(PROPERTIES); i++) {
        Check *const checks[] = {PROPERTIES[i].before, PROPERTIES[i].after, PROPERTIES[i].finish};
        const char *name = PROPERTIES[i].name;

        trial->property = name;
        trial->random = random_stream(salt, name, (int)moment);
        if (checks[moment] && (!only || strncmp(only, name, strlen(name)) == 0))
            checks[moment](trial);
    }
}

static void count_command(Trial *trial, Amount turn_before)
{
    const Game *game = trial->session->game;

    trial_count(trial, TALLY_COMMANDS, 1);
    trial_count(trial, TALLY_REFUSED, trial->session->refusal != ACCEPTED);
    trial_count(trial, TALLY_MANY_TURNS, game->run.turn > turn_before + 1);
    trial_count(trial, TALLY_GENERATED, game->floor.number > game->rules->campaign.floor_count);
    trial_count(trial, TALLY_CHAINS, game->chain.links[2].first_step != 0);
    for (int i = 0; i < game->events.count; i++) {
        trial_count(trial, TALLY_STUNNED, game->events.list[i].type == EVENT_STUNNED);
        trial_count(trial, TALLY_DESCENTS, game->events.list[i].type == EVENT_FLOOR);
    }
}

/* False if the next floor does not fit the rules, which is their fault. */
static bool play_turn(Trial *trial, const Turn *turn, const char *only)
{
    Game *game = trial->session->game;
    const Amount turn_before = game->run.turn;
    Error error;

    trial->line = turn->line;
    trial->command = command_of(VERB_STATE);
    command_parse(game->rules, turn->line, &trial->command);
    check_all(trial, BEFORE, turn->salt, only);
    memset(game->chain.links, 0, sizeof game->chain.links);
    const clock_t start = clock();

    if (!session_line(trial->session, turn->line, strlen(turn->line), &error))
        return false;
    write_plain_state(trial->session, &trial->state);
    game_actions(game, &trial->actions);
    trial->ledger->slowest_ms = (long)at_least(trial->ledger->slowest_ms, (clock() - start) * 1000 / CLOCKS_PER_SEC);
    count_command(trial, turn_before);
    check_all(trial, AFTER, turn->salt, only);
    return true;
}

static void play_game(Trial *trial, const Case *given, const char *only)
{
    Case *played = &trial->ledger->played;
    const Game *game = trial->session->game;
    Random random = random_stream(given->seed, "commands", 0);

    trial_count(trial, TALLY_GAMES, 1);
    game_actions(game, &trial->actions);
    while (played->turn_count < (given->scripted ? given->turn_count : MAX_TURNS) && !session_is_over(trial->session) &&
           game->run.turn < LAST_TURN) {
        Turn *turn = &played->turns[played->turn_count++];

        setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = MOST_SECONDS}, NULL);
        if (!given->scripted) {
            *turn = turn_of(game->rules, choose_command(game, &trial->actions, &random));
            turn->salt = random.state;
        }
        if (!play_turn(trial, turn, only))
            break;
    }
    check_all(trial, FINISH, 0, only);
}

bool trial_begin(const Trial *trial, Session *session, Error *error)
{
    const Case *played = &trial->ledger->played;
    const Seed seed = seed_from_number(played->seed);

    return played->rules ? session_begin(session, &seed, NULL, error) : begin_delve(session, played->seed, error);
}

static void play_case(const Case *given, const char *only, Ledger *ledger)
{
    Trial trial = {.ledger = ledger, .property = "rules"};
    Error error;
    Ruleset *ruleset = given->rules ? read_rules(given->rules, &error) : ruleset_open("delve", &error);

    if (!ruleset) {
        trial_fault(&trial, "refused", "%s", error.text);
        return;
    }
    trial.session = session_new(ruleset);
    trial.spare = session_new(ruleset);
    if (trial_begin(&trial, trial.session, &error))
        play_game(&trial, given, only);
    else if (!given->rules)
        trial_fault(&trial, "start", "%s", error.text);
    session_free(trial.session);
    session_free(trial.spare);
    session_free(trial.reloaded);
    session_free(trial.rewound);
    buffer_free(&trial.state);
    buffer_free(&trial.journal);
    buffer_free(&trial.visible);
    ruleset_free(ruleset);
}

void trial_run(const Case *given, const char *only, Ledger *ledger)
{
    Trial watcher = {.ledger = ledger, .property = "crash"};
    int status = 0;

    ledger->played = *given;
    ledger->played.scripted = true;
    ledger->played.turn_count = ledger->fault_count = 0;
    fflush(NULL);
    const pid_t child = fork();

    if (child == 0) {
        if (only)
            close(STDERR_FILENO);
        play_case(given, only && strncmp(only, "crash", strlen("crash")) != 0 ? only : NULL, ledger);
        exit(EXIT_SUCCESS);
    }
    if (waitpid(child, &status, 0) != child || status != 0)
        trial_fault(&watcher, WIFSIGNALED(status) && WTERMSIG(status) == SIGVTALRM ? "endless" : "ended",
                    "the trial's wait status is %d", status);
}
