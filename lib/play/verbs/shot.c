/* Shooting, and steadying the aim. */
#include "model/formula.h"
#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/combat/combat.h"
#include "play/combat/traits.h"
#include "play/verbs/missile.h"
#include "play/world/hazards.h"

/* The nearest enemy in sight within `range`, the lowest id on a tie; or -1. */
static int lock_on(const Game *game, Amount range)
{
    int nearest = -1;

    for (int i = 0; range > 0 && i < game->floor.enemy_count; i++) {
        const Point at = game->floor.enemies[i].at;
        const int gap = distance(at, game->run.player.actor.at);
        if (gap <= range && in_sight(game, at) && is_threat(game, &game->floor.enemies[i])) {
            nearest = i;
            range = gap - 1;
        }
    }
    return nearest;
}

Refusal plan_fire(const Game *game, const Command *command, Plan *plan)
{
    const Player *player = &game->run.player;
    const bool aimed = command->direction != NO_DIRECTION || command->has_at;
    const int locked = aimed ? -1 : lock_on(game, passive_amount(game->rules, player, SKILL_AUTO_LOCK));
    Refusal misaimed = ACCEPTED;

    plan->blow = shot_blow(game);
    plan->time = plan->blow.attack.time;
    plan->hp_cost = shot_cost(game->rules, player);
    if (locked >= 0) {
        plan->range = game->rules->shots.at_tiles ? min_int(MAX_REACH, game->rules->combat.shot_range) : 0;
        plan->cover.end = game->floor.enemies[locked].at;
        cover_tile(game, &plan->cover, plan->cover.end);
        cover_target(game, &plan->cover, &game->floor.enemies[locked]);
    } else {
        misaimed = plan_flight(game, command, game->rules->combat.shot_range,
                               passive_amount(game->rules, player, SKILL_PIERCE), plan);
    }
    if (plan->cover.as_known && !misaimed)
        plan_blast(game, &plan->blow.attack, plan);
    if (pack_lacks_ammunition(game->rules, &player->pack))
        return REFUSED_NO_AMMUNITION;
    if (plan->hp_cost >= player->actor.hp)
        return REFUSED_LOW_HP;
    if (misaimed || has_flag(game, &player->actor, FLAG_DISARMED))
        return misaimed ? misaimed : REFUSED_HINDERED;
    return player_is_safe(game) ? plan_hold_fire(game, plan) : ACCEPTED;
}

static void explode(Game *game, const Plan *plan)
{
    Blow blast;

    for (int i = 0, count = plan->blow.attack.blast ? game->floor.enemy_count : 0; i < count; i++)
        if (plan_blast_hits(game, plan, &game->floor.enemies[i], &blast))
            strike(game, &game->run.player.actor, &game->floor.enemies[i], &blast);
    hazards_spread(game, plan->blow.attack.leaves, plan->cover.end, plan->blow.attack.blast);
}

void perform_fire(Game *game, const Command *command, Plan *plan)
{
    Actor *player = &game->run.player.actor;
    Pack *pack = &game->run.player.pack;

    (void)command;
    player->hp -= plan->hp_cost;
    game_tell(
        game,
        (Event){.type = EVENT_SHOT, .from = player->at, .at = plan_last_seen(game, plan), .amount = plan->hp_cost});
    for (int i = 0; i < plan->cover.target_count; i++)
        strike(game, player, actor_of(game, covered_actor(game, &plan->cover, i)), &plan->blow);
    if (!player_is_safe(game))
        explode(game, plan);
    /* Last, so that its hooks have had their turn. One of them may have taken it already. */
    if (game->rules->shots.ammunition && pack_find_worn(game->rules, pack, GEAR_AMMO) >= 0)
        pack_take(pack, pack_find_worn(game->rules, pack, GEAR_AMMO), 1);
    player_makes_noise(game, player->at, game->rules->noise.shot);
}

Refusal plan_aim(const Game *game, const Command *command, Plan *plan)
{
    (void)command;
    plan->time = TURN_COST;
    if (pack_lacks_ammunition(game->rules, &game->run.player.pack))
        return REFUSED_NO_AMMUNITION;
    return game->run.player.aim < game->rules->shots.most_aim ? ACCEPTED : REFUSED_AIMED;
}

void perform_aim(Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    game_tell(game, (Event){.type = EVENT_AIM, .amount = ++game->run.player.aim});
}
