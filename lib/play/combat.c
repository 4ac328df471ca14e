#include "play/combat.h"

#include "model/formula.h"
#include "play/effects.h"
#include "play/enemy.h"
#include "play/reward.h"

Blow melee_blow(const Game *game)
{
    const Player *player = &game->run.player;

    return (Blow){.by = BY_MELEE,
                  .power =
                      amount_add(player->actor.attack, effect_amount(game->rules, &player->actor, EFFECT_MELEE_POWER)),
                  .percent = amount_add(game->rules->combat.melee_percent, player->melee_bonus)};
}

Blow shot_blow(const Game *game)
{
    const Player *player = &game->run.player;

    return (Blow){.by = BY_SHOT,
                  .power = player->actor.attack,
                  .percent = amount_add(game->rules->combat.shot_percent, player->ranged_bonus)};
}

Blow enemy_blow(const Actor *enemy, Means by)
{
    return (Blow){.by = by, .power = enemy->attack, .percent = 100};
}

static const ArmorRules *armor_of(const Rules *rules, const Actor *actor)
{
    return is_player(actor) ? &rules->combat.player : &rules->combat.enemy;
}

Amount blow_damage(const Game *game, const Blow *blow, const Actor *target)
{
    const ArmorRules *armor = armor_of(game->rules, target);
    const Amount guarded = amount_add(target->defense, effect_amount(game->rules, target, EFFECT_DEFENSE));
    const Amount defense = broken_defense(armor, guarded, target->armor_break);
    const Amount damage = fine_damage(armor, blow->power, blow->percent, defense) / FINE;

    return at_least(at_least(1, percent_of(target->max_hp, blow->least_share)), damage);
}

void harm_player(Game *game, Amount damage, Event cause)
{
    Actor *player = &game->run.player.actor;

    player->hp = at_least(0, player->hp - damage);
    if (player->hp > 0)
        return;
    game->run.mode = MODE_DEAD;
    game->run.cause = cause.kind ? rules_id(game->rules, CATALOG_ENEMIES, cause.kind) : MEANS_NAMES[cause.by];
    game_tell(game, (Event){.type = EVENT_DEATH, .by = cause.by, .enemy = cause.enemy, .kind = cause.kind});
}

static void hurt_player(Game *game, const Actor *attacker, Event event)
{
    Actor *player = &game->run.player.actor;

    event.type = EVENT_HURT;
    event.enemy = attacker->id;
    event.kind = attacker->kind;
    event.from = attacker->at;
    event.at = player->at;
    event.extra = effects_absorb(game->rules, player, event.amount);
    game_tell(game, event);
    effects_sweep(game, player);
    harm_player(game, event.amount - event.extra, event);
}

static void hit_enemy(Game *game, Actor *enemy, Event event)
{
    enemy->hp = at_least(0, enemy->hp - event.amount);
    enemy->armor_break = min_int(game->rules->combat.enemy.break_stacks, enemy->armor_break + 1);
    enemy->struck = true;
    event.type = EVENT_HIT;
    event.extra = enemy->armor_break;
    game_tell_of(game, enemy, event);
    if (enemy->hp == 0)
        reward_kill(game, enemy);
    else
        enemy_provoke(game, enemy);
}

Amount strike(Game *game, Actor *attacker, Actor *target, const Blow *blow)
{
    const Event event = {.by = blow->by, .skill = blow->skill, .amount = blow_damage(game, blow, target)};

    if (is_player(target))
        hurt_player(game, attacker, event);
    else
        hit_enemy(game, target, event);
    return event.amount;
}
