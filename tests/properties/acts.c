#include "acts.h"

#include "play/view/rehearsal.h"

void perform_alone(Game *game, const Command *command)
{
    Plan plan;

    plan_command(game, command, PLAN_TRUE, &plan);
    plan_perform(game, command, &plan);
}

const Events *certain_events_of_move(const Game *game, int enemy)
{
    const Game *copy = rehearse_move(game, floor_find_enemy(&game->floor, enemy));

    return rehearsal_is_certain(game, copy) ? &copy->events : NULL;
}
