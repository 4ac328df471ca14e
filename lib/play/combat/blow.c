#include "play/combat/blow.h"

#include "model/formula.h"
#include "model/pack.h"

const Blow BLANK_BLOW = {0};

enum { MOST_DICE_TOTAL = MOST_DICE * MOST_SIDES, MOST_RANK_STEPS = 10 };

Amount power_from(Amount attack, int more_percent)
{
    const Amount power = between(0, AMOUNT_MAX, attack);

    return more_percent ? percent_of(power, max_int(0, 100 + more_percent)) : power;
}

static Amount power_with(const Game *game, const Actor *attacker, int more_attack, int more_percent)
{
    return power_from(attacker->attack + trait_of(game, attacker, TRAIT_ATTACK) + more_attack,
                      trait_of(game, attacker, TRAIT_POWER) + more_percent);
}

Amount power_of(const Game *game, const Actor *attacker)
{
    return power_with(game, attacker, 0, 0);
}

Clash blow_clash(const Game *game, const Blow *blow, const Actor *other, BodyPart part)
{
    return (Clash){other, blow->source, game->rules->content.bonuses_in_use ? attack_types(&blow->attack) : 0, part};
}

int trait_added_in(const Game *game, const Blow *blow, const Actor *actor, const Actor *other, Trait trait)
{
    if (!game->rules->content.bonuses_in_use)
        return 0;
    const Clash clash = blow_clash(game, blow, other, PART_NONE);

    return trait_added_against(game, actor, &clash, trait);
}

static Amount power_against(const Game *game, const Blow *blow, const Actor *target)
{
    const int attack = trait_added_in(game, blow, blow->attacker, target, TRAIT_ATTACK);
    const int percent = trait_added_in(game, blow, blow->attacker, target, TRAIT_POWER);

    if (!attack && !percent)
        return blow->power;
    return between(0, AMOUNT_MAX,
                   blow->power + power_with(game, blow->attacker, attack, percent) - power_of(game, blow->attacker));
}

Blow blow_of(const Game *game, const Actor *attacker, Means by, const Attack *attack)
{
    const int accuracy = game->rules->hits.dice ? accuracy_of(game, attacker) : 0;

    return (Blow){.source.by = by,
                  .attacker = attacker,
                  .power = power_of(game, attacker),
                  .percent = attack->percent,
                  .accuracy = game->rules->hits.dice ? accuracy + attack->accuracy : 0,
                  .rank = rank_of(game, attacker),
                  .attack = *attack,
                  .makeup = {.step_percent = 100, .attackers_accuracy = accuracy}};
}

static Blow weapon_blow(const Game *game, Means by, GearSlot slot, Amount percent, Amount bonus)
{
    const int weapon = pack_worn_kind(game->rules, &game->run.player.pack, slot);
    Blow blow = blow_of(game, &game->run.player.actor, by, &game->rules->items[weapon].attack);

    blow.weapon = blow.makeup.item = weapon;
    blow.makeup.wielded = by;
    blow.makeup.bonus = bonus;
    blow.makeup.practice_accuracy = practice_with(game, weapon) * game->rules->attributes.practice_accuracy;
    blow.percent = percent_of(amount_add(percent, bonus), blow.percent);
    blow.accuracy += blow.makeup.practice_accuracy;
    return blow;
}

Blow melee_blow(const Game *game)
{
    const Player *player = &game->run.player;
    Blow blow = weapon_blow(game, BY_MELEE, GEAR_WEAPON, game->rules->combat.melee_percent, player->melee_bonus);

    blow.power = amount_add(blow.power, effect_amount(game->rules, &player->actor, EFFECT_MELEE_POWER));
    return blow;
}

