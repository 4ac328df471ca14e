/* dx-bot: sits where dx-tui does, and plays. */
#include "bot/bot.h"
#include "cli.h"
#include "wire/command_text.h"
#include "wire/view_reader.h"
#include "json/value.h"

#include <unistd.h>

static struct {
    const char *policy, *seed, *without, *effort;
} flags = {.policy = "careful", .without = "nothing"};

static const Option OPTIONS[] = {
    {"policy", "P", &flags.policy, "careful, habit, planner, rush or random; careful by default"},
    {"effort", "N", &flags.effort, "how far planner looks, from 1 to 100; 2 by default"},
    {"without", "SYSTEM", &flags.without, "gear, crafting, food, unknown, terrain or skills; the policy leaves it alone"},
    {"seed", "S", &flags.seed, "for the bot's own choices; the game's seed by default"},
    {0},
};

static const Program PROGRAM = {"dx-bot", "[FLAGS]", "Reads states on stdin, and writes a command for each.", OPTIONS,
                                0};

typedef struct {
    Policy policy;
    Handicap without;
    int effort;
    Seed seed;
    Bot bot;
    BotScratch scratch;
    ViewReader reader;
    Buffer out;
} Pilot;

static bool answer(Pilot *pilot, const json_t *state, Error *error)
{
    const View *view = &pilot->reader.view;

    if (!view_read(&pilot->reader, state, error))
        return false;
    if (json_at(state, "legend")) {
        /* A fair game withholds its seed, and the bot's own is then 0. */
        if (!flags.seed && json_at(state, "seed") && !value_seed(json_at(state, "seed"), &pilot->seed, error))
            return blame(error, ".seed");
        pilot->bot = bot_start(pilot->policy, pilot->without, pilot->seed.number, &pilot->scratch);
        pilot->bot.effort = pilot->effort;
        pilot->bot.events = &pilot->reader.events;
    }
    if (view->mode < MODE_WON) {
        const Command command = bot_decide(&pilot->bot, view);
        command_format(view->rules, &command, &pilot->out);
        buffer_add_char(&pilot->out, '\n');
        cli_print(&pilot->out);
    }
    return true;
}

int main(int argc, char **argv)
{
    Source states = source_of_fd(STDIN_FILENO, "stdin");
    Pilot *pilot = allocate(sizeof *pilot);
    Document state;
    Error error;
    ReadResult result = READ_OK;

    cli_start(&PROGRAM, argc, argv);
    pilot->policy = (Policy)cli_choice("--policy", flags.policy, POLICY_NAMES);
    pilot->without = (Handicap)cli_choice("--without", flags.without, HANDICAP_NAMES);
    pilot->effort = flags.effort ? (int)cli_number("--effort", flags.effort, 1, MAX_EFFORT) : DEFAULT_EFFORT;
    if (flags.seed)
        pilot->seed = cli_seed(flags.seed);
    states.before_wait = cli_flush;
    while ((result = document_next_line(&states, &state, &error)) == READ_OK &&
           (answer(pilot, state.root, &error) || document_blame(&state, &error)))
        json_decref(state.root);
    if (result != READ_END)
        cli_die(&error);
    ruleset_free(pilot->reader.ruleset);
    bot_scratch_clear(&pilot->scratch);
    buffer_free(&pilot->out);
    free(pilot);
    source_close(&states);
    return cli_finish(STATUS_DONE);
}
