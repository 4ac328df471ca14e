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
    {"without", "SYSTEM", &flags.without,
     "gear, crafting, food, unknown, terrain or skills; the policy leaves it alone"},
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
} BotState;

static bool answer(BotState *self, const json_t *state, Error *error)
{
    const View *view = &self->reader.view;

    if (!view_read(&self->reader, state, error))
        return false;
    if (json_at(state, "legend")) {
        /* A fair game withholds its seed, and the bot's own is then 0. */
        if (!flags.seed && json_at(state, "seed") && !value_seed(json_at(state, "seed"), &self->seed, error))
            return blame(error, ".seed");
        self->bot = bot_start(self->policy, self->without, self->seed.number, &self->scratch);
        self->bot.effort = self->effort;
        self->bot.events = &self->reader.events;
    }
    if (view->mode < MODE_WON) {
        const Command command = bot_decide(&self->bot, view);
        command_format(view->rules, &command, &self->out);
        buffer_add_char(&self->out, '\n');
        cli_print(&self->out);
    }
    return true;
}

int main(int argc, char **argv)
{
    Source states = source_of_fd(STDIN_FILENO, "stdin");
    BotState *self = allocate(sizeof *self);
    Document state;
    Error error;
    ReadResult result = READ_OK;

    cli_start(&PROGRAM, argc, argv);
    self->policy = (Policy)cli_choice("--policy", flags.policy, POLICY_NAMES);
    self->without = (Handicap)cli_choice("--without", flags.without, HANDICAP_NAMES);
    self->effort = flags.effort ? (int)cli_number("--effort", flags.effort, 1, MAX_EFFORT) : DEFAULT_EFFORT;
    if (flags.seed)
        self->seed = cli_seed(flags.seed);
    states.before_wait = cli_flush;
    while ((result = document_next_line(&states, &state, &error)) == READ_OK &&
           (answer(self, state.root, &error) || document_blame(&state, &error)))
        json_decref(state.root);
    if (result != READ_END)
        cli_die(&error);
    ruleset_free(self->reader.ruleset);
    bot_scratch_clear(&self->scratch);
    buffer_free(&self->out);
    free(self);
    source_close(&states);
    return cli_finish(STATUS_DONE);
}
