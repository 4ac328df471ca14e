#include "play/combat/combat.h"

#include "play/abilities/hooks.h"
#include "play/ai/enemy.h"
#include "play/ai/senses.h"
#include "play/combat/death.h"
#include "play/combat/effects.h"
#include "play/combat/forced.h"
#include "play/combat/traits.h"

static Situation situation_of(const Actor *self, const Actor *other, Amount amount, const Cause *cause)
{
    return (Situation){.self = self,
                       .target = other,
                       .amount = amount,
                       .source = cause->source,
                       .types = cause->types,
                       .critical = cause->critical};
}

void harm(Game *game, Actor *actor, Amount damage, Cause cause)
{
    const Amount before = actor->hp;

    if (before == 0 || damage == 0 || game->run.mode != MODE_PLAY)
        return;
    const Situation hurt = situation_of(actor, cause.attacker, at_most(before, damage), &cause);

    actor->hp = at_least(0, before - damage);
    if (actor->hp == 0)
        hooks_fire_in(game, ON_DYING, &hurt);
    if (actor->hp == 0) {
        actor_die(game, actor, &cause);
        return;
    }
    const bool now_low = before * 2 >= actor->max_hp && actor->hp * 2 < actor->max_hp;

    hooks_fire_in(game, ON_HURT, &hurt);
    if (now_low && actor->hp > 0)
        hooks_fire_in(game, ON_LOW_HP, &hurt);
}

/* The weapon, the attributes and practice each give a chance. The wider the margin, the fewer of them are needed. */
static bool roll_critical(Game *game, const Actor *attacker, const Blow *blow, int margin, Why *why)
{
    static const char *const ROLL_NAMES[] = {"weapon_critical", "attributes_critical", "practice_critical"};
    const CriticalRules *rules = &game->rules->criticals;
    const int needed = margin >= rules->one_margin ? 1 : margin >= rules->two_margin ? 2 : CRITICAL_SOURCE_COUNT;
    CriticalChances chances;
    int met = 0;

    critical_chances(game, blow, attacker, chances);
    for (CriticalSource source = 0; source < CRITICAL_SOURCE_COUNT; source++)
        met += roll_percent(game, why, ROLL_NAMES[source], chances[source]);
    return met >= needed;
}

static int roll_margin(Game *game, const Actor *attacker, const Actor *target, const Blow *blow, Why *why)
{
    const HitRules *hits = &game->rules->hits;
    const int needs = hits->dice * hits->sides / 2;
    int margin = blow_margin(game, blow, attacker, target) - needs;

    for (int die = 0; die < hits->dice; die++) {
        const int face = random_below(&game->run.combat, hits->sides + 1);

        margin += face;
        if (why)
            why->dice[why->dice_count++] = face;
    }
    if (why) {
        why->needs = needs;
        why_note(why, (Roll){.name = "hit", .form = ROLL_DICE, .number = margin});
        why_itemize_margin(game, why, blow, target);
    }
    return margin;
}

/* Dodge first, then critical. */
static Grade roll_grade(Game *game, const Actor *attacker, const Actor *target, const Blow *blow, Why *why)
{
    const HitRules *hits = &game->rules->hits;
    const int margin = hits->dice ? roll_margin(game, attacker, target, blow, why) : 0;

    if (margin < 0)
        return GRADE_MISS;
    if (roll_critical(game, attacker, blow, margin, why) || margin >= hits->critical_margin)
        return GRADE_CRITICAL;
    return margin >= hits->good_margin                  ? GRADE_GOOD
           : hits->dice && margin < hits->normal_margin ? GRADE_GRAZE
                                                        : GRADE_NORMAL;
}

static Grade grade_unless_forced(Game *game, Grade rolled, Why *why)
{
    static const Grade FORCED_GRADES[] = {[FORCED_MISS] = GRADE_MISS,
                                          [FORCED_GRAZE] = GRADE_GRAZE,
                                          [FORCED_HIT] = GRADE_NORMAL,
                                          [FORCED_CRITICAL] = GRADE_CRITICAL};
    const Forced forced = forced_take(game, FORCED_MISS, FORCED_CRITICAL);

    if (forced > FORCED_CRITICAL)
        return rolled;
    why_note_result(why, "forced", FORCED_NAMES[forced]);
    return FORCED_GRADES[forced];
}

