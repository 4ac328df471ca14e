/*
 * Damage, itemised. The figures start neutral and take their values a source at a time, and the formulas of play say
 * what each has changed. The damage that was dealt is never consulted, so a source left out shows as a wrong sum.
 */
#include "model/formula.h"
#include "play/combat/effects.h"
#include "play/explain/sources.h"
#include "play/explain/why.h"

#include <stdlib.h>

typedef struct {
    const Game *game;
    Why *why;
    Amount result;
    Contributions contributions[2]; /* by Party */

    const Blow *blow; /* NULL for flat damage */
    bool is_tick;     /* of an effect, which only resistance lessens */
    DamageType flat_type;
    Amount raw, more_power, percent, defense, least;
    Modifiers modifiers[2]; /* by Party */
    ArmorRules armor;
    int armor_break, rank_percent;
    Attack attack;
    Luck luck;
} Ledger;

static Amount result_of(const Ledger *ledger)
{
    const Rules *rules = ledger->game->rules;
    const int *attackers = ledger->modifiers[PARTY_ATTACKER].traits;
    const Modifiers *targets = &ledger->modifiers[PARTY_TARGET];
    const Amount share = damage_share(attackers[TRAIT_DAMAGE], targets);
    Amount resisted = 0;

    if (ledger->is_tick)
        return percent_of(ledger->raw, share_unresisted(targets->resist[ledger->flat_type], &rules->items[0].attack));
    if (!ledger->blow)
        return flat_damage_on(rules, ledger->raw, share, targets, ledger->flat_type, &resisted);
    const Amount power = power_from(ledger->raw + attackers[TRAIT_ATTACK], attackers[TRAIT_POWER]);
    const Amount defense = at_least(0, amount_add(ledger->defense, targets->traits[TRAIT_DEFENSE]));
    const BlowTerms terms = {.fine = fine_damage(&ledger->armor, between(0, AMOUNT_MAX, power + ledger->more_power),
                                                 ledger->percent,
                                                 broken_defense(&ledger->armor, defense, ledger->armor_break)),
                             .share = share,
                             .least = ledger->least,
                             .rank_percent = ledger->rank_percent,
                             .typed_percent = typed_share(targets, &ledger->attack),
                             .armor = targets->traits[TRAIT_ARMOR]};

    return blow_damage_on(rules, ledger->blow, &terms, ledger->luck, NULL);
}

/* Enters the figure that has just been set. */
static void enter(Ledger *ledger, const char *name, Party party, FigureSource source, Amount figure)
{
    const Amount result = result_of(ledger);

    adjustments_add(&ledger->why->to_damage, (Adjustment){name, party, source, figure, result - ledger->result, NULL});
    ledger->result = result;
}

static void enter_unless(Amount neutral, Ledger *ledger, const char *name, Party party, FigureSource source,
                         Amount figure)
{
    if (figure != neutral)
        enter(ledger, name, party, source, figure);
}

/* For a bound, which is always there and seldom met. */
static void enter_if_felt(Ledger *ledger, const char *name, FigureSource source, Amount figure)
{
    if (result_of(ledger) != ledger->result)
        enter(ledger, name, PARTY_ATTACKER, source, figure);
}

static void enter_trait(Ledger *ledger, Party party, Trait trait)
{
    for (int i = 0; i < ledger->contributions[party].count; i++) {
        const Contribution *contribution = &ledger->contributions[party].list[i];

        ledger->modifiers[party].traits[trait] += contribution->modifiers.traits[trait];
        enter_unless(0, ledger, TRAIT_NAMES[trait], party, contribution->source, contribution->modifiers.traits[trait]);
    }
}

/* Effects of release 1's mechanisms add their amount to a figure. */
static void enter_effects(Ledger *ledger, const char *name, Party party, const Actor *actor, EffectMechanism mechanism,
                          Amount *figure)
{
    for (const Effect *effect = actor->effects; effect < actor->effects + actor->effect_count; effect++) {
        if (ledger->game->rules->effects[effect->kind].mechanism != mechanism)
            continue;
        *figure = amount_add(*figure, effect->amount);
        enter(ledger, name, party, (FigureSource){CATALOG_EFFECTS, effect->kind, NULL}, effect->amount);
    }
}

