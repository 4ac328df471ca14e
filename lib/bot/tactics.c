/* The careful policy's skills. */
#include "bot/policy.h"
#include "model/formula.h"

enum { HARD_FIGHT_PERCENT = 25, HEAL_PERCENT = 55 };

static const SkillKind *kind_of(const View *view, const Skill *skill)
{
    return &view->rules->skills[skill->kind];
}

static bool is_in_cone(Point from, Direction facing, int depth, Point point)
{
    const Point ahead = point_step((Point){0, 0}, facing, 1);
    const int forward = (point.x - from.x) * ahead.x + (point.y - from.y) * ahead.y;

    return forward >= 1 && forward <= depth && distance(from, point) - forward < forward;
}

/* The HP that a damaging skill would take off the enemies in sight. */
static Amount skill_harm(const View *view, const Skill *skill, Direction facing)
{
    const SkillKind *kind = kind_of(view, skill);
    const int level = skill->level - 1;
    const Amount melee_percent = at_least(1, view->rules->combat.melee_percent + view->player.melee_bonus);
    Amount harm = 0;
    int reached = 0;

    FOR_EACH_FOE (enemy, view) {
        const Amount least = kind->mechanism == SKILL_MISSILE ? percent_of(enemy->max_hp, kind->amount[level]) : 0;
        if (kind->mechanism == SKILL_CONE ? !is_in_cone(view->player.actor.at, facing, kind->range[level], enemy->at)
                                          : gap_to(view, enemy) > kind->range[level])
            continue;
        harm = amount_add(harm, between(0, enemy->hp,
                                        at_least(least, amount_scale(enemy->forecast.melee, kind->multiplier[level],
                                                                     melee_percent))));
        reached++;
    }
    return kind->mechanism == SKILL_MISSILE && reached ? harm / reached : harm;
}

static bool effect_would_help(const View *view, const Odds *odds, EffectMechanism mechanism)
{
    const Sighting *target = odds->target;

    if (has_effect(view->rules, &view->player.actor, mechanism) ||
        has_effect(view->rules, &view->player.actor, EFFECT_FREEZE))
        return false;
    if (mechanism == EFFECT_ABSORB || mechanism == EFFECT_FREEZE)
        return odds->next_blows > 0;
    /* A bonus is not worth a blow taken, so it is cast while the enemy is still a step away. */
    return is_hunting(target->mind) && gap_to(view, target) == 2 && target->forecast.blows > 3;
}

static bool skill_would_help(const View *view, const Odds *odds, const Skill *skill, Direction facing)
{
    const SkillKind *kind = kind_of(view, skill);
    const bool hard = odds->loss * 100 >= view->player.actor.hp * HARD_FIGHT_PERCENT;
    const bool plenty = view->player.mp == view->player.max_mp && odds->loss > 0;
    const Amount blow = gap_to(view, odds->target) == 1 ? odds->target->forecast.melee : odds->target->forecast.shot;

    switch (kind->mechanism) {
    case SKILL_BURST:
    case SKILL_MISSILE:
    case SKILL_CONE:
        return (hard || plenty) && skill_harm(view, skill, facing) > at_most(odds->target->hp - 1, blow);
    case SKILL_EFFECT:
        return hard && effect_would_help(view, odds, view->rules->effects[kind->effect].mechanism);
    case SKILL_HEAL:
        return hp_percent(view) < HEAL_PERCENT &&
               percent_of(view->player.actor.max_hp, kind->amount[skill->level - 1]) > odds->next_blows;
    default:
        return false;
    }
}

/* How much the bot wants a skill, and, among those that would help now, which it uses first. */
static int skill_worth(const View *view, const SkillKind *kind)
{
    static const int WORTH[] = {
        [SKILL_MISSILE] = 100,   [SKILL_BURST] = 55,    [SKILL_CONE] = 45,       [SKILL_HEAL] = 60,
        [SKILL_DASH] = 62,       [SKILL_BLINK] = 50,    [SKILL_LIFESTEAL] = 65,  [SKILL_AUTO_LOCK] = 58,
        [SKILL_GOLD_BONUS] = 48, [SKILL_XP_BONUS] = 46, [SKILL_MANA_REGEN] = 40, [SKILL_CHEAP_SHOTS] = 35,
        [SKILL_PIERCE] = 20,     [SKILL_STEPS] = 30,
    };
    static const int EFFECT_WORTH[] = {[EFFECT_PLAIN] = 10,  [EFFECT_STUN] = 1,         [EFFECT_FREEZE] = 90,
                                       [EFFECT_ABSORB] = 75, [EFFECT_MELEE_POWER] = 30, [EFFECT_DEFENSE] = 25};

    return kind->mechanism == SKILL_EFFECT ? EFFECT_WORTH[view->rules->effects[kind->effect].mechanism]
                                           : WORTH[kind->mechanism];
}