static Luck roll_luck(Game *game, const Actor *attacker, const Actor *target, const Blow *blow, Why *why)
{
    const Rules *rules = game->rules;
    Random *random = &game->run.combat;
    Luck luck = {.grade = blow->sure ? GRADE_NORMAL
                                     : grade_unless_forced(game, roll_grade(game, attacker, target, blow, why), why)};
    int weights[PART_COUNT];

    if (luck.grade == GRADE_MISS)
        return luck;
    for (BodyPart part = 0; part < PART_COUNT; part++)
        weights[part] = rules->body.parts[part].weight;
    if (!blow->sure) {
        const int chance =
            trait_of(game, target, TRAIT_BLOCK) + trait_added_in(game, blow, target, attacker, TRAIT_BLOCK);
        luck.blocked = roll_unless_forced(game, why, "block", chance, FORCED_BLOCK);
    }
    luck.part = (BodyPart)max_int(PART_NONE, random_weighted(random, weights, PART_COUNT));
    luck.variance = random_in(random, (Range){-rules->damage.variance, rules->damage.variance});
    if (luck.part)
        why_note_result(why, "part", BODY_PART_NAMES[luck.part]);
    if (rules->damage.variance)
        why_note(why, (Roll){.name = "variance", .form = ROLL_NUMBER, .number = luck.variance});
    return luck;
}

/* Every event of a blow names the monster in it, or the one struck, and says who was on the receiving end. */
static void tell_blow(Game *game, const Actor *attacker, const Actor *target, Event event)
{
    const Actor *enemy = is_player(target) && attacker ? attacker : target;

    event.on_player = is_player(target);
    event.enemy = enemy->id;
    event.kind = enemy->kind;
    event.from = attacker ? attacker->at : target->at;
    event.at = target->at;
    event.unseen = !in_sight(game, enemy->at);
    event.unfelt = !is_player(target) && !(attacker && is_player(attacker));
    if (event.unfelt && attacker && in_sight(game, attacker->at)) {
        event.other = attacker->id;
        event.other_kind = attacker->kind;
    } else if (event.unfelt) {
        event.from = target->at;
    }
    game_tell(game, event);
}

/* The one event of a blow that its explanation goes with. */
static void tell_explained(Game *game, const Actor *attacker, const Actor *target, Event event, Why *why)
{
    const int place = game->events.count;

    tell_blow(game, attacker, target, event);
    if (why && place < game->events.count)
        why->event = place;
}

