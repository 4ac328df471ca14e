#include "play/progress/reward.h"

#include "model/formula.h"
#include "model/gain.h"
#include "play/abilities/hooks.h"
#include "play/combat/traits.h"
#include "play/combat/upkeep.h"

void reward_gain(Game *game, const Gain *gain, Amount times, Event source)
{
    Player *player = &game->run.player;
    const Amount hp = player->actor.hp;

    player_gain(game->rules, player, gain, times);
    if (gain->food)
        hunger_update(game);
    if (gain->levels)
        game_tell(game, (Event){.type = EVENT_LEVEL_UP, .amount = player->level});
    else if (gain->heal || gain->heal_percent)
        game_tell(
            game,
            (Event){.type = EVENT_HEAL, .item = source.item, .entry = source.entry, .amount = player->actor.hp - hp});
    if (gain->levels)
        hooks_fire(game, ON_LEVEL, &player->actor, NULL, amount_times(gain->levels, times));
}

static void gain_xp(Game *game, Amount xp)
{
    Player *player = &game->run.player;
    Gain gain = {0};

    player->xp = amount_add(player->xp, xp);
    for (;; gain.levels++) {
        const Amount needed = xp_to_leave_level(game->rules, amount_add(player->level, gain.levels));
        if (player->xp < needed)
            break;
        player->xp -= needed;
    }
    if (gain.levels)
        reward_gain(game, &gain, 1, (Event){0});
}

static Amount kill_reward(Game *game, const Formula *formula, const EnemyKind *kind, SkillMechanism bonus)
{
    const Amount plain = formula_at(formula, game->floor.number, game->rehearsal ? NULL : &game->run.loot);

    return amount_scale(plain, kind->reward * (100 + passive_amount(game->rules, &game->run.player, bonus)),
                        100 * FINE);
}

void reward_kill(Game *game, const Actor *enemy)
{
    /* The summoned are worth nothing, or a summoner would be a farm. */
    static const EnemyKind WORTHLESS = {0};
    const bool is_thing = has_flag(game, enemy, FLAG_INERT);
    const EnemyKind *kind = enemy->summoned || is_thing ? &WORTHLESS : &game->rules->enemies[enemy->kind];
    const Amount xp = kill_reward(game, &game->rules->growth.kill_xp, kind, SKILL_XP_BONUS);
    const Amount gold = kill_reward(game, &game->rules->growth.kill_gold, kind, SKILL_GOLD_BONUS);
    Run *run = &game->run;

    game_tell_of(game, enemy, (Event){.type = EVENT_KILL, .amount = xp, .gold = gold});
    run->kills[enemy->kind] = amount_add(run->kills[enemy->kind], !is_thing);
    run->kill_count = amount_add(run->kill_count, !is_thing);
    run->player.gold = amount_add(run->player.gold, gold);
    gain_xp(game, xp);
}
