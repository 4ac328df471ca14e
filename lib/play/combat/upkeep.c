#include "play/combat/upkeep.h"

#include "model/formula.h"
#include "model/gain.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"

Amount mp_each_turn(const Game *game)
{
    return game->rules->start.mp_regen + passive_amount(game->rules, &game->run.player, SKILL_MANA_REGEN);
}

Amount recovery_rate(const Game *game, const Actor *actor, bool resting)
{
    const RecoveryRules *rules = &game->rules->recovery;
    const int rate = !resting ? rules->moving : in_start_room(&game->floor, actor->at) ? rules->safe : rules->resting;

    return rate ? percent_of(rate, max_int(0, 100 + trait_of(game, actor, TRAIT_RECOVERY))) : 0;
}

void recover_hp(const Game *game, Actor *actor, bool resting)
{
    if (actor->hp == 0)
        return;
    const Amount rate = actor->hp < actor->max_hp ? recovery_rate(game, actor, resting) : 0;
    const Amount fine = actor->hp < actor->max_hp ? fine_scale(actor->max_hp, rate, 100) + actor->mending : 0;

    actor_heal(actor, fine / FINE);
    actor->mending = (int)(fine % FINE);
}

void hunger_update(Game *game)
{
    const HungerRules *rules = &game->rules->hunger;
    Player *player = &game->run.player;
    const HungerStage *reached = NULL;

    for (int i = 0; i < rules->stage_count; i++)
        if (player->food < rules->stages[i].below && (!reached || rules->stages[i].below < reached->below))
            reached = &rules->stages[i];
    for (int i = 0; i < rules->stage_count && player->actor.effect_count; i++)
        if (!reached || rules->stages[i].effect != reached->effect)
            effect_treat(game, &player->actor, rules->stages[i].effect, LASTING);
    if (reached)
        effect_start(game, &player->actor, (Effect){.kind = reached->effect, .turns = LASTING});
}

void max_hp_update(Game *game)
{
    Player *player = &game->run.player;
    const Amount own = player->actor.max_hp - player->lent_hp;

    player->actor.max_hp = between(1, AMOUNT_MAX, own + trait_of(game, &player->actor, TRAIT_MAX_HP));
    player->lent_hp = between(-AMOUNT_MAX, AMOUNT_MAX, player->actor.max_hp - own);
    player->actor.hp = at_most(player->actor.max_hp, player->actor.hp);
}