static void enter_invulnerability(Ledger *ledger)
{
    for (int i = 0; i < ledger->contributions[PARTY_TARGET].count; i++) {
        const Contribution *contribution = &ledger->contributions[PARTY_TARGET].list[i];

        ledger->modifiers[PARTY_TARGET].flags |= contribution->modifiers.flags;
        if (contribution->modifiers.flags & bit(FLAG_INVULNERABLE))
            enter(ledger, "invulnerable", PARTY_TARGET, contribution->source, 100);
    }
}

static void enter_share(Ledger *ledger)
{
    enter_trait(ledger, PARTY_ATTACKER, TRAIT_DAMAGE);
    enter_trait(ledger, PARTY_TARGET, TRAIT_VULNERABILITY);
    enter_invulnerability(ledger);
}

static void enter_resistances(Ledger *ledger, unsigned types)
{
    Adjustments *entered = &ledger->why->to_damage;

    for (int i = 0; i < ledger->contributions[PARTY_TARGET].count; i++)
        for (DamageType type = 0; type < DAMAGE_TYPE_COUNT; type++) {
            const Contribution *contribution = &ledger->contributions[PARTY_TARGET].list[i];
            if (type == DAMAGE_PURE || !(types & bit((int)type)) || !contribution->modifiers.resist[type])
                continue;
            ledger->modifiers[PARTY_TARGET].resist[type] += contribution->modifiers.resist[type];
            enter(ledger, "resist", PARTY_TARGET, contribution->source, contribution->modifiers.resist[type]);
            entered->list[entered->count - 1].damage_type = DAMAGE_TYPE_NAMES[type];
        }
}

static void enter_power(Ledger *ledger)
{
    const Blow *blow = ledger->blow;
    const Actor *attacker = blow->attacker;

    enter_trait(ledger, PARTY_ATTACKER, TRAIT_ATTACK);
    enter_trait(ledger, PARTY_ATTACKER, TRAIT_POWER);
    if (blow->makeup.wielded == BY_MELEE)
        enter_effects(ledger, "melee_power", PARTY_ATTACKER, attacker, EFFECT_MELEE_POWER, &ledger->more_power);
    /* A blow keeps the power that it was begun with, though a hook or an earlier target may have changed that since. */
    const Amount since = blow->power - amount_add(power_of(ledger->game, attacker), ledger->more_power);

    ledger->more_power += since;
    enter_unless(0, ledger, "as_begun", PARTY_ATTACKER, source_of_actor(attacker), since);
}

static void enter_multiplier(Ledger *ledger, FigureSource source, Amount percent)
{
    ledger->percent = percent_of(ledger->percent, percent);
    enter_unless(100, ledger, "percent", PARTY_ATTACKER, source, percent);
}

static void enter_percent(Ledger *ledger)
{
    const Rules *rules = ledger->game->rules;
    const Blow *blow = ledger->blow;
    const Makeup *makeup = &blow->makeup;
    const bool melee = makeup->wielded == BY_MELEE;

    if (makeup->wielded) {
        enter_multiplier(ledger, source_named(melee ? "combat.melee_percent" : "combat.shot_percent"),
                         melee ? rules->combat.melee_percent : rules->combat.shot_percent);
        ledger->percent = amount_add(ledger->percent, makeup->bonus);
        enter_unless(0, ledger, melee ? "melee_bonus" : "ranged_bonus", PARTY_ATTACKER, source_named("player"),
                     makeup->bonus);
    }
    enter_multiplier(ledger, source_of_attack(blow),
                     makeup->ammo ? rules->items[makeup->item].attack.percent : blow->attack.percent);
    if (makeup->ammo)
        enter_multiplier(ledger, (FigureSource){CATALOG_ITEMS, makeup->ammo, NULL}, blow->attack.percent);
    enter_multiplier(ledger, source_of_origin(blow->source, blow->attacker), makeup->step_percent);
}