/* The bow gives the speed and the steadiness, and the ammunition what happens on a hit. */
Blow shot_blow(const Game *game)
{
    const Player *player = &game->run.player;
    const int ammo = pack_worn_kind(game->rules, &player->pack, GEAR_AMMO);
    Blow blow = weapon_blow(game, BY_SHOT, GEAR_BOW, game->rules->combat.shot_percent, player->ranged_bonus);
    const Attack bow = blow.attack;

    blow.makeup.ammo = ammo;
    blow.makeup.aim_accuracy = player->aim * game->rules->shots.aim_accuracy;
    blow.accuracy += blow.makeup.aim_accuracy;
    if (!ammo)
        return blow;
    blow.attack = game->rules->items[ammo].attack;
    blow.percent = percent_of(blow.percent, blow.attack.percent);
    blow.accuracy += blow.attack.accuracy;
    blow.attack.time = bow.time;
    blow.attack.spread_percent = bow.spread_percent;
    blow.attack.critical += bow.critical;
    blow.attack.penetration += bow.penetration;
    return blow;
}

Blow step_blow(const Game *game, const Actor *user, const Step *step, int row, Origin source)
{
    Blow blow = !step->weapon     ? blow_of(game, user, source.by, &step->attack)
                : is_player(user) ? melee_blow(game)
                                  : blow_of(game, user, BY_MELEE, &game->rules->enemies[user->kind].attack_with);

    blow.source = source;
    blow.source.by = step->weapon ? BY_MELEE : source.by;
    blow.percent = percent_of(step->count[row], blow.percent);
    blow.least_share = step->least_percent[row];
    blow.sure = blow.makeup.of_step = !step->weapon;
    blow.makeup.step_percent = step->count[row];
    return blow;
}

int blow_spread(const Game *game, const Blow *blow, const Actor *attacker, const Actor *target)
{
    const Amount tiles = blow->source.by == BY_MELEE ? 0 : distance(attacker->at, target->at);

    return (int)(tiles * game->rules->shots.spread * blow->attack.spread_percent / (100 * FINE));
}

int blow_margin(const Game *game, const Blow *blow, const Actor *attacker, const Actor *target)
{
    return blow->accuracy + trait_added_in(game, blow, attacker, target, TRAIT_ACCURACY) -
           trait_added_in(game, blow, target, attacker, TRAIT_DODGE) - blow_spread(game, blow, attacker, target) -
           dodge_of(game, target);
}

int hit_chance(const Game *game, const Blow *blow, const Actor *attacker, const Actor *target)
{
    const HitRules *hits = &game->rules->hits;

    if (!blow_is_rolled(game->rules, blow))
        return 100;
    const int highest = hits->dice * hits->sides;
    const int needed = highest / 2 - blow_margin(game, blow, attacker, target);
    if (needed <= 0 || needed > highest)
        return needed <= 0 ? 100 : 0;
    /* The ways to roll under `needed`, one die at a time, with running sums. */
    Amount ways[MOST_DICE_TOTAL] = {0};
    const int faces = max_int(1, hits->sides + 1);
    Amount outcomes = 1;

    for (int total = 0; total < needed; total++)
        ways[total] = 1;
    for (int die = 0; die < hits->dice; die++, outcomes *= faces) {
        for (int total = needed - 1; total >= faces; total--)
            ways[total] -= ways[total - faces];
        for (int total = 1; total < needed; total++)
            ways[total] += ways[total - 1];
    }
    return (int)between(1, 99, ((outcomes - ways[needed - 1]) * 100 + outcomes / 2) / at_least(1, outcomes));
}

void critical_chances(const Game *game, const Blow *blow, const Actor *attacker, CriticalChances chances)
{
    const CriticalRules *rules = &game->rules->criticals;
    const AttributeRules *attributes = &game->rules->attributes;
    const bool gifted = is_player(attacker) && rules->attribute_chance;
    const Amount points =
        gifted ? attribute(game, &attributes->dexterity) + attribute(game, &attributes->perception) : 0;
    const Amount practice = is_player(attacker) ? practice_with(game, blow->weapon) : 0;

    chances[CRITICAL_WEAPON] = min_int(100, blow->attack.critical);
    chances[CRITICAL_ATTRIBUTES] = (int)at_most(100, points * rules->attribute_chance / FINE);
    chances[CRITICAL_PRACTICE] = (int)at_most(100, practice * rules->practice_chance / FINE);
}

int share_unresisted(int resistance, const Attack *attack)
{
    if (resistance > 0)
        resistance = max_int(0, min_int(100, resistance) * attack->resist_percent / 100 - attack->penetration);
    return 100 - max_int(-100, resistance);
}

