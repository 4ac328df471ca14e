/* Stepping, striking in melee, and waiting. */
#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/abilities/hooks.h"
#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/combat/combat.h"
#include "play/combat/traits.h"
#include "play/world/movement.h"
#include "play/world/terrain.h"

/* A weapon with a shape strikes at whoever is ahead, and one with reach at a threat that it can see. */
static bool finds_a_target(const Game *game, const Plan *plan, const Actor *ahead)
{
    if (ahead)
        return true;
    if (!area_is_straight(plan->ability->area.kind) || player_is_safe(game))
        return false;
    for (int i = 0; i < plan->cover.target_count; i++) {
        const Actor *target = covered_actor(game, &plan->cover, i);
        if (!is_player(target) && in_sight(game, target->at) && is_threat(game, target))
            return true;
    }
    return false;
}

/* False, with the plan untouched, if this move is no such blow. */
static bool plan_shaped_blow(const Game *game, Direction direction, const Actor *ahead, Plan *plan, Refusal *refusal)
{
    const Player *player = &game->run.player;
    const int place = pack_find_worn(game->rules, &player->pack, GEAR_WEAPON);
    const int weapon = pack_worn_kind(game->rules, &player->pack, GEAR_WEAPON);
    const bool as_known = plan->cover.as_known;
    const bool lists_all = plan->cover.lists_all;

    plan->ability = ability_at(game->rules, game->rules->content.item_melee[weapon]);
    if (!plan->ability)
        return false;
    plan->row = place < 0 ? 0 : player->pack.stacks[place].marks.enchant;
    plan->source = (Origin){.by = BY_MELEE};
    *refusal = ability_plan(game, &player->actor, (Aim){.direction = direction}, plan);
    if (finds_a_target(game, plan, ahead) && (ahead || (!*refusal && !has_flag(game, &player->actor, FLAG_DISARMED)))) {
        plan->time = game->rules->items[weapon].attack.time;
        plan->facing = direction;
        return true;
    }
    plan_clear(plan, player->actor.at);
    plan->cover.as_known = as_known;
    plan->cover.lists_all = lists_all;
    return false;
}

static Refusal plan_blow(const Game *game, const Actor *enemy, Plan *plan)
{
    plan->blow = melee_blow(game);
    plan->time = plan->blow.attack.time;
    cover_target(game, &plan->cover, enemy);
    if (player_is_safe(game))
        return REFUSED_SAFE_ROOM;
    return has_flag(game, &game->run.player.actor, FLAG_DISARMED) ? REFUSED_HINDERED : ACCEPTED;
}

static Refusal plan_touch(const Game *game, Point to, Plan *plan)
{
    plan->time = TURN_COST;
    plan->cover.end = to;
    cover_tile(game, &plan->cover, to);
    return ACCEPTED;
}

static bool answers_a_bump(const Game *game, const Actor *monster)
{
    return game->rules->enemies[monster->kind].powers.hooks[ON_BUMP].count && !is_threat(game, monster);
}

static Refusal plan_bump(const Game *game, Point to, Plan *plan)
{
    const Terrain *terrain = ground_at(game, to);

    if (!size_contains(game->floor.map.size, to) || (!terrain->opens_to && !terrain->powers.hooks[ON_BUMP].count))
        return REFUSED_BLOCKED;
    if (terrain->opens_to && !terrain_can_open(game, &game->run.player.actor, terrain))
        return terrain->key ? REFUSED_LOCKED : REFUSED_HINDERED;
    return plan_touch(game, to, plan);
}

Refusal plan_step(const Game *game, const Command *command, Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    const Point to = point_step(player->at, command->direction, 1);
    const Actor *ahead = actor_at(game, to);

    plan->facing = command->direction;
    if (ahead && !is_players_side(game, ahead))
        return REFUSED_BLOCKED;
    if (!ahead && terrain_is(ground_at(game, to), TERRAIN_BLOCKS_STEP))
        return plan_bump(game, to, plan);
    plan_touch(game, to, plan);
    plan->time = step_time(game, player, to);
    plan->moves = true;
    if (has_flag(game, player, FLAG_ROOTED))
        return REFUSED_HINDERED;
    return ahead && player_is_safe(game) ? REFUSED_BLOCKED : ACCEPTED;
}

Refusal plan_move(const Game *game, const Command *command, Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    const Point to = point_step(player->at, command->direction, 1);
    const Actor *ahead = actor_at(game, to);
    Refusal refusal = ACCEPTED;

    if (ahead && is_players_side(game, ahead))
        return plan_step(game, command, plan);
    if (ahead && answers_a_bump(game, ahead)) {
        plan->facing = command->direction;
        plan->harmless = true;
        return plan_touch(game, to, plan);
    }
    if (plan_shaped_blow(game, command->direction, ahead, plan, &refusal))
        return has_flag(game, player, FLAG_DISARMED) ? REFUSED_HINDERED : refusal;
    if (!ahead)
        return plan_step(game, command, plan);
    plan->facing = command->direction;
    plan_touch(game, to, plan);
    return plan_blow(game, ahead, plan);
}

static void bump(Game *game, Point at)
{
    const Actor *player = &game->run.player.actor;
    const Terrain *terrain = ground_at(game, at);

    game_tell(game, (Event){.type = EVENT_BUMP, .tile = terrain->entry, .at = at});
    terrain_fire(game, ON_BUMP, player, at);
    if (terrain->opens_to && ground_at(game, at) == terrain)
        terrain_open(game, player, at);
}

static void bump_monster(Game *game, const Actor *monster)
{
    game_tell_of(game, monster, (Event){.type = EVENT_BUMP});
    hooks_fire(game, ON_BUMP, monster, &game->run.player.actor, 0);
}

void perform_move(Game *game, const Command *command, Plan *plan)
{
    Actor *player = &game->run.player.actor;
    const Actor *ahead = actor_at(game, plan->cover.end);

    (void)command;
    if (plan->ability)
        ability_perform(game, player, plan);
    else if (plan->moves && ahead)
        actors_pass(game, player, actor_of(game, ahead));
    else if (plan->moves)
        actor_walk(game, player, plan->cover.end);
    else if (ahead && plan->harmless)
        bump_monster(game, ahead);
    else if (ahead)
        strike(game, player, actor_of(game, ahead), &plan->blow);
    else
        bump(game, plan->cover.end);
    if (game->rules->content.noise_in_use)
        player_makes_noise(game, player->at,
                           plan->cover.target_count ? game->rules->noise.blow : game->rules->noise.step);
}

Refusal plan_wait(const Game *game, const Command *command, Plan *plan)
{
    (void)game;
    (void)command;
    plan->time = TURN_COST;
    return ACCEPTED;
}

void perform_wait(Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    game_tell(game, (Event){.type = EVENT_WAIT});
    hooks_fire(game, ON_WAIT, &game->run.player.actor, NULL, 0);
}
