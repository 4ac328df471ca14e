#include "play/effects.h"

void effect_start(Game *game, Actor *actor, Effect effect)
{
    int place = 0;

    while (place < actor->effect_count && actor->effects[place].kind != effect.kind)
        place++;
    if (place == MAX_EFFECTS || effect.turns == 0)
        return;
    actor->effects[place] = effect;
    actor->effect_count = max_int(actor->effect_count, place + 1);
    game_tell_of(
        game, actor,
        (Event){.type = EVENT_EFFECT_START, .effect = effect.kind, .amount = effect.amount, .extra = effect.turns});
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

void effects_count_down(Game *game, Actor *actor)
{
    for (int i = 0; i < actor->effect_count; i++) {
        actor->effects[i].turns -= !actor->effects[i].fresh;
        actor->effects[i].fresh = false;
    }
    effects_sweep(game, actor);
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
