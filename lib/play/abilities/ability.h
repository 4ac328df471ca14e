/* An ability is planned on a const game, and only then performed, by the player and by monsters alike. */
#pragma once

#include "play/abilities/situation.h"
#include "play/plan.h"

/* Fills in the plan as far as it can, even for a refusal. plan->ability, row and source must be set. */
Refusal ability_plan(const Game *game, const Actor *user, Aim aim, Plan *plan);
/* The same for the player, with the aim or the item that a command names. */
Refusal ability_plan_command(const Game *game, const Command *command, Plan *plan);
/* Pays its costs, and takes its steps. */
void ability_perform(Game *game, const Actor *user, Plan *plan);
/* Only the steps, on a cover that is settled. */
void ability_take_steps(Game *game, const Actor *user, const Plan *plan);
/* At once and for free, whatever its range. `user` may be NULL. */
void ability_unleash(Game *game, const Actor *user, const Ability *ability, Point aim, int row, Origin source);
void ability_plan_blow(const Game *game, const Actor *user, Plan *plan);
void ability_pay(Game *game, const Actor *user, const Plan *plan);

Reach ability_reach(const Ability *ability, const Actor *user, Point from, int row);
int ability_range(const Game *game, const Actor *user, const Ability *ability, int row);
/* Whether a tile within this range may be aimed at. The rule is the same for everyone. */
bool can_aim_at(const Game *game, const Actor *user, int range, Point at);
bool ability_can_aim_at(const Game *game, const Actor *user, const Ability *ability, int row, Point at);
/* The nearest foe, or the most hurt friend, that it may aim at; or NULL. */
const Actor *best_target(const Game *game, const Actor *user, int range, Side side);

static inline Direction facing_of(const Game *game, const Actor *actor)
{
    return !actor || is_player(actor) ? game->run.player.facing : actor->facing;
}

static inline Aim aim_of(const Command *command)
{
    return (Aim){command->direction, command->has_at, command->at};
}
