/* What figures, gear and skills are worth to the habit policy. */
#include "bot/habit/habits.h"
#include "model/formula.h"

enum { WHOLE = 100 * WORTH_OF_A_PERCENT, MOST_WORTH = 100 * WHOLE, DEFENSE_PERCENT = 80, BOUGHT_LEVEL_PERCENT = 70 };

static Amount share(Amount part, Amount whole)
{
    const Amount size = at_most(MOST_WORTH, amount_scale(part < 0 ? -part : part, WHOLE, at_least(1, whole)));

    return part < 0 ? -size : size;
}

static Amount defense_worth(const View *view, Amount defense, GearSlot slot)
{
    const Rules *rules = view->rules;
    const ArmorRules *armor = &rules->combat.player;
    const Amount whole = amount_add(view->player.actor.defense, armor->guard + armor->soak);
    const Amount worth = share(defense, whole + at_least(0, defense) / 2);
    int weights = 0;

    for (BodyPart part = PART_HEAD; part < PART_COUNT; part++)
        weights += rules->body.parts[part].weight;
    return weights && part_covered(slot) ? worth * rules->body.parts[part_covered(slot)].weight / weights : worth;
}

Amount gain_worth(const View *view, const Gain *gain)
{
    const Player *player = &view->player;
    const CombatRules *combat = &view->rules->combat;
    const Amount worth = share(gain->attack, player->actor.attack) + share(gain->max_hp, player->actor.max_hp) +
                         defense_worth(view, gain->defense, GEAR_NONE) * DEFENSE_PERCENT / 100 +
                         share(gain->melee_bonus, combat->melee_percent + player->melee_bonus) *
                             (view->rules->shots.ammunition ? 9 : 6) / 10 +
                         share(gain->ranged_bonus, combat->shot_percent + player->ranged_bonus) /
                             (view->rules->shots.ammunition ? 12 : 2) +
                         share(gain->max_mp, player->max_mp) / 10;
    Gain level = view->rules->growth.level_gives;

    if (!gain->levels)
        return worth;
    /* A level that is given makes every later one dearer in experience. */
    level.levels = 0;
    return worth + gain_worth(view, &level) * at_most(100, gain->levels) * BOUGHT_LEVEL_PERCENT / 100;
}

/* A point of accuracy or of dodge counts for more where the dice are few. */
static Amount point_of_margin(const Rules *rules)
{
    return rules->hits.dice ? 2 * WHOLE / max_int(10, rules->hits.dice * rules->hits.sides) : 0;
}

static Amount flags_worth(unsigned flags)
{
    static const int PERCENTS[] = {
        [FLAG_FLOATS] = 5,     [FLAG_SWIMS] = 2,      [FLAG_HANDLESS] = -50,  [FLAG_STEADFAST] = 5,
        [FLAG_ROOTED] = -100,  [FLAG_SILENCED] = -20, [FLAG_DISARMED] = -100, [FLAG_INVULNERABLE] = 100,
        [FLAG_UNNOTICED] = 20, [FLAG_BLIND] = -50,    [FLAG_ASLEEP] = -100,   [FLAG_AFRAID] = -50,
        [FLAG_CHARMED] = -100, [FLAG_FRENZIED] = -30, [FLAG_INERT] = -100};
    Amount worth = 0;

    for (int flag = 0; flags && flag < COUNT_OF(PERCENTS); flag++)
        worth += flags & bit(flag) ? PERCENTS[flag] * WORTH_OF_A_PERCENT : 0;
    return worth;
}

Amount modifiers_worth(const View *view, const Modifiers *modifiers, GearSlot slot)
{
    static const Amount EACH[TRAIT_COUNT] = {[TRAIT_SPEED] = 130,          [TRAIT_POWER] = 100, [TRAIT_DAMAGE] = 100,
                                             [TRAIT_VULNERABILITY] = -100, [TRAIT_SIGHT] = 40,  [TRAIT_RECOVERY] = 5,
                                             [TRAIT_STEALTH] = 100,        [TRAIT_PUSH] = 100,  [TRAIT_RANGE] = 100};
    const int *traits = modifiers->traits;
    const Actor *player = &view->player.actor;
    Amount worth = defense_worth(view, traits[TRAIT_DEFENSE], slot) + share(traits[TRAIT_ATTACK], player->attack) +
                   share((Amount)traits[TRAIT_ARMOR] * 8, player->max_hp) +
                   (Amount)traits[TRAIT_BLOCK] * view->rules->hits.block_percent +
                   ((Amount)traits[TRAIT_ACCURACY] + traits[TRAIT_DODGE]) * point_of_margin(view->rules) +
                   flags_worth(modifiers->flags);

    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        worth += EACH[trait] * traits[trait];
    for (DamageType type = 0; type < DAMAGE_TYPE_COUNT; type++)
        worth += (Amount)modifiers->resist[type] * (type <= DAMAGE_PIERCE ? 25 : 8);
    return worth;
}

