#include "play/abilities/ability.h"

#include "play/abilities/cast.h"
#include "play/abilities/cost.h"
#include "play/abilities/summon.h"
#include "play/combat/traits.h"
#include "play/world/movement.h"

Reach ability_reach(const Ability *ability, const Actor *user, Point from, int row)
{
    const bool on_user = ability->area.kind == AREA_NONE && ability->aim != AIM_TILE;

    return (Reach){&ability->area, ability->area.size[row], user, on_user ? SIDE_ALL : ability->affects, from,
                   ability->digs,  ability->lowered};
}

/* The first actor that way, or else the farthest tile that may be aimed at. */
static Point tile_toward(const Game *game, const Actor *user, const Plan *plan, Direction direction)
{
    Point at = user->at;

    while (ability_can_aim_at(game, user, plan->ability, plan->row, point_step(at, direction, 1))) {
        at = point_step(at, direction, 1);
        if (actor_at(game, at))
            break;
    }
    return at;
}

/* The best target; or else, for what helps, the user; or else the way that the user faces. */
static Refusal find_own_aim(const Game *game, const Actor *user, const Plan *plan, Aim *aim)
{
    const Ability *ability = plan->ability;
    const Actor *target = best_target(game, user, ability_range(game, user, ability, plan->row), ability->affects);

    if (target || ability->affects == SIDE_FRIENDS) {
        aim->at = target ? target->at : user->at;
        return ACCEPTED;
    }
    aim->at = tile_toward(game, user, plan, aim->direction);
    return ability->reaches_out ? REFUSED_NO_TARGET : ACCEPTED;
}

static Refusal settle_aim(const Game *game, const Actor *user, const Plan *plan, Aim *aim)
{
    const Ability *ability = plan->ability;
    const bool has_direction = aim->direction != NO_DIRECTION;

    if (ability->aim == AIM_NOTHING || ability->aim == AIM_ITEM) {
        const bool aimed = aim->has_at && is_player(user);

        *aim = (Aim){.direction = facing_of(game, user)};
        return aimed ? REFUSED_NO_AIM : ACCEPTED;
    }
    aim->direction = has_direction ? aim->direction : facing_of(game, user);
    /* A monster's lowered move has been judged by its own rule. */
    if (aim->has_at && ability->lowered && !is_player(user))
        return ACCEPTED;
    if (aim->has_at && ability->lowered && !game->rules->shots.at_tiles)
        return REFUSED_NO_AIM;
    if (aim->has_at)
        return ability_can_aim_at(game, user, ability, plan->row, aim->at) ? ACCEPTED : REFUSED_OUT_OF_REACH;
    if (ability->aim == AIM_DIRECTION)
        return ACCEPTED;
    aim->has_at = true;
    if (!has_direction)
        return find_own_aim(game, user, plan, aim);
    aim->at = tile_toward(game, user, plan, aim->direction);
    return point_equal(aim->at, user->at) ? REFUSED_BLOCKED : ACCEPTED;
}

static Situation situation_of(const Game *game, const Actor *user, const Plan *plan)
{
    const Cover *cover = &plan->cover;

    return (Situation){.self = user,
                       .target = cover->target_count ? covered_actor(game, cover, 0) : NULL,
                       .point = cover->end,
                       .row = plan->row};
}

/* Release 1's burst tells of the hidden, as dx-protocol(7) says. Any other that could hit them may be used on trust. */
static bool has_known_target(const Game *game, const Plan *plan)
{
    const Area *area = &plan->ability->area;

    if (area->kind == AREA_BURST && area->through_walls)
        return !plan->ability->lowered || plan->cover.target_count;
    for (int i = 0; i < plan->cover.target_count; i++)
        if (in_sight(game, covered_actor(game, &plan->cover, i)->at))
            return true;
    return area->kind == AREA_FLOOR;
}

static bool is_leap(const Ability *ability)
{
    return ability->area.kind == AREA_RUN || ability->area.kind == AREA_JUMP;
}

static Refusal check_reach(const Game *game, const Actor *user, const Plan *plan)
{
    const Ability *ability = plan->ability;
    const Situation situation = situation_of(game, user, plan);

    if (ability->moves_user && has_flag(game, user, FLAG_ROOTED))
        return REFUSED_HINDERED;
    if (is_leap(ability) && !plan->cover.lands && !plan->cover.lands_unseen)
        return REFUSED_BLOCKED;
    if (is_player(user) && ability->reaches_out && player_is_safe(game))
        return REFUSED_SAFE_ROOM;
    if (is_player(user) && ability->needs_target && !has_known_target(game, plan))
        return REFUSED_NO_TARGET;
    if (ability->only_heals && !ability->lowered && situation.target && plan->cover.target_count == 1 &&
        situation.target->hp == situation.target->max_hp)
        return REFUSED_FULL_HP;
    if (ability->summon != ABSENT &&
        !summon_is_possible(game, user, step_at(game->rules, ability->summon), plan->cover.end))
        return REFUSED_BLOCKED;
    return conditions_hold(game, ability->only_if, &situation, subject_of(user, user->at)) ? ACCEPTED : ability->unmet;
}

