/* Deciding a roll before it is made. Whether a sitting may do so is for its session to say. */
#include "play/plan.h"

Refusal plan_force(const Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    return game->run.forced_count < MAX_FORCED ? ACCEPTED : REFUSED_FORCED_FULL;
}

void perform_force(Game *game, const Command *command, Plan *plan)
{
    (void)plan;
    game->run.forced[game->run.forced_count++] = (Forced)command->number;
}