bool effect_is_ailment(const View *view, int effect)
{
    const EffectKind *kind = &view->rules->effects[effect];

    return kind->damage.base > 0 || kind->damage_percent > 0 || kind->mechanism == EFFECT_STUN ||
           modifiers_worth(view, &kind->modifiers, GEAR_NONE) < 0;
}

/* Of one use in each fight. */
static Amount appraisal_worth(const View *view, const Appraisal *appraisal)
{
    const Actor *player = &view->player.actor;
    const bool sets_the_scene = appraisal->arranges || (appraisal->summons && !appraisal->boons);

    return (appraisal->readied * 3 + (sets_the_scene ? 20 : 0)) * WORTH_OF_A_PERCENT +
           share(appraisal->damage, player->attack) / 10 +
           share(appraisal->healing - appraisal->self_harm, player->max_hp) + appraisal->lasting +
           (Amount)(appraisal->boons * 20 + appraisal->escapes * 15 + appraisal->leaps * 8) * WORTH_OF_A_PERCENT;
}

Amount powers_worth(const View *view, const Powers *powers, int row)
{
    static const int TIMES_A_FIGHT[TRIGGER_COUNT] = {[ON_TURN] = 8, [ON_ATTACK] = 8, [ON_HIT] = 7,  [ON_HURT] = 4,
                                                     [ON_KILL] = 2, [ON_PUSH] = 2,   [ON_STEP] = 2, [ON_WAIT] = 2};
    Amount worth = 0;

    FOR_EACH_IN (place, powers->bonuses)
        worth += modifiers_worth(view, &view->rules->bonuses[place].modifiers, GEAR_NONE) / 3;
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        if (powers->hooks[trigger].count) {
            const Appraisal appraisal = appraise_hook(view, powers->hooks[trigger], row);
            worth += appraisal_worth(view, &appraisal) * max_int(1, TIMES_A_FIGHT[trigger]);
        }
    return worth;
}

Amount skill_worth(const View *view, int kind, int level)
{
    static const int WORTH_A_POINT[SKILL_STEPS + 1] = {
        [SKILL_AUTO_LOCK] = 40,  [SKILL_PIERCE] = 100,     [SKILL_XP_BONUS] = 50,
        [SKILL_GOLD_BONUS] = 30, [SKILL_MANA_REGEN] = 300, [SKILL_CHEAP_SHOTS] = 5};
    const Rules *rules = view->rules;
    const SkillKind *skill = &rules->skills[kind];
    const Ability *ability = ability_at(rules, rules->content.skill[kind]);
    const Amount worth = (Amount)WORTH_A_POINT[skill->mechanism] * skill->amount[level - 1] +
                         modifiers_worth(view, &skill->modifiers, GEAR_NONE) * level +
                         powers_worth(view, &rules->content.skill_powers[kind], level - 1);

    if (!ability)
        return worth;
    const Appraisal appraisal = appraise(view, ability, level - 1, NULL);

    return worth + appraisal_worth(view, &appraisal) / (skill->mp[level - 1] > view->player.max_mp ? 2 : 1);
}

int unresisted_percent(const Attack *attack, const int *resist)
{
    Amount total = 0;
    Amount through = 0;

    for (DamageType type = 0; resist && type < DAMAGE_TYPE_COUNT; type++) {
        const Amount own = between(-100, 100, resist[type]);
        const Amount felt = own > 0 ? at_least(0, own * attack->resist_percent / 100 - attack->penetration) : own;

        total += attack->parts[type];
        through += attack->parts[type] * at_least(0, 100 - felt);
    }
    return total ? (int)(through / total) : 100;
}

Amount attack_rate(const View *view, const Attack *attack, const int *resist)
{
    const Amount edge =
        at_least(WHOLE / 10, WHOLE + attack->accuracy * point_of_margin(view->rules) + (Amount)attack->critical * 15 +
                                 (attack->effect ? (Amount)attack->effect_chance * 15 : 0));

    return amount_scale(edge, (Amount)attack->percent * unresisted_percent(attack, resist),
                        (Amount)100 * max_int(1, attack->time));
}