static void give_effects(Game *game, Actor *target, const Blow *blow, Luck luck, Amount damage, Why *why)
{
    const BodyRules *body = &game->rules->body;
    const int wound = body->parts[luck.part].wound;

    if (blow->attack.effect && roll_unless_forced(game, why, "effect", blow->attack.effect_chance, FORCED_EFFECT)) {
        effect_dose(game, target, blow->attack.effect);
        effect_tell_inflicter(game, target, blow->attack.effect, blow->attacker);
    }
    if (wound && damage >= percent_of(target->max_hp, body->hard_percent) &&
        roll_unless_forced(game, why, "wound", body->wound_chance, FORCED_EFFECT))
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

/* Tells of the damage, and takes what the shields let through. Returns that. */
static Amount inflict(Game *game, Actor *target, Event event, Amount resisted, const Cause *cause, Why *why)
{
    const Amount absorbed = effects_absorb(game->rules, target, event.amount);

    if (is_player(target))
        event.absorbed = absorbed;
    else
        event.armor_break = target->armor_break;
    tell_explained(game, cause->attacker, target, event, why);
    if (resisted)
        tell_blow(game, cause->attacker, target,
                  (Event){.type = resisted > 0 ? EVENT_RESIST : EVENT_WEAKNESS,
                          .amount = resisted > 0 ? resisted : -resisted});
    effects_sweep(game, target);
    harm(game, target, event.amount - absorbed, *cause);
    return event.amount - absorbed;
}

Amount deal_damage(Game *game, Actor *target, Amount amount, DamageType type, Cause cause, Why *why)
{
    Event event = event_from(is_player(target) ? EVENT_HURT : EVENT_HIT, cause.source);
    Amount resisted = 0;

    if (target->hp == 0 || amount <= 0)
        return 0;
    cause.types = bit((int)type);
    event.amount = flat_damage(game, cause.attacker, target, cause.source, amount, type, &resisted);
    if (why)
        why_itemize_flat(game, why, cause.attacker, target, cause.source, amount, type);
    inflict(game, target, event, resisted, &cause, why);
    if (!is_player(target) && target->hp > 0 && cause.attacker != target)
        enemy_provoke_by(game, target, cause.attacker);
    if (trigger_in_use(game, ON_DAMAGE) && cause.attacker && cause.attacker != target && cause.attacker->hp > 0 &&
        event.amount) {
        const Situation dealt = situation_of(cause.attacker, target, event.amount, &cause);
        hooks_fire_all(game, ON_DAMAGE, &dealt);
    }
    return event.amount;
}

static Amount land(Game *game, Actor *target, const Blow *blow, Luck luck, const Cause *cause, Why *why)
{
    Event event = event_from(is_player(target) ? EVENT_HURT : EVENT_HIT, blow->source);
    Amount resisted = 0;

    event.part = luck.part;
    event.amount = luck.typical ? typical_damage(game, blow, target) : blow_damage(game, blow, target, luck, &resisted);
    if (!is_player(target)) {
        target->armor_break = min_int(game->rules->combat.enemy.break_stacks, target->armor_break + 1);
        target->struck |= game->chain.acting == game->run.player.actor.id;
    }
    const Amount taken = inflict(game, target, event, resisted, cause, why);

    if (target->hp > 0 && taken > 0)
        give_effects(game, target, blow, luck, taken, why);
    return event.amount;
}

static void tell_luck(Game *game, const Actor *attacker, const Actor *target, const Blow *blow, Luck luck, Why *why)
{
    if (luck.grade == GRADE_MISS)
        tell_explained(game, attacker, target, (Event){.type = EVENT_DODGE, .by = blow->source.by}, why);
    else if (luck.grade)
        tell_blow(game, attacker, target, (Event){.type = EVENT_GRADE, .grade = luck.grade});
    if (luck.blocked)
        tell_blow(game, attacker, target, (Event){.type = EVENT_BLOCK});
}

Amount strike(Game *game, Actor *attacker, Actor *target, const Blow *blow)
{
    Cause cause = {attacker, blow->source, game->rules->content.open_ended ? attack_types(&blow->attack) : 0, false};
    Situation situation = situation_of(attacker, target, 0, &cause);

    situation.surprised = trigger_in_use(game, ON_HIT) && actor_is_unaware(game, target);
    if (target->hp > 0 && !blow->sure)
        hooks_fire_in(game, ON_ATTACK, &situation);
    if (target->hp == 0 || game->run.mode != MODE_PLAY)
        return 0;
    const Random dice = game->run.combat;
    Why *why = why_begin(game);
    const Luck rolled = roll_luck(game, attacker, target, blow, why);
    const Luck luck = game->rehearsal && game->run.combat.state != dice.state ? (Luck){.typical = true} : rolled;

    if (why)
        why_itemize_blow(game, why, blow, target, luck);
    tell_luck(game, attacker, target, blow, luck, why);
    situation.critical = cause.critical = luck.grade == GRADE_CRITICAL;
    situation.amount = luck.grade == GRADE_MISS ? 0 : land(game, target, blow, luck, &cause, why);
    if (!is_player(target) && target->hp > 0)
        enemy_provoke_by(game, target, attacker);
    practise(game, blow->weapon);
    if (attacker->hp > 0)
        hooks_fire_in(game, luck.grade == GRADE_MISS ? ON_MISS : ON_HIT, &situation);
    if ((luck.grade == GRADE_MISS || luck.blocked) && target->hp > 0)
        hooks_fire(game, ON_DODGE, target, attacker, 0);
    return situation.amount;
}
