/* Release 1's mechanisms as steps. They must draw the same random numbers, and tell the same events, in the same order.
 */
#include "model/compile/compile.h"
#include "model/event.h"
#include "model/gain.h"

#include <string.h>

static void add_strike(Rules *rules, Ability *ability, const Attack *attack, const ByLevel percent)
{
    Step *strike = compile_step(rules, &ability->steps, STEP_STRIKE);

    strike->attack = *attack;
    memcpy(strike->count, percent, sizeof strike->count);
}

static Quantity share_of(Basis basis, const ByLevel percent)
{
    Quantity quantity = {.of = basis};

    memcpy(quantity.percent, percent, sizeof quantity.percent);
    return quantity;
}

static void lower_effect_skill(Rules *rules, const SkillKind *skill, Ability *ability)
{
    static const Basis EFFECT_BASES[] = {[EFFECT_ABSORB] = BASIS_MAX_HP,
                                         [EFFECT_MELEE_POWER] = BASIS_ATTACK,
                                         [EFFECT_DEFENSE] = BASIS_DEFENSE,
                                         [EFFECT_STUN] = BASIS_NONE};
    const EffectMechanism mechanism = rules->effects[skill->effect].mechanism;
    Step *step = compile_step(rules, &ability->steps, STEP_EFFECT);

    step->entry = skill->effect;
    step->amount = share_of(EFFECT_BASES[mechanism], skill->amount);
    memcpy(step->turns, skill->turns, sizeof step->turns);
    if (mechanism == EFFECT_FREEZE)
        compile_condition(rules, &ability->only_if, IF_ALONE)->negated = true;
    ability->unmet = REFUSED_NO_TARGET;
}

static void lower_attack_skill(Rules *rules, const SkillKind *skill, Ability *ability)
{
    ability->area.kind = skill->mechanism == SKILL_CONE ? AREA_CONE : AREA_BURST;
    ability->area.through_walls = skill->mechanism == SKILL_BURST;
    add_strike(rules, ability, &skill->attack, skill->multiplier);
    if (skill->mechanism == SKILL_MISSILE) {
        ability->area.pick = PICK_RANDOM;
        memcpy(rules->content.steps[ability->steps.first - MAX_STEPS].least_percent, skill->amount,
               sizeof skill->amount);
    }
    if (skill->mechanism == SKILL_CONE)
        memcpy(compile_step(rules, &ability->steps, STEP_CORRODE)->count, skill->amount, sizeof skill->amount);
}

void lower_skill(Rules *rules, int kind, Ability *ability)
{
    const SkillKind *skill = &rules->skills[kind];

    memcpy(ability->area.size, skill->range, sizeof skill->range);
    if (skill->mechanism == SKILL_DASH || skill->mechanism == SKILL_BLINK) {
        ability->area.kind = skill->mechanism == SKILL_DASH ? AREA_RUN : AREA_JUMP;
        compile_step(rules, &ability->steps, STEP_LEAP);
    } else if (skill->mechanism == SKILL_HEAL) {
        compile_step(rules, &ability->steps, STEP_HEAL)->amount = share_of(BASIS_MAX_HP, skill->amount);
        compile_condition(rules, &ability->only_if, IF_HP_BELOW)->number = 100;
        ability->unmet = REFUSED_FULL_HP;
    } else if (skill->mechanism == SKILL_EFFECT) {
        lower_effect_skill(rules, skill, ability);
    } else {
        lower_attack_skill(rules, skill, ability);
    }
}

static void add_hazard(Rules *rules, Slice *steps, int hazard, int radius)
{
    if (!hazard)
        return;
    Step *step = compile_step(rules, steps, STEP_HAZARD);

    step->entry = hazard;
    step->radius = radius;
}