static void enter_defense(Ledger *ledger, const Actor *target, const ArmorRules *armor)
{
    const bool player = is_player(target);

    ledger->armor.guard = armor->guard;
    enter_unless(0, ledger, "guard", PARTY_TARGET, source_named(player ? "combat.player.guard" : "combat.enemy.guard"),
                 armor->guard);
    ledger->defense = target->defense;
    enter_unless(0, ledger, "defense", PARTY_TARGET, source_of_actor(target), target->defense);
    enter_effects(ledger, "defense", PARTY_TARGET, target, EFFECT_DEFENSE, &ledger->defense);
    enter_trait(ledger, PARTY_TARGET, TRAIT_DEFENSE);
    ledger->armor_break = target->armor_break;
    enter_unless(0, ledger, "armor_break", PARTY_TARGET, source_named("combat.enemy.break_percent"),
                 target->armor_break);
    ledger->armor.least_percent = armor->least_percent;
    enter_if_felt(ledger, "least_percent",
                  source_named(player ? "combat.player.least_percent" : "combat.enemy.least_percent"),
                  armor->least_percent);
}

static void enter_luck(Ledger *ledger, Luck luck)
{
    static const char *const GRADE_FIELDS[] = {[GRADE_GRAZE] = "hits.graze_percent",
                                               [GRADE_GOOD] = "hits.good_percent",
                                               [GRADE_CRITICAL] = "hits.critical_percent"};
    static const char *const PART_FIELDS[] = {
        [PART_HEAD] = "body.head", [PART_TORSO] = "body.torso", [PART_ARMS] = "body.arms", [PART_LEGS] = "body.legs"};
    const Rules *rules = ledger->game->rules;

    ledger->luck.grade = luck.grade;
    if (luck.grade)
        enter(ledger, "grade", PARTY_ATTACKER, source_named(GRADE_FIELDS[luck.grade]),
              grade_percent(&rules->hits, luck.grade));
    ledger->luck.part = luck.part;
    if (luck.part)
        enter(ledger, "part", PARTY_TARGET, source_named(PART_FIELDS[luck.part]), rules->body.parts[luck.part].percent);
    ledger->luck.variance = luck.variance;
    enter_unless(0, ledger, "variance", PARTY_ATTACKER, source_named("damage.variance"), luck.variance);
    ledger->luck.blocked = luck.blocked;
    if (luck.blocked)
        enter(ledger, "block", PARTY_TARGET, source_named("hits.block_percent"), rules->hits.block_percent);
}

static void enter_hit(Ledger *ledger, const Actor *target, Luck luck)
{
    const Rules *rules = ledger->game->rules;
    const Blow *blow = ledger->blow;
    const ArmorRules *armor = is_player(target) ? &rules->combat.player : &rules->combat.enemy;
    const FigureSource striker =
        blow->makeup.ammo ? (FigureSource){CATALOG_ITEMS, blow->makeup.ammo, NULL} : source_of_attack(blow);

    ledger->armor = *armor;
    ledger->armor.guard = ledger->armor.least_percent = ledger->attack.penetration = 0;
    ledger->attack.resist_percent = 100;
    enter_power(ledger);
    enter_percent(ledger);
    enter_defense(ledger, target, armor);
    enter_luck(ledger, luck);
    ledger->rank_percent = blow_rank_percent(ledger->game, blow, target);
    enter_unless(100, ledger, "rank", PARTY_ATTACKER, source_named("damage.rank_percent"), ledger->rank_percent);
    enter_share(ledger);
    enter_resistances(ledger, attack_types(&blow->attack));
    ledger->attack.resist_percent = blow->attack.resist_percent;
    enter_if_felt(ledger, "resist_percent", striker, blow->attack.resist_percent);
    ledger->attack.penetration = blow->attack.penetration;
    enter_if_felt(ledger, "penetration", striker, blow->attack.penetration);
    enter_trait(ledger, PARTY_TARGET, TRAIT_ARMOR);
    ledger->least = blow_least(blow, target);
    enter_if_felt(ledger, "least",
                  blow->least_share ? source_of_origin(blow->source, blow->attacker) : source_named("combat"),
                  ledger->least);
}

static void close_ledger(Ledger *ledger)
{
    free(ledger->contributions[PARTY_ATTACKER].list);
    free(ledger->contributions[PARTY_TARGET].list);
}