int typed_share(const Modifiers *modifiers, const Attack *attack)
{
    int total = 0;
    int through = 0;

    for (DamageType type = 0; type < DAMAGE_TYPE_COUNT; type++) {
        total += attack->parts[type];
        through += attack->parts[type] ? attack->parts[type] * share_unresisted(modifiers->resist[type], attack) : 0;
    }
    return total ? through / total : 100;
}

static Amount scaled(Amount fine, int percent)
{
    return percent == 100 ? fine : fine_scale(fine, percent, 100);
}

int grade_percent(const HitRules *hits, Grade grade)
{
    return grade == GRADE_GRAZE      ? hits->graze_percent
           : grade == GRADE_GOOD     ? hits->good_percent
           : grade == GRADE_CRITICAL ? hits->critical_percent
                                     : 100;
}

unsigned attack_types(const Attack *attack)
{
    unsigned types = 0;

    for (DamageType type = 0; type < DAMAGE_TYPE_COUNT; type++)
        types |= attack->parts[type] ? bit((int)type) : 0;
    return types;
}

unsigned step_damage_types(const Step *step)
{
    if (step->kind == STEP_DAMAGE)
        return bit(step->choice);
    return step->kind == STEP_STRIKE ? attack_types(&step->attack) : 0;
}

Amount damage_share(int more_dealt, const Modifiers *targets_own)
{
    if (targets_own->flags & bit(FLAG_INVULNERABLE))
        return 0;
    return percent_of(max_int(0, 100 + more_dealt), max_int(0, 100 + targets_own->traits[TRAIT_VULNERABILITY]));
}

static Amount share_between(const Game *game, const Actor *target, const Clash *clash, const Modifiers *targets_own)
{
    int dealt = 0;

    if (clash->other && game->rules->content.trait_givers[TRAIT_DAMAGE])
        dealt = modifiers_against(game, clash->other, &(Clash){target, clash->source, clash->types, PART_NONE})
                    .traits[TRAIT_DAMAGE];
    return damage_share(dealt, targets_own);
}

Amount flat_damage_on(const Rules *rules, Amount amount, Amount share, const Modifiers *targets_own, DamageType type,
                      Amount *resisted)
{
    const Amount plain = percent_of(at_least(0, amount), share);
    const Amount through = percent_of(plain, share_unresisted(targets_own->resist[type], &rules->items[0].attack));

    *resisted = plain - through;
    return through ? between(1, AMOUNT_MAX, through - targets_own->traits[TRAIT_ARMOR]) : 0;
}

Amount flat_damage(const Game *game, const Actor *attacker, const Actor *target, Origin source, Amount amount,
                   DamageType type, Amount *resisted)
{
    const Clash clash = {attacker, source, bit((int)type), PART_NONE};
    const Modifiers modifiers = modifiers_against(game, target, &clash);

    return flat_damage_on(game->rules, amount, share_between(game, target, &clash, &modifiers), &modifiers, type,
                          resisted);
}

int blow_rank_percent(const Game *game, const Blow *blow, const Actor *target)
{
    const int percent = game->rules->damage.rank_percent;

    return percent ? 100 + percent * (int)between(0, MOST_RANK_STEPS, blow->rank - rank_of(game, target)) : 100;
}

Amount blow_least(const Blow *blow, const Actor *target)
{
    return blow->least_share ? at_least(1, percent_of(target->max_hp, blow->least_share)) : 1;
}

static BlowTerms terms_of(const Game *game, const Blow *blow, const Actor *target, BodyPart part)
{
    const Rules *rules = game->rules;
    const ArmorRules *armor = is_player(target) ? &rules->combat.player : &rules->combat.enemy;
    const Clash clash = blow_clash(game, blow, blow->attacker, part);
    const Modifiers modifiers = modifiers_against(game, target, &clash);
    const Amount bonus = effect_amount(rules, target, EFFECT_DEFENSE) + modifiers.traits[TRAIT_DEFENSE];
    const Amount defense = broken_defense(armor, at_least(0, amount_add(target->defense, bonus)), target->armor_break);

    return (BlowTerms){.fine = fine_damage(armor, power_against(game, blow, target), blow->percent, defense),
                       .share = share_between(game, target, &clash, &modifiers),
                       .least = blow_least(blow, target),
                       .rank_percent = blow_rank_percent(game, blow, target),
                       .typed_percent = rules->content.modifier_givers ? typed_share(&modifiers, &blow->attack) : 100,
                       .armor = modifiers.traits[TRAIT_ARMOR]};
}