static void lower_announced_move(Rules *rules, const MoveKind *move, Ability *ability)
{
    const bool charge = move->mechanism == MOVE_CHARGE;
    ByLevel whole;

    ability->windup = 1;
    ability->area = (Area){.kind = charge                         ? AREA_LINE
                                   : move->mechanism == MOVE_RAIN ? AREA_RAIN
                                                                  : AREA_BURST,
                           .cover_percent = move->cover_percent,
                           .through_walls = !charge,
                           .straight = charge};
    at_every_level(ability->area.size, charge ? move->range : move->radius);
    if (charge) {
        Slice on_the_way = {0};

        compile_step(rules, &on_the_way, STEP_ADVANCE);
        add_hazard(rules, &on_the_way, move->attack.leaves, 0);
        compile_step(rules, &ability->steps, STEP_EACH_TILE)->steps = on_the_way;
    } else {
        add_hazard(rules, &ability->steps, move->attack.leaves, 0);
    }
    at_every_level(whole, 100);
    add_strike(rules, ability, &move->attack, whole);
}

void lower_move(Rules *rules, int kind, Ability *ability)
{
    const MoveKind *move = &rules->moves[kind];

    if (move->mechanism == MOVE_HEX) {
        Condition *fresh = compile_condition(rules, &ability->only_if, IF_HAS);

        fresh->who = WHO_TARGET;
        fresh->entry = move->attack.effect;
        fresh->negated = true;
        compile_step(rules, &ability->steps, STEP_EFFECT)->entry = move->attack.effect;
    } else if (move->mechanism == MOVE_SUMMON) {
        Step *step = compile_step(rules, &ability->steps, STEP_SUMMON);

        step->entry = move->summons;
        step->most = move->most;
        at_every_level(step->count, move->count);
    } else {
        lower_announced_move(rules, move, ability);
    }
}

/* What drinking it does to the player, a splash of it does to a monster. */
void lower_item(Rules *rules, int kind, bool splash, Ability *ability)
{
    static const StepKind MAGIC_STEPS[] = {
        [MAGIC_IDENTIFY] = STEP_IDENTIFY, [MAGIC_MAP] = STEP_MAP, [MAGIC_TELEPORT] = STEP_TELEPORT};
    const ItemKind *item = &rules->items[kind];
    const Slice own_steps = ability->steps;
    Slice *steps = &ability->steps;

    *steps = (Slice){0};
    if (!gain_is_nothing(&item->gives))
        compile_step(rules, steps, STEP_GIVE)->gain = item->gives;
    for (int i = 0; i < item->cures.count; i++) {
        Step *cure = compile_step(rules, steps, STEP_CURE);
        cure->entry = item->cures.list[i];
        at_every_level(cure->turns, item->cure_turns);
    }
    if (item->effect)
        compile_step(rules, steps, STEP_EFFECT)->entry = item->effect;
    if (splash)
        compile_step(rules, steps, STEP_BECOME)->choice = MOOD_AWAKE;
    add_hazard(rules, steps, item->attack.leaves, item->attack.blast);
    if (item->magic && !splash)
        compile_step(rules, steps, MAGIC_STEPS[item->magic]);
    if (!steps->count)
        *steps = own_steps;
    else if (own_steps.count)
        compile_step(rules, steps, STEP_AREA)->steps = own_steps;
}

/* These two go before the entry's own hook for the same trigger. */
void lower_lifesteal(Rules *rules, int kind, Powers *powers)
{
    Slice steps = {0};
    Step *heal = compile_step(rules, &steps, STEP_HEAL);

    heal->amount = share_of(BASIS_AMOUNT, rules->skills[kind].amount);
    compile_condition(rules, &heal->only_if, IF_BY)->mask = means_bit(BY_MELEE);
    if (powers->hooks[ON_HIT].count)
        compile_step(rules, &steps, STEP_AREA)->steps = powers->hooks[ON_HIT];
    powers->hooks[ON_HIT] = steps;
}

void lower_trap(Rules *rules, Powers *powers)
{
    Slice steps = {0};

    compile_condition(rules, &compile_step(rules, &steps, STEP_TRAP)->only_if, IF_PLAYER);
    if (powers->hooks[ON_STEP].count)
        compile_step(rules, &steps, STEP_AREA)->steps = powers->hooks[ON_STEP];
    powers->hooks[ON_STEP] = steps;
}
