/* Stepping, striking in melee, and waiting. */
#include "play/verbs/walk.h"

#include "model/formula.h"
#include "play/combat/traits.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/verbs/carry.h"
#include "play/world/world.h"

void walk_onto(Game *game, Point to)
{
    Player *player = &game->run.player;

    game_tell(game, (Event){.type = EVENT_MOVE, .from = player->actor.at, .at = to});
    player->actor.at = to;
    world_look(game);
    if (map_tile(&game->floor.map, to) == TILE_TRAP) {
        const Amount damage = trap_damage(game->rules, player, game->floor.number);
        game_tell(game, (Event){.type = EVENT_TRAP, .at = to, .amount = damage});
        harm(game, &player->actor, damage, (Event){.by = BY_TRAP});
    }
    if (game->run.mode == MODE_PLAY && game->item_seen_on[cell_of(game->floor.map.size, to)])
        carry_take_here(game, false);
}

Refusal plan_move(const Game *game, const Command *command, Plan *plan)
{
    const Point to = point_step(game->run.player.actor.at, command->direction, 1);
    const int enemy = occupant_at(game, to);

    if (map_tile(&game->floor.map, to) == TILE_WALL)
        return REFUSED_BLOCKED;
    plan->time = step_time(game, to);
    plan->facing = command->direction;
    plan->end = to;
    plan->moves = enemy < 0;
    plan_cover(plan, to);
    if (plan->moves)
        return ACCEPTED;
    plan->blow = melee_blow(game);
    plan->time = plan->blow.attack.time;
    plan_target(plan, enemy);
    return player_is_safe(game) ? REFUSED_SAFE_ROOM : ACCEPTED;
}

static void steal_life(Game *game, Amount damage)
{
    const Player *player = &game->run.player;

    for (int i = 0; i < player->skill_count; i++) {
        const SkillKind *kind = &game->rules->skills[player->skills[i].kind];
        if (kind->mechanism == SKILL_LIFESTEAL)
            reward_heal(game, percent_of(damage, kind->amount[player->skills[i].level - 1]), player->skills[i].kind);
    }
}

void perform_move(Game *game, const Command *command, const Plan *plan)
{
    (void)command;
    if (plan->moves)
        walk_onto(game, plan->end);
    else
        steal_life(game, strike(game, &game->run.player.actor, &game->floor.enemies[plan->targets[0]], &plan->blow));
}

Refusal plan_wait(const Game *game, const Command *command, Plan *plan)
{
    (void)game;
    (void)command;
    plan->time = TURN_COST;
    return ACCEPTED;
}

void perform_wait(Game *game, const Command *command, const Plan *plan)
{
    (void)command;
    (void)plan;
    game_tell(game, (Event){.type = EVENT_WAIT});
}
