/* The active skills. A passive one acts where its figure is used, through passive_amount(). */
#include "play/combat/effects.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/verbs/walk.h"
#include "play/world/world.h"

/* A skill's figures at the level held. */
typedef struct {
    int kind, effect;
    int amount, range, turns;
} Cast;

typedef enum { FOOTING_NONE, FOOTING_FREE, FOOTING_UNSEEN } Footing;

/* A preview goes by what the player knows. */
static Footing footing_at(const Game *game, const Plan *plan, Point point)
{
    if (!plan->as_known || in_sight(game, point))
        return world_is_free(game, point) ? FOOTING_FREE : FOOTING_NONE;
    if (map_tile(&game->known, point) == TILE_UNSEEN)
        return FOOTING_UNSEEN;
    return map_tile(&game->known, point) == TILE_WALL ? FOOTING_NONE : FOOTING_FREE;
}

/* Notes a tile that a leap may end on. After an unseen one, a preview can name no landing. */
static void plan_landing(Plan *plan, Point point, Footing footing)
{
    plan_cover(plan, point);
    if (footing == FOOTING_UNSEEN)
        plan->lands_unseen = true;
    plan->moves = !plan->lands_unseen;
    plan->end = point;
}

static Refusal plan_dash(const Game *game, const Cast *cast, Plan *plan)
{
    for (int run = 0; run < cast->range; run++) {
        const Point next = point_step(plan->end, plan->facing, 1);
        const Footing footing = footing_at(game, plan, next);

        if (footing == FOOTING_NONE)
            break;
        plan_landing(plan, next, footing);
    }
    return plan->moves || plan->lands_unseen ? ACCEPTED : REFUSED_BLOCKED;
}

static Refusal plan_blink(const Game *game, const Cast *cast, Plan *plan)
{
    for (int jump = cast->range; jump > 0; jump--) {
        const Point landing = point_step(game->run.player.actor.at, plan->facing, jump);
        const Footing footing = footing_at(game, plan, landing);

        if (footing != FOOTING_NONE)
            plan_landing(plan, landing, footing);
        if (footing == FOOTING_FREE)
            return ACCEPTED;
    }
    return plan->lands_unseen ? ACCEPTED : REFUSED_BLOCKED;
}

static void cast_leap(Game *game, const Cast *cast, const Plan *plan)
{
    (void)cast;
    walk_onto(game, plan->end);
}

static Refusal plan_heal(const Game *game, const Cast *cast, Plan *plan)
{
    (void)cast;
    (void)plan;
    return game->run.player.actor.hp < game->run.player.actor.max_hp ? ACCEPTED : REFUSED_FULL_HP;
}

static void cast_heal(Game *game, const Cast *cast, const Plan *plan)
{
    (void)plan;
    reward_heal(game, percent_of(game->run.player.actor.max_hp, cast->amount), cast->kind);
}

static Refusal plan_effect(const Game *game, const Cast *cast, Plan *plan)
{
    const bool freezes = game->rules->effects[cast->effect].mechanism == EFFECT_FREEZE;

    (void)plan;
    return freezes && game->floor.enemy_count == 0 ? REFUSED_NO_TARGET : ACCEPTED;
}

/* The figure of which an effect's amount is a share. */
static Amount effect_basis(const Actor *actor, EffectMechanism mechanism)
{
    switch (mechanism) {
    case EFFECT_ABSORB:
        return actor->max_hp;
    case EFFECT_MELEE_POWER:
        return actor->attack;
    case EFFECT_DEFENSE:
        return actor->defense;
    default:
        return 0;
    }
}

static void cast_effect(Game *game, const Cast *cast, const Plan *plan)
{
    Actor *player = &game->run.player.actor;
    const Amount amount = percent_of(effect_basis(player, game->rules->effects[cast->effect].mechanism), cast->amount);

    (void)plan;
    effect_start(game, player, (Effect){.kind = cast->effect, .turns = cast->turns, .amount = amount, .fresh = true});
}

static Refusal check_targets(const Game *game, const Plan *plan)
{
    if (player_is_safe(game))
        return REFUSED_SAFE_ROOM;
    return plan->target_count ? ACCEPTED : REFUSED_NO_TARGET;
}

static Refusal plan_around(const Game *game, int range, bool through_walls, Plan *plan)
{
    const Point centre = plan->end;

    for (int i = 0; i < game->floor.enemy_count; i++) {
        const Point at = game->floor.enemies[i].at;
        if (distance(at, centre) <= range && (through_walls || in_sight(game, at)))
            plan_target(plan, i);
    }
    FOR_EACH_WITHIN (point, centre, plan->preview ? range : 0)
        if (!point_equal(point, centre) &&
            (through_walls ? size_contains(game->known.size, point) : in_sight(game, point)))
            plan_cover(plan, point);
    return check_targets(game, plan);
}