bool use_skill_in_fight(const View *view, const Odds *odds, Command *command)
{
    const Direction facing = direction_toward(view->player.actor.at, odds->target->at);
    int best = 0;

    for (int i = 0; i < view->player.skill_count; i++) {
        const Skill *skill = &view->player.skills[i];
        const int worth = skill_worth(view, kind_of(view, skill));
        if (worth > best && ready_slot(view, skill) && skill_would_help(view, odds, skill, facing)) {
            best = worth;
            *command = command_with(VERB_SKILL, skill->slot,
                                    skill_takes_direction(kind_of(view, skill)) ? facing : NO_DIRECTION);
        }
    }
    return best > 0;
}

static bool is_walkable(const View *view, Point point)
{
    return is_clear(view, point) || map_tile(view->map, point) == TILE_TRAP;
}

static Point landing_of(const View *view, const Skill *skill, Direction direction)
{
    const SkillKind *kind = kind_of(view, skill);
    const Point at = view->player.actor.at;
    Point landing = at;

    for (int step = 1; step <= kind->range[skill->level - 1]; step++) {
        if (is_walkable(view, point_step(at, direction, step)))
            landing = point_step(at, direction, step);
        else if (kind->mechanism == SKILL_DASH)
            break;
    }
    return landing;
}

/* Each tile that a leap opens up is one more shot before the next blow. */
bool leap_away(const View *view, const Odds *odds, Command *command)
{
    int best = 3;

    if (!odds->adjacent || odds->loss * 2 < view->player.actor.hp)
        return false;
    for (int i = 0; i < view->player.skill_count; i++) {
        const Skill *skill = &view->player.skills[i];
        const SkillMechanism mechanism = kind_of(view, skill)->mechanism;

        if (mechanism != SKILL_DASH && mechanism != SKILL_BLINK)
            continue;
        for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
            const Point landing = landing_of(view, skill, direction);
            const int gap = distance(landing, odds->target->at);
            if (ready_slot(view, skill) && gap > best && is_clear(view, landing) &&
                !rect_contains(view->start_room, landing) &&
                (has_line_of_fire(view, landing, odds->target->at) || odds->adjacent > 1)) {
                best = gap;
                *command = command_with(VERB_SKILL, skill->slot, direction);
            }
        }
    }
    return best > 3;
}

bool heal_by_skill(const View *view, int below_percent, Command *command)
{
    if (hp_percent(view) >= below_percent)
        return false;
    for (int i = 0; i < view->player.skill_count; i++)
        if (kind_of(view, &view->player.skills[i])->mechanism == SKILL_HEAL &&
            ready_slot(view, &view->player.skills[i])) {
            *command = command_with(VERB_SKILL, view->player.skills[i].slot, NO_DIRECTION);
            return true;
        }
    return false;
}

bool has_skill_worth_waiting_for(const View *view)
{
    if (view->rules->start.mp_regen == 0)
        return false;
    for (int i = 0; i < view->player.skill_count; i++) {
        const Skill *skill = &view->player.skills[i];
        const SkillKind *kind = kind_of(view, skill);
        const EffectMechanism effect = view->rules->effects[kind->effect].mechanism;
        const bool turns_fight = kind->mechanism == SKILL_MISSILE || kind->mechanism == SKILL_DASH ||
                                 effect == EFFECT_FREEZE || effect == EFFECT_ABSORB ||
                                 (kind->mechanism == SKILL_HEAL && hp_percent(view) < HEAL_PERCENT);

        if (turns_fight && kind->mp[skill->level - 1] <= view->player.max_mp && !ready_slot(view, skill) &&
            !has_effect(view->rules, &view->player.actor, EFFECT_ABSORB))
            return true;
    }
    return false;
}

Command choose_skill(const View *view)
{
    int best = 0;

    for (int i = 1; i < view->offer_count; i++)
        if (skill_worth(view, &view->rules->skills[view->offers[i].skill]) >
            skill_worth(view, &view->rules->skills[view->offers[best].skill]))
            best = i;
    return command_with(VERB_CHOOSE, best + 1, NO_DIRECTION);
}
