/* Stepping, striking in melee, and waiting. */
#include "play/walk.h"

#include "model/formula.h"
#include "play/plan.h"
#include "play/reward.h"
#include "play/world.h"

static void take_items(Game *game, Point at)
{
    Floor *floor = &game->floor;

    for (int i = 0; i < floor->item_count;) {
        const Item item = floor->items[i];
        if (!point_equal(item.at, at)) {
            i++;
            continue;
        }
        const Amount gold = game->run.player.gold;
        const int told = game->events.count;
        const Event event = {.type = EVENT_PICKUP, .item = item.kind, .at = at, .amount = item.count};

        floor_remove_item(floor, i);
        game_tell(game, event);
        reward_gain(game, &game->rules->items[item.kind].gives, item.count, event);
        game->events.list[told].extra = game->run.player.gold - gold;
    }
}

void walk_onto(Game *game, Point to)
{
    Player *player = &game->run.player;

    game_tell(game, (Event){.type = EVENT_MOVE, .from = player->actor.at, .at = to});
    player->actor.at = to;
    world_look(game);
    if (map_tile(&game->floor.map, to) == TILE_TRAP) {
        const Amount damage = trap_damage(game->rules, player, game->floor.number);
        game_tell(game, (Event){.type = EVENT_TRAP, .at = to, .amount = damage});
        harm_player(game, damage, (Event){.by = BY_TRAP});
    }
    if (game->run.mode == MODE_PLAY && game->littered[cell_of(game->floor.map.size, to)])
        take_items(game, to);
}

Refusal plan_move(const Game *game, const Command *command, Plan *plan)
{
    const Point to = point_step(game->run.player.actor.at, command->direction, 1);
    const int enemy = occupant_at(game, to);

    if (map_tile(&game->floor.map, to) == TILE_WALL)
        return REFUSED_BLOCKED;
    plan->time = TURN_COST;
    plan->facing = command->direction;
    plan->end = to;
    plan->moves = enemy < 0;
    plan_cover(plan, to);
    if (plan->moves)
        return ACCEPTED;
    plan->blow = melee_blow(game);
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