static Refusal plan_burst(const Game *game, const Cast *cast, Plan *plan)
{
    return plan_around(game, cast->range, true, plan);
}

static void cast_burst(Game *game, const Cast *cast, const Plan *plan)
{
    (void)cast;
    for (int i = 0; i < plan->target_count; i++)
        strike(game, &game->run.player.actor, &game->floor.enemies[plan->targets[i]], &plan->blow);
}

static Refusal plan_missile(const Game *game, const Cast *cast, Plan *plan)
{
    plan->one_at_random = true;
    plan->blow.least_share = cast->amount;
    return plan_around(game, cast->range, false, plan);
}

static void cast_missile(Game *game, const Cast *cast, const Plan *plan)
{
    const int target = plan->targets[random_below(&game->run.combat, plan->target_count)];

    (void)cast;
    strike(game, &game->run.player.actor, &game->floor.enemies[target], &plan->blow);
}

static Refusal plan_cone(const Game *game, const Cast *cast, Plan *plan)
{
    const Direction across = direction_reverse(direction_across(plan->facing));

    for (int depth = 1; depth <= cast->range; depth++)
        for (int side = 1 - depth; side < depth; side++) {
            const Point point = point_step(point_step(plan->end, plan->facing, depth), across, side);
            if (!in_sight(game, point) || map_tile(&game->floor.map, point) == TILE_WALL)
                continue;
            plan_cover(plan, point);
            if (occupant_at(game, point) >= 0)
                plan_target(plan, occupant_at(game, point));
        }
    return check_targets(game, plan);
}

static void cast_cone(Game *game, const Cast *cast, const Plan *plan)
{
    cast_burst(game, cast, plan);
    for (int i = 0; i < plan->target_count; i++) {
        Actor *enemy = &game->floor.enemies[plan->targets[i]];
        enemy->defense = percent_of(enemy->defense, cast->amount);
        if (enemy->hp > 0)
            game_tell_of(game, enemy, (Event){.type = EVENT_CORRODE, .amount = enemy->defense});
    }
}

static const struct {
    Refusal (*plan)(const Game *game, const Cast *cast, Plan *plan);
    void (*cast)(Game *game, const Cast *cast, const Plan *plan);
} MECHANISMS[] = {
    [SKILL_DASH] = {plan_dash, cast_leap},    [SKILL_BLINK] = {plan_blink, cast_leap},
    [SKILL_HEAL] = {plan_heal, cast_heal},    [SKILL_EFFECT] = {plan_effect, cast_effect},
    [SKILL_BURST] = {plan_burst, cast_burst}, [SKILL_MISSILE] = {plan_missile, cast_missile},
    [SKILL_CONE] = {plan_cone, cast_cone},
};

static Cast cast_of(const SkillKind *kind, const Skill *skill)
{
    const int row = skill->level - 1;

    return (Cast){skill->kind, kind->effect, kind->amount[row], kind->range[row], kind->turns[row]};
}

Refusal plan_skill(const Game *game, const Command *command, Plan *plan)
{
    const Player *player = &game->run.player;
    const int held = skill_in_slot(player, command->number);

    if (held < 0)
        return REFUSED_NO_SKILL;
    const Skill *skill = &player->skills[held];
    const SkillKind *kind = &game->rules->skills[skill->kind];
    const Cast cast = cast_of(kind, skill);

    plan->time = TURN_COST;
    plan->mp_cost = kind->mp[skill->level - 1];
    plan->blow = skill_blow(game, skill->kind, kind->multiplier[skill->level - 1]);
    if (skill_takes_direction(kind) && command->direction != NO_DIRECTION)
        plan->facing = command->direction;
    /* A preview shows the reach even of a skill that is not ready. */
    const Refusal reach = MECHANISMS[kind->mechanism].plan(game, &cast, plan);
    if (skill->cooldown > 0)
        return REFUSED_COOLDOWN;
    return player->mp < plan->mp_cost ? REFUSED_LOW_MP : reach;
}

void perform_skill(Game *game, const Command *command, const Plan *plan)
{
    Player *player = &game->run.player;
    Skill *skill = &player->skills[skill_in_slot(player, command->number)];
    const SkillKind *kind = &game->rules->skills[skill->kind];
    const Cast cast = cast_of(kind, skill);

    player->mp -= plan->mp_cost;
    skill->cooldown = kind->cooldown[skill->level - 1];
    skill->fresh = true;
    game_tell(game, (Event){.type = EVENT_SKILL,
                            .skill = skill->kind,
                            .from = player->actor.at,
                            .at = plan->end,
                            .amount = plan->mp_cost});
    MECHANISMS[kind->mechanism].cast(game, &cast, plan);
}
