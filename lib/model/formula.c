#include "model/formula.h"

Amount formula_from(const Formula *formula, Amount start, int floor, Random *random)
{
    const Amount roll = random ? random_below(random, formula->roll + 1) : 0;
    const Amount sum = amount_add(start, roll) * FINE + formula->base + formula->per_floor * floor / formula->every;
    const Amount factor = formula->times + formula->times_per_floor * floor;
    const Amount fine = fine_scale(at_least(0, sum), at_least(0, factor), FINE) + formula->plus_per_floor * floor;

    return between(0, formula->most, fine / FINE);
}

Amount formula_at(const Formula *formula, int floor, Random *random)
{
    /* Most are left out, and divisions are dear. */
    if (!formula->base && !formula->per_floor && !formula->plus_per_floor && !formula->roll)
        return 0;
    return formula_from(formula, 0, floor, random);
}

int spawn_weight(const Spawn *spawn, int floor)
{
    for (int i = 0; i < spawn->count; i++)
        if (floor >= spawn->bands[i].from && floor <= spawn->bands[i].to)
            return spawn->bands[i].weight;
    return 0;
}

Amount xp_to_leave_level(const Rules *rules, Amount level)
{
    const GrowthRules *growth = &rules->growth;
    const Amount squared = growth->xp_squared ? amount_scale(amount_times(level, level), growth->xp_squared, FINE) : 0;
    const Amount plain = amount_add(amount_add(growth->xp_base, squared), amount_times(growth->xp_per_level, level));

    return amount_times(plain, INT64_C(1) << at_most(53, level / growth->xp_doubles_every));
}

Amount broken_defense(const ArmorRules *armor, Amount defense, int stacks)
{
    return percent_of(defense, max_int(0, 100 - armor->break_percent * stacks));
}

Amount fine_damage(const ArmorRules *armor, Amount power, Amount percent, Amount defense)
{
    const Amount softened =
        fine_scale(power * FINE, percent * armor->soak, 100 * (defense + armor->guard + armor->soak));

    return at_least(fine_scale(power * FINE, armor->least_percent, 100), softened);
}

Amount passive_amount(const Rules *rules, const Player *player, SkillMechanism mechanism)
{
    Amount sum = 0;

    for (int i = 0; i < player->skill_count; i++) {
        const SkillKind *kind = &rules->skills[player->skills[i].kind];
        if (kind->mechanism == mechanism)
            sum += kind->amount[player->skills[i].level - 1];
    }
    return sum;
}

Amount effect_amount(const Rules *rules, const Actor *actor, EffectMechanism mechanism)
{
    Amount sum = 0;

    for (int i = 0; i < actor->effect_count; i++)
        if (rules->effects[actor->effects[i].kind].mechanism == mechanism)
            sum = amount_add(sum, actor->effects[i].amount);
    return sum;
}

bool has_effect(const Rules *rules, const Actor *actor, EffectMechanism mechanism)
{
    for (int i = 0; i < actor->effect_count; i++)
        if (rules->effects[actor->effects[i].kind].mechanism == mechanism)
            return true;
    return false;
}

Amount shot_cost(const Rules *rules, const Player *player)
{
    const Amount share = 100 - passive_amount(rules, player, SKILL_CHEAP_SHOTS);

    if (share <= 0)
        return 0;
    return at_least(rules->combat.least_shot_cost,
                    amount_scale(player->actor.max_hp, rules->combat.shot_cost * share, FINE * 100 * 100));
}

Amount trap_damage(const Rules *rules, const Actor *actor, int floor)
{
    return at_least(1, percent_of(actor->max_hp, formula_at(&rules->floors.trap_percent, floor, NULL)));
}