static bool may_turn_on_the_hidden(const Game *game, const Actor *user, const Plan *plan)
{
    const AreaKind area = plan->ability->area.kind;

    if (!is_player(user) || plan->ability->lowered || plan->cover.as_known)
        return false;
    for (int i = 0; i < plan->cover.target_count; i++)
        if (!in_sight(game, covered_actor(game, &plan->cover, i)->at))
            return true;
    /* Any other is shaped by tiles that may be out of sight. */
    return area != AREA_NONE && area != AREA_BURST && area != AREA_FLOOR && area != AREA_CONE && area != AREA_ARC;
}

/* Only what the player knows may decide a refusal. */
static Refusal check_reach_as_known(const Game *game, const Reach *reach, Aim aim, const Plan *plan)
{
    Plan known;

    memcpy(&known, plan, offsetof(Plan, cover));
    cover_clear(&known.cover, reach->from);
    known.cover.as_known = true;
    cover_area(game, reach, aim, &known.cover);
    return check_reach(game, reach->user, &known);
}

void ability_plan_blow(const Game *game, const Actor *user, Plan *plan)
{
    plan->harmless = plan->ability->strike == ABSENT;
    if (!plan->harmless)
        plan->blow = step_blow(game, user, step_at(game->rules, plan->ability->strike), plan->row, plan->source);
}

Refusal ability_plan(const Game *game, const Actor *user, Aim aim, Plan *plan)
{
    const Ability *ability = plan->ability;
    const Reach reach = ability_reach(ability, user, user->at, plan->row);
    const Refusal misaimed = settle_aim(game, user, plan, &aim);
    Price price = {plan->hp_cost, plan->mp_cost};
    const Refusal unpaid = costs_check(game, user, ability->cost, plan->row, &price);

    plan->time = ability->time;
    if ((ability->aim == AIM_TILE || ability->aim == AIM_DIRECTION) &&
        (!ability->lowered || game->rules->shots.at_tiles))
        plan->range = ability_range(game, user, ability, plan->row) * (ability->area.kind == AREA_CONE ? 2 : 1);
    plan->hp_cost = price.hp;
    plan->mp_cost = price.mp;
    if (misaimed)
        return unpaid ? unpaid : misaimed;
    plan->cover.lists_all |= !ability->lowered || !is_player(user);
    cover_area(game, &reach, aim, &plan->cover);
    if (ability->aim == AIM_NOTHING && ability->area.kind == AREA_NONE && ability->lowered)
        plan->shows_tiles = false;
    plan->facing = plan->cover.direction;
    plan->moves = ability->moves_user && plan->cover.lands;
    plan->one_at_random = ability->area.pick == PICK_RANDOM;
    ability_plan_blow(game, user, plan);
    if (unpaid)
        return unpaid;
    return may_turn_on_the_hidden(game, user, plan) ? check_reach_as_known(game, &reach, aim, plan)
                                                    : check_reach(game, user, plan);
}

void ability_pay(Game *game, const Actor *user, const Plan *plan)
{
    costs_pay(game, user, plan->ability->cost, plan->row, (Price){plan->hp_cost, plan->mp_cost});
}

void ability_take_steps(Game *game, const Actor *user, const Plan *plan)
{
    Cast cast = {.situation = situation_of(game, user, plan),
                 .source = plan->source,
                 .cover = &plan->cover,
                 .blow = &plan->blow,
                 .item_place = plan->item_place};

    cast_run(game, &cast, plan->ability->steps, (Link){0});
}

void ability_perform(Game *game, const Actor *user, Plan *plan)
{
    const Reach reach = ability_reach(plan->ability, user, user->at, plan->row);

    ability_pay(game, user, plan);
    cover_roll(game, &reach, &plan->cover);
    if (is_player(user) && is_leap(plan->ability) && !plan->cover.lands)
        game_tell(game, (Event){.type = EVENT_COLLIDE, .on_player = true, .at = user->at});
    ability_take_steps(game, user, plan);
}

void ability_unleash(Game *game, const Actor *user, const Ability *ability, Point aim, int row, Origin source)
{
    const Point from = user ? user->at : aim;
    const Reach reach = ability_reach(ability, user, from, row);
    Plan plan;

    plan_clear(&plan, from);
    plan.ability = ability;
    plan.row = row;
    plan.source = source;
    plan.cover.lists_all = true;
    cover_area(game, &reach, (Aim){facing_of(game, user), ability->aim != AIM_NOTHING || !user, aim}, &plan.cover);
    cover_roll(game, &reach, &plan.cover);
    if (user)
        ability_plan_blow(game, user, &plan);
    ability_take_steps(game, user, &plan);
}
