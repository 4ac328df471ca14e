#include "play/combat/effects.h"

#include "model/formula.h"
#include "model/gain.h"
#include "play/abilities/hooks.h"
#include "play/ai/enemy.h"
#include "play/combat/bearers.h"
#include "play/combat/combat.h"
#include "play/combat/traits.h"
#include "play/explain/why.h"

static void fire_own_hook(Game *game, Trigger trigger, const Actor *actor, Effect effect)
{
    const EffectKind *kind = &game->rules->effects[effect.kind];

    if (actor->hp > 0)
        hook_fire(game, trigger, &kind->powers, (Origin){.by = BY_EFFECT, .effect = effect.kind},
                  &(Situation){.self = actor, .row = effect_row(kind, &effect), .amount = effect.amount});
}

void effect_start(Game *game, Actor *actor, Effect effect)
{
    const int held = effect_of_kind(actor, effect.kind);
    const int place = held >= 0 ? held : actor->effect_count;
    const bool news = held < 0 || effect.fresh || effect.amount != actor->effects[held].amount;

    if (place == MAX_EFFECTS || effect.turns == 0)
        return;
    if (!is_player(actor))
        game->stage->strife = STRIFE_UNKNOWN;
    actor->effects[place] = effect;
    actor->effect_count = max_int(actor->effect_count, place + 1);
    if (news)
        game_tell_of(
            game, actor,
            (Event){.type = EVENT_EFFECT_START, .effect = effect.kind, .amount = effect.amount, .turns = effect.turns});
    if (game->rules->effects[effect.kind].ends)
        effect_treat(game, actor, game->rules->effects[effect.kind].ends, LASTING);
    if (held < 0 && trigger_in_use(game, ON_START))
        fire_own_hook(game, ON_START, actor, effect);
}

bool effect_is_warded(const Rules *rules, const Actor *actor, int kind)
{
    const Refs *immune = &rules->enemies[actor->kind].immune;

    for (int i = 0; i < immune->count; i++)
        if (immune->list[i] == kind)
            return true;
    for (int i = 0; i < actor->effect_count; i++)
        if (rules->effects[actor->effects[i].kind].ends == kind ||
            rules->effects[kind].becomes == actor->effects[i].kind)
            return true;
    return false;
}

void effect_dose(Game *game, Actor *actor, int kind)
{
    const EffectKind *entry = &game->rules->effects[kind];
    const int held = effect_of_kind(actor, kind);
    const Amount stacks =
        entry->stacks > 1 ? at_most(entry->stacks, held < 0 ? 1 : actor->effects[held].amount + 1) : 0;

    /* A second dose must not put off what the first is turning into. */
    if (!effect_is_warded(game->rules, actor, kind) && !(held >= 0 && entry->becomes))
        effect_start(game, actor, (Effect){.kind = kind, .turns = entry->turns, .amount = stacks});
}

void effects_sweep(Game *game, Actor *actor)
{
    int kept = 0;

    for (int i = 0; i < actor->effect_count; i++) {
        const Effect effect = actor->effects[i];
        if (effect.turns > 0)
            actor->effects[kept++] = effect;
        else
            game_tell_of(game, actor, (Event){.type = EVENT_EFFECT_END, .effect = effect.kind});
    }
    actor->effect_count = kept;
}

void effect_treat(Game *game, Actor *actor, int kind, int turns)
{
    const int held = effect_of_kind(actor, kind);

    if (held < 0)
        return;
    actor->effects[held].turns -= turns;
    effects_sweep(game, actor);
}

static bool keeps_pace(const EffectKind *kind, Pace pace)
{
    return pace & (kind->ignores_speed ? PACE_TICKS : PACE_ACTIONS);
}

void effects_count_down(Game *game, Actor *actor, bool resting, Pace pace)
{
    Effect ended[MAX_EFFECTS];
    int count = 0;

    for (int i = 0; i < actor->effect_count; i++) {
        Effect *effect = &actor->effects[i];
        const EffectKind *kind = &game->rules->effects[effect->kind];

        if (!keeps_pace(kind, pace))
            continue;
        if (!effect->fresh && effect->turns != LASTING)
            effect->turns -= resting ? kind->rest_mends : 1;
        effect->fresh = false;
        if (effect->turns <= 0)
            ended[count++] = *effect;
    }
    effects_sweep(game, actor);
    for (int i = 0; i < count; i++) {
        if (game->rules->effects[ended[i].kind].becomes)
            effect_dose(game, actor, game->rules->effects[ended[i].kind].becomes);
        fire_own_hook(game, ON_END, actor, ended[i]);
    }
}