void why_itemize_blow(const Game *game, Why *why, const Blow *blow, const Actor *target, Luck luck)
{
    why->raw = blow->attacker->attack;
    why->grade = luck.grade ? GRADE_NAMES[luck.grade] : "hit";
    if (luck.grade == GRADE_MISS) {
        adjustments_add(&why->to_damage,
                        (Adjustment){"grade", PARTY_ATTACKER, source_named("hits"), 0, -why->raw, NULL});
        return;
    }
    const Clash attackers = blow_clash(game, blow, target, PART_NONE);
    const Clash targets = blow_clash(game, blow, blow->attacker, luck.part);
    Ledger ledger = {
        .game = game,
        .why = why,
        .result = why->raw,
        .contributions = {contributions_to(game, blow->attacker, &attackers), contributions_to(game, target, &targets)},
        .blow = blow,
        .raw = why->raw,
        .percent = 100,
        .rank_percent = 100,
        .attack = blow->attack};

    enter_hit(&ledger, target, luck);
    close_ledger(&ledger);
}

void why_note_rolled_amount(Why *why, Origin source, Amount plain, Amount rolled)
{
    const FigureSource from =
        source.by == BY_COLLISION ? source_named("collisions.damage") : source_of_origin(source, NULL);

    why->raw = plain;
    why_note(why, (Roll){.name = "amount", .form = ROLL_NUMBER, .number = rolled - plain});
    adjustments_add(&why->to_damage, (Adjustment){"roll", PARTY_ATTACKER, from, rolled - plain, rolled - plain, NULL});
}

void why_itemize_flat(const Game *game, Why *why, const Actor *attacker, const Actor *target, Origin source,
                      Amount amount, DamageType type)
{
    const Clash attackers = {target, source, bit((int)type), PART_NONE};
    const Clash targets = {attacker, source, bit((int)type), PART_NONE};
    Ledger ledger = {
        .game = game,
        .why = why,
        .result = amount,
        .contributions = {contributions_to(game, attacker, &attackers), contributions_to(game, target, &targets)},
        .flat_type = type,
        .raw = amount};

    if (!why->roll_count)
        why->raw = amount;
    enter_share(&ledger);
    enter_resistances(&ledger, bit((int)type));
    enter_trait(&ledger, PARTY_TARGET, TRAIT_ARMOR);
    close_ledger(&ledger);
}

/* A ledger of what the actor alone decides, or one with no Why if the event was not kept. */
static Ledger ledger_of_harm(Game *game, int event, const Actor *actor)
{
    Why *why = event < game->events.count ? why_begin(game) : NULL;

    if (!why)
        return (Ledger){0};
    why->event = event;
    return (Ledger){
        .game = game, .why = why, .contributions[PARTY_TARGET] = contributions_to(game, actor, &(Clash){0})};
}

void why_explain_tick(Game *game, int event, const Actor *actor, int effect, Amount doses, Random dice)
{
    const EffectKind *kind = &game->rules->effects[effect];
    const Amount dose = effect_dose_damage(game, actor, effect, &dice);
    Ledger ledger = ledger_of_harm(game, event, actor);

    if (!ledger.why)
        return;
    ledger.why->raw = ledger.result = dose;
    if (kind->damage.roll)
        why_note_rolled_amount(ledger.why, (Origin){.effect = effect}, effect_dose_damage(game, actor, effect, NULL),
                               dose);
    ledger.is_tick = true;
    ledger.flat_type = kind->damage_type;
    ledger.raw = amount_times(dose, doses);
    enter_unless(1, &ledger, "stacks", PARTY_TARGET, (FigureSource){CATALOG_EFFECTS, effect, NULL}, doses);
    enter_resistances(&ledger, bit((int)kind->damage_type));
    close_ledger(&ledger);
}

void why_explain_trap(Game *game, int event, const Actor *actor)
{
    Ledger ledger = ledger_of_harm(game, event, actor);

    if (!ledger.why)
        return;
    ledger.why->raw = ledger.raw = ledger.result = trap_damage(game->rules, actor, game->floor.number);
    enter_invulnerability(&ledger);
    close_ledger(&ledger);
}
