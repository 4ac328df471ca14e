/* The numbered actions of dx-env, their mask, and its observation. */
#include "env/aiming.h"
#include "env/observation.h"
#include "play/play.h"
#include "trial.h"
#include "wire/command_text.h"

enum { WINDOW = 7, TARGETS_TRIED = 3 };

/* A trial has a process of its own, so its rules never change. */
static const Space *space_of(const Game *game)
{
    static Space space;

    if (!space.rules)
        space_init(&space, game->rules, WINDOW);
    return &space;
}

static char *observe(const Game *game)
{
    static View view;
    char *record = allocate(space_of(game)->record_size);

    observation_write(space_of(game), game, &view, record);
    return record;
}

/* The action that stands for a command, with some target; or ABSENT. */
static int action_of(const Space *space, const Command *command)
{
    const bool has_forms = command->verb != VERB_USE && command->verb != VERB_THROW;
    const Direction direction = has_forms ? command->direction : NO_DIRECTION;

    for (int action = 0; action < space->action_count; action++) {
        const Command *own = &space->commands[action];
        if (own->verb == command->verb && own->number == command->number && own->direction == direction)
            return action;
    }
    return ABSENT;
}

static void try_target(Trial *trial, const bool *mask, int action, int target)
{
    const Game *game = trial->session->game;
    const Command command = action_command(space_of(game), game, action, target);
    const Turn turn = turn_of(game->rules, command);
    const Refusal refusal = game_check(game, &command);
    Command read = command_of(VERB_STATE);

    if (refusal == ACCEPTED && !mask[action])
        trial_fault(trial, "hides", "%s is accepted, but masked", turn.line);
    if (command_parse(game->rules, turn.line, &read) != ACCEPTED || game_check(game, &read) != refusal)
        trial_fault(trial, "text", "the engine would take \"%s\" otherwise", turn.line);
}

void check_mask(Trial *trial)
{
    const Game *game = trial->session->game;
    const Space *space = space_of(game);
    char *record = observe(game);
    const bool *mask = field_in(space, record, FIELD_MASK);

    for (const Action *legal = trial->actions.list; legal < trial->actions.list + trial->actions.count; legal++) {
        const int action = action_of(space, &legal->command);
        if (action == ABSENT ? legal->command.verb != VERB_STAY : !mask[action])
            trial_fault(trial, "hides", "%s is listed, but masked", turn_of(game->rules, legal->command).line);
    }
    for (int action = 0; action < space->action_count; action++) {
        const Command *command = &space->commands[action];

        if (command->verb == VERB_EXPLORE && mask[action])
            continue;
        try_target(trial, mask, action, NO_TARGET);
        for (int left = action_is_aimed(command) ? TARGETS_TRIED : 0; left > 0; left--)
            try_target(trial, mask, action, random_below(&trial->random, space->target_count));
        trial_count(trial, TALLY_MASKED, !mask[action]);
    }
    free(record);
}

/* Every state tells how many enemies are left, so the two may differ in that. */
void compare_observations(Trial *trial, const char *secret)
{
    const Space *space = space_of(trial->session->game);
    const int count_column = names_find(space->fields[FIELD_PLAYER].names, "enemy_count");
    char *records[] = {observe(trial->session->game), observe(trial->spare->game)};
    const FieldLayout *field = space->fields;
    size_t same = 0;

    for (int i = 0; i < COUNT_OF(records); i++)
        ((int32_t *)field_in(space, records[i], FIELD_PLAYER))[count_column] = 0;
    while (same < space->record_size && records[0][same] == records[1][same])
        same++;
    while (field + 1 < space->fields + RECORD_FIELD_COUNT && field[1].offset <= same)
        field++;
    if (same < space->record_size)
        trial_fault(trial, "observation", "hidden %s change byte %zu of %s", secret, same - field->offset, field->name);
    free(records[0]);
    free(records[1]);
}