Amount blow_damage_on(const Rules *rules, const Blow *blow, const BlowTerms *terms, Luck luck, Amount *resisted)
{
    Amount fine = scaled(terms->fine, grade_percent(&rules->hits, luck.grade));

    fine = scaled(fine, luck.part ? rules->body.parts[luck.part].percent : 100);
    fine = scaled(fine, terms->rank_percent);
    fine = terms->share == 100 ? fine : fine_scale(fine, terms->share, 100);
    fine = scaled(fine, 100 + luck.variance);
    fine = scaled(fine, luck.blocked ? 100 - rules->hits.block_percent : 100);
    const Amount damage = at_least(terms->least, scaled(fine, terms->typed_percent) / FINE);

    if (resisted)
        *resisted = terms->share ? at_least(terms->least, fine / FINE) - damage : 0;
    return amount_add(blow->flat,
                      terms->share && !blow->only_flat ? between(terms->least, AMOUNT_MAX, damage - terms->armor) : 0);
}

Amount blow_damage(const Game *game, const Blow *blow, const Actor *target, Luck luck, Amount *resisted)
{
    const BlowTerms terms = terms_of(game, blow, target, luck.part);

    return blow_damage_on(game->rules, blow, &terms, luck, resisted);
}

/* Only the player wears armour, so a monster's terms are the same for each part. */
Amount typical_damage(const Game *game, const Blow *blow, const Actor *target)
{
    const PartRules *parts = game->rules->body.parts;
    BlowTerms terms = {0};
    Amount sum = 0;
    int weights = 0;

    for (BodyPart part = PART_HEAD; part < PART_COUNT; part++) {
        if (!parts[part].weight)
            continue;
        if (!weights || is_player(target))
            terms = terms_of(game, blow, target, part);
        weights += parts[part].weight;
        sum += parts[part].weight * blow_damage_on(game->rules, blow, &terms, (Luck){.part = part}, NULL);
    }
    return weights ? sum / weights : blow_damage(game, blow, target, (Luck){0}, NULL);
}

void damage_range(const Game *game, const Blow *blow, const Actor *target, Amount *least, Amount *most)
{
    const Rules *rules = game->rules;
    const bool rolled = blow_is_rolled(rules, blow);
    const bool blocks =
        !blow->sure &&
        trait_of(game, target, TRAIT_BLOCK) + trait_added_in(game, blow, target, blow->attacker, TRAIT_BLOCK) > 0;
    const Grade best_grade = rolled ? GRADE_GOOD : GRADE_NORMAL;
    const bool criticals_count = !blow->sure && rules->hits.critical_percent > rules->hits.good_percent;
    Luck worst = {.grade = rolled ? GRADE_GRAZE : GRADE_NORMAL, .blocked = blocks, .variance = -rules->damage.variance};
    Luck best = {.grade = criticals_count ? GRADE_CRITICAL : best_grade, .variance = rules->damage.variance};
    BlowTerms terms = terms_of(game, blow, target, PART_NONE);

    *least = AMOUNT_MAX;
    *most = 0;
    /* The last time round stands for a body with no parts. */
    for (int part = PART_COUNT - 1; part >= PART_NONE; part--) {
        if (part ? !rules->body.parts[part].weight : *most > 0)
            continue;
        if (is_player(target))
            terms = terms_of(game, blow, target, (BodyPart)part);
        worst.part = best.part = (BodyPart)part;
        *least = at_most(*least, blow_damage_on(rules, blow, &terms, worst, NULL));
        *most = at_least(*most, blow_damage_on(rules, blow, &terms, best, NULL));
    }
}
