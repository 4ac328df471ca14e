#include "play/combat/combat.h"

#include "play/ai/enemy.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/progress/reward.h"

void harm(Game *game, Actor *actor, Amount damage, Event cause)
{
    const Rules *rules = game->rules;

    actor->hp = at_least(0, actor->hp - damage);
    if (actor->hp > 0)
        return;
    if (!is_player(actor)) {
        reward_kill(game, actor);
        return;
    }
    game->run.mode = MODE_DEAD;
    game->run.cause = cause.kind     ? rules_id(rules, CATALOG_ENEMIES, cause.kind)
                      : cause.effect ? rules_id(rules, CATALOG_EFFECTS, cause.effect)
                                     : MEANS_NAMES[cause.by];
    game_tell(
        game,
        (Event){.type = EVENT_DEATH, .by = cause.by, .enemy = cause.enemy, .kind = cause.kind, .effect = cause.effect});
}

/* The weapon, the attributes and practice each give a chance. The wider the margin, the fewer of them are needed. */
static bool roll_critical(Game *game, const Actor *attacker, const Blow *blow, int margin)
{
    const CriticalRules *rules = &game->rules->criticals;
    const int needed = margin >= rules->one_margin ? 1 : margin >= rules->two_margin ? 2 : CRITICAL_SOURCE_COUNT;
    CriticalChances chances;
    int met = 0;

    critical_chances(game, blow, attacker, chances);
    for (CriticalSource source = 0; source < CRITICAL_SOURCE_COUNT; source++)
        met += random_percent(&game->run.combat, chances[source]);
    return met >= needed;
}

/* Dodge first, then critical. */
static Means roll_grade(Game *game, const Actor *attacker, const Actor *target, const Blow *blow)
{
    const HitRules *hits = &game->rules->hits;
    int margin = hits->dice ? blow_margin(game, blow, attacker, target) - hits->dice * hits->sides / 2 : 0;

    for (int die = 0; die < hits->dice; die++)
        margin += random_below(&game->run.combat, hits->sides + 1);
    if (margin < 0)
        return BY_MISS;
    if (roll_critical(game, attacker, blow, margin) || margin >= hits->critical_margin)
        return BY_CRITICAL;
    return margin >= hits->good_margin ? BY_GOOD : hits->dice && margin < hits->normal_margin ? BY_GRAZE : BY_NOTHING;
}

static Luck roll_luck(Game *game, const Actor *attacker, const Actor *target, const Blow *blow)
{
    const Rules *rules = game->rules;
    Random *random = &game->run.combat;
    Luck luck = {.grade = blow->sure ? BY_NOTHING : roll_grade(game, attacker, target, blow)};
    int weights[PART_COUNT];

    if (luck.grade == BY_MISS)
        return luck;
    for (BodyPart part = 0; part < PART_COUNT; part++)
        weights[part] = rules->body.parts[part].weight;
    luck.blocked = !blow->sure && random_percent(random, trait_of(game, target, TRAIT_BLOCK));
    luck.part = (BodyPart)max_int(PART_NONE, random_weighted(random, weights, PART_COUNT));
    luck.variance = random_in(random, (Range){-rules->damage.variance, rules->damage.variance});
    return luck;
}

/* Every event of a blow names the enemy in it, and says who was on the receiving end. */
static void tell_blow(Game *game, const Actor *attacker, const Actor *target, Event event)
{
    const Actor *enemy = is_player(target) ? attacker : target;

    event.on_player = is_player(target);
    event.enemy = enemy->id;
    event.kind = enemy->kind;
    event.from = attacker->at;
    event.at = target->at;
    event.unseen = !in_sight(game, enemy->at);
    game_tell(game, event);
}

static void leave_marks(Game *game, Actor *target, const Blow *blow, Luck luck, Amount damage)
{
    const BodyRules *body = &game->rules->body;
    const int wound = body->parts[luck.part].wound;

    if (blow->attack.effect && random_percent(&game->run.combat, blow->attack.effect_chance))
        effect_dose(game, target, blow->attack.effect);
    if (wound && damage >= percent_of(target->max_hp, body->hard_percent) &&
        random_percent(&game->run.combat, body->wound_chance))
        effect_dose(game, target, wound);
}

static void practise(Game *game, int weapon)
{
    const AttributeRules *rules = &game->rules->attributes;
    const int before = practice_with(game, weapon);

    if (!weapon || before == rules->most_practice)
        return;
    game->run.player.uses[weapon]++;
    if (practice_with(game, weapon) > before)
        game_tell(game, (Event){.type = EVENT_PRACTICE, .item = weapon, .amount = before + 1});
}

static Amount land(Game *game, Actor *attacker, Actor *target, const Blow *blow, Luck luck)
{
    Amount resisted = 0;
    Event event = {.type = is_player(target) ? EVENT_HURT : EVENT_HIT,
                   .by = blow->by,
                   .skill = blow->skill,
                   .move = blow->move,
                   .part = luck.part};

    event.amount = blow_damage(game, blow, target, luck, &resisted);
    const Amount absorbed = effects_absorb(game->rules, target, event.amount);

    if (!is_player(target)) {
        target->armor_break = min_int(game->rules->combat.enemy.break_stacks, target->armor_break + 1);
        target->struck = true;
    }
    event.extra = is_player(target) ? absorbed : target->armor_break;
    tell_blow(game, attacker, target, event);
    if (resisted)
        tell_blow(game, attacker, target,
                  (Event){.type = resisted > 0 ? EVENT_RESIST : EVENT_WEAKNESS,
                          .amount = resisted > 0 ? resisted : -resisted});
    effects_sweep(game, target);
    harm(game, target, event.amount - absorbed, (Event){.by = blow->by, .enemy = attacker->id, .kind = attacker->kind});
    if (target->hp > 0 && event.amount > absorbed)
        leave_marks(game, target, blow, luck, event.amount - absorbed);
    return event.amount;
}

Amount strike(Game *game, Actor *attacker, Actor *target, const Blow *blow)
{
    if (target->hp == 0)
        return 0;
    const Luck luck = roll_luck(game, attacker, target, blow);

    if (luck.grade)
        tell_blow(game, attacker, target,
                  (Event){.type = luck.grade == BY_MISS ? EVENT_DODGE : EVENT_GRADE,
                          .by = luck.grade == BY_MISS ? blow->by : luck.grade});
    if (luck.blocked)
        tell_blow(game, attacker, target, (Event){.type = EVENT_BLOCK});
    const Amount damage = luck.grade == BY_MISS ? 0 : land(game, attacker, target, blow, luck);

    if (!is_player(target) && target->hp > 0)
        enemy_provoke(game, target);
    practise(game, blow->weapon);
    return damage;
}