Amount effect_dose_damage(const Game *game, const Actor *actor, int effect, Random *random)
{
    const EffectKind *kind = &game->rules->effects[effect];

    return amount_add(formula_at(&kind->damage, game->floor.number, random),
                      amount_scale(actor->max_hp, kind->damage_percent, 100 * FINE));
}

Amount effect_tick_damage(const Game *game, const Actor *actor, int effect, Amount doses, Random *random)
{
    const EffectKind *kind = &game->rules->effects[effect];
    const Amount plain = effect_dose_damage(game, actor, effect, random);

    if (has_flag(game, actor, FLAG_INVULNERABLE))
        return 0;
    const int resistance = plain ? modifiers_of(game, actor, PART_NONE).resist[kind->damage_type] : 0;

    return percent_of(amount_times(plain, doses), share_unresisted(resistance, &game->rules->items[0].attack));
}

bool effects_hurt(const Game *game, const Actor *actor)
{
    for (int i = 0; i < actor->effect_count; i++)
        if (effect_tick_damage(game, actor, actor->effects[i].kind, 1, NULL) > 0)
            return true;
    return false;
}

static void tick(Game *game, Actor *actor, const Effect *effect)
{
    const EffectKind *kind = &game->rules->effects[effect->kind];
    const Amount doses = kind->stacks > 1 ? at_least(1, effect->amount) : 1;
    const Random dice = game->run.combat;
    const int event = game->events.count;
    const Amount damage = effect_tick_damage(game, actor, effect->kind, doses, &game->run.combat);

    if (damage)
        game_tell_of(
            game, actor,
            (Event){.type = EVENT_SUFFER, .effect = effect->kind, .amount = damage, .on_player = is_player(actor)});
    if (damage && game->events.explanation)
        why_explain_tick(game, event, actor, effect->kind, doses, dice);
    if (kind->heal_percent)
        actor_heal(actor,
                   at_least(1, amount_scale(actor->max_hp, kind->heal_percent * at_most(LASTING, doses), 100 * FINE)));
    if (damage == 0)
        return;
    harm(game, actor, damage,
         (Cause){.source = {.by = BY_EFFECT, .effect = effect->kind}, .types = bit((int)kind->damage_type)});
    if (!is_player(actor) && actor->hp > 0 && !is_alert(actor->mind) && !player_is_safe(game) &&
        is_corrected(game, CORRECTION_HARM_WAKES))
        enemy_provoke(game, actor);
}

void effects_tick(Game *game, Actor *actor, Pace pace)
{
    const Terrain *terrain = ground_at(game, actor->at);
    const int doses[] = {terrain->ground.effect && terrain_touches(game, actor, terrain) ? terrain->ground.effect : 0,
                         hazard_at(game, actor->at)->effect};

    for (int i = 0; i < COUNT_OF(doses); i++)
        if (doses[i] && keeps_pace(&game->rules->effects[doses[i]], pace))
            effect_dose(game, actor, doses[i]);
    for (int i = 0; i < actor->effect_count && actor->hp > 0; i++) {
        /* A copy, for a hook may change the list. */
        const Effect effect = actor->effects[i];
        if (keeps_pace(&game->rules->effects[effect.kind], pace))
            tick(game, actor, &effect);
    }
}

void effects_end(Game *game, Actor *actor, EffectMechanism mechanism)
{
    for (int i = 0; i < actor->effect_count; i++)
        if (game->rules->effects[actor->effects[i].kind].mechanism == mechanism)
            actor->effects[i].turns = 0;
    effects_sweep(game, actor);
}

Amount effects_absorb(const Rules *rules, Actor *actor, Amount damage)
{
    Amount absorbed = 0;

    for (int i = 0; i < actor->effect_count; i++) {
        Effect *effect = &actor->effects[i];
        if (rules->effects[effect->kind].mechanism != EFFECT_ABSORB)
            continue;
        const Amount taken = at_most(effect->amount, damage - absorbed);
        absorbed += taken;
        effect->amount -= taken;
        if (effect->amount == 0)
            effect->turns = 0;
    }
    return absorbed;
}

void effect_tell_inflicter(Game *game, const Actor *actor, int kind, const Actor *by)
{
    if (by && by != actor && actor->hp > 0 && effect_of_kind(actor, kind) >= 0)
        hooks_fire_from(game, ON_INFLICT, by, actor, 0, (Origin){.by = BY_EFFECT, .effect = kind});
}
