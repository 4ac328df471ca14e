/* Steps that change HP, figures and effects. */
#include "model/formula.h"
#include "model/gain.h"
#include "play/abilities/cast.h"
#include "play/abilities/hooks.h"
#include "play/combat/combat.h"
#include "play/combat/counters.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/explain/why.h"
#include "play/progress/reward.h"

/* What an effect does to its own bearer is nobody's doing. */
static Cause cause_of(const Cast *cast, Subject subject)
{
    const bool suffered = cast->source.by == BY_EFFECT && subject.actor == cast->situation.self;

    return (Cause){.attacker = suffered ? NULL : cast->situation.self, .source = cast->source};
}

static void note_damage(Game *game, Cast *cast, Subject subject, Amount damage)
{
    cast->situation.amount = damage;
    if (damage > 0)
        cast_note(game, cast, subject.actor, OUTCOME_HIT);
}

void step_damage(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Amount amount = cast_amount(game, cast, &step->amount, subject);
    Why *why = why_begin(game);

    if (why && step->amount.roll)
        why_note_rolled_amount(why, cast->source, quantity_of(game, &step->amount, &cast->situation, subject, NULL),
                               amount);
    note_damage(game, cast, subject,
                deal_damage(game, actor_of(game, subject.actor), amount, (DamageType)step->choice,
                            cause_of(cast, subject), why));
}

void step_strike(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Actor *user = cast->situation.self;

    if (!user)
        return;
    const Blow blow = step->lowered ? *cast->blow : step_blow(game, user, step, cast->situation.row, cast->source);

    note_damage(game, cast, subject, strike(game, actor_of(game, user), actor_of(game, subject.actor), &blow));
}

void step_trap(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *actor = actor_of(game, subject.actor);
    const Amount damage =
        has_flag(game, actor, FLAG_INVULNERABLE) ? 0 : trap_damage(game->rules, actor, game->floor.number);
    const Origin source = {.by = BY_TRAP, .tile = step->lowered ? 0 : cast->source.tile};
    const int event = game->events.count;

    game_tell_of(game, actor, (Event){.type = EVENT_TRAP, .tile = source.tile, .amount = damage});
    if (game->events.explanation)
        why_explain_trap(game, event, actor);
    harm(game, actor, damage, (Cause){.source = source});
    note_damage(game, cast, subject, damage);
}

void step_kill(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)step;
    if (!has_flag(game, subject.actor, FLAG_INVULNERABLE))
        harm(game, actor_of(game, subject.actor), subject.actor->hp, cause_of(cast, subject));
}

void step_heal(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Event event = event_from(EVENT_HEAL, cast->source);

    event.by = BY_NOTHING;
    event.amount =
        actor_heal(actor_of(game, subject.actor), at_least(0, cast_amount(game, cast, &step->amount, subject)));
    if (!event.amount)
        return;
    game_tell_of(game, subject.actor, event);
    hooks_fire_from(game, ON_HEALED, subject.actor, NULL, event.amount, cast->source);
}

void step_give(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *monster = monster_of(game, subject);
    const Amount before = subject.actor->hp;
    const Amount attack = subject.actor->attack;

    if (monster)
        actor_heal(monster, amount_add(percent_of(monster->max_hp, step->gain.heal_percent), step->gain.heal));
    else
        reward_gain(game, &step->gain, 1, (Event){.item = cast->source.item});
    /* An item's own event implies what it gives. */
    if (subject.actor->attack != attack && !step->lowered)
        game_tell_of(game, subject.actor,
                     (Event){.type = EVENT_RAISE,
                             .stat = STAT_ATTACK + 1,
                             .amount = subject.actor->attack,
                             .change = subject.actor->attack - attack});
    if (subject.actor->hp > before)
        hooks_fire_from(game, ON_HEALED, subject.actor, NULL, subject.actor->hp - before, cast->source);
}

void step_raise(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *actor = actor_of(game, subject.actor);
    Amount *figure = step->choice == STAT_ATTACK    ? &actor->attack
                     : step->choice == STAT_DEFENSE ? &actor->defense
                                                    : &actor->max_hp;
    const Amount before = *figure;

    *figure =
        between(step->choice == STAT_MAX_HP, AMOUNT_MAX, before + cast_amount(game, cast, &step->amount, subject));
    actor->hp = at_most(actor->max_hp, actor->hp);
    if (*figure != before)
        game_tell_of(
            game, actor,
            (Event){.type = EVENT_RAISE, .stat = step->choice + 1, .amount = *figure, .change = *figure - before});
}

void step_corrode(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *actor = actor_of(game, subject.actor);

    actor->defense = percent_of(actor->defense, cast_count(cast, step));
    if (actor->hp > 0)
        game_tell_of(game, actor, (Event){.type = EVENT_CORRODE, .amount = actor->defense});
}

/* An effect that an actor brings on itself is not counted down by the action that began it. */
void step_effect(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *actor = actor_of(game, subject.actor);
    const bool own_action = actor->id == game->chain.acting;
    const int turns = cast_turns(cast, step);
    const Amount amount = at_least(0, cast_amount(game, cast, &step->amount, subject));
    const bool is_dose = turns == ABSENT && amount == 0;

    if (is_dose)
        effect_dose(game, actor, step->entry);
    else if (step->lowered || !effect_is_warded(game->rules, actor, step->entry))
        effect_start(game, actor,
                     (Effect){step->entry, turns == ABSENT ? game->rules->effects[step->entry].turns : turns, amount,
                              own_action});
    if (is_dose && own_action && effect_of_kind(actor, step->entry) >= 0)
        actor->effects[effect_of_kind(actor, step->entry)].fresh = true;
    effect_tell_inflicter(game, actor, step->entry, cast->situation.self);
}

void step_cure(Game *game, Cast *cast, const Step *step, Subject subject)
{
    effect_treat(game, actor_of(game, subject.actor), step->entry,
                 cast_turns(cast, step) == ABSENT ? LASTING : cast_turns(cast, step));
}

void step_prolong(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const int held = effect_of_kind(subject.actor, step->entry);

    if (held < 0 || subject.actor->effects[held].turns == LASTING)
        return;
    Effect *effect = &actor_of(game, subject.actor)->effects[held];

    effect->turns = min_int(LASTING - 1, effect->turns + max_int(1, cast_turns(cast, step)));
}

void step_count(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Amount from = step->reset ? 0 : subject.actor->counters[step->entry];

    counter_set(game, actor_of(game, subject.actor), step->entry,
                from + cast_amount(game, cast, &step->amount, subject));
}
