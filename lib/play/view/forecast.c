#include "play/view/forecast.h"

#include "model/formula.h"
#include "model/pack.h"
#include "play/combat/blow.h"
#include "play/combat/traits.h"

#include <stddef.h>
#include <string.h>

/* Usual blows on consecutive turns, each breaking more armour than the last, with the misses to expect among them. */
static Amount blows_to_kill(const Game *game, const Blow *blow, Actor target, Amount damage, int chance)
{
    Amount hits = 0;

    if (damage == 0)
        return AMOUNT_MAX;
    for (; target.armor_break < game->rules->combat.enemy.break_stacks && target.hp > 0; hits++) {
        target.hp -= damage;
        target.armor_break++;
        damage = target.hp > 0 ? typical_damage(game, blow, &target) : 0;
    }
    hits += target.hp > 0 ? divide_up(target.hp, at_least(1, damage)) : 0;
    return chance ? at_most(AMOUNT_MAX, (hits * 100 + chance / 2) / chance) : AMOUNT_MAX;
}

static bool damage_varies(const Rules *rules)
{
    int part_weights = 0;

    for (BodyPart part = 0; part < PART_COUNT; part++)
        part_weights += rules->body.parts[part].weight;
    return rules->hits.dice || rules->hits.block_percent || rules->hits.critical_percent != 100 ||
           rules->damage.variance || part_weights;
}

static void forecast_range(const Game *game, const Blow *blow, const Actor *target, Amount *least, Amount *most)
{
    damage_range(game, blow, target, least, most);
    if (*least == *most)
        *least = *most = 0;
}

/* The blow of a melee ability, with its plain damage steps as a flat part. Steps with an `if` or a chance are left out.
 */
static Blow shaped_blow(const Game *game, const Actor *attacker, const Actor *target, const Ability *melee, int row,
                        Blow plain)
{
    const Situation situation = {.self = attacker, .target = target, .point = target->at, .row = row};
    Amount resisted = 0;

    if (!melee)
        return plain;
    Blow blow = melee->strike == ABSENT
                    ? plain
                    : step_blow(game, attacker, step_at(game->rules, melee->strike), row, plain.source);

    blow.only_flat = melee->strike == ABSENT;
    blow.sure |= blow.only_flat;
    FOR_EACH_IN (place, melee->steps) {
        const Step *step = step_at(game->rules, place);
        if (step->kind == STEP_DAMAGE && !step->only_if.count && step->chance[row] == 100 &&
            (!step->who || step->who == WHO_TARGET))
            blow.flat = amount_add(blow.flat, flat_damage(game, attacker, target, plain.source,
                                                          quantity_of(game, &step->amount, &situation,
                                                                      subject_of(target, target->at), NULL),
                                                          (DamageType)step->choice, &resisted));
    }
    return blow;
}

static Blow players_melee(const Game *game, const Actor *enemy)
{
    const Player *player = &game->run.player;
    const int place = pack_find_worn(game->rules, &player->pack, GEAR_WEAPON);
    const Blow plain = melee_blow(game);

    return shaped_blow(game, &player->actor, enemy,
                       ability_at(game->rules, game->rules->content.item_melee[plain.weapon]),
                       place < 0 ? 0 : player->pack.stacks[place].marks.enchant, plain);
}

static Blow enemys_answer(const Game *game, const Actor *enemy)
{
    const EnemyKind *kind = &game->rules->enemies[enemy->kind];
    const int gap = distance(enemy->at, game->run.player.actor.at);

    if (gap > 1 && gap <= kind->shot_range)
        return blow_of(game, enemy, BY_SHOT, &kind->attack_with);
    return shaped_blow(game, enemy, &game->run.player.actor,
                       ability_at(game->rules, game->rules->content.enemy_melee[enemy->kind]), 0,
                       blow_of(game, enemy, BY_MELEE, &kind->attack_with));
}

Forecast forecast_fight(const Game *game, const Actor *enemy)
{
    const Blow melee = game->rules->content.open_ended ? players_melee(game, enemy) : melee_blow(game);
    const Blow shot = shot_blow(game);
    Actor player = game->run.player.actor;
    const Blow answer = enemys_answer(game, enemy);
    Forecast forecast = {.melee = typical_damage(game, &melee, enemy),
                         .shot = typical_damage(game, &shot, enemy),
                         .melee_chance = hit_chance(game, &melee, &player, enemy),
                         .shot_chance = hit_chance(game, &shot, &player, enemy)};

    /* An effect on its last turn is gone before the enemies act. */
    for (int i = 0; i < player.effect_count; i++)
        if (player.effects[i].turns == 1)
            player.effects[i].kind = 0;
    forecast.hurts = has_flag(game, enemy, FLAG_INERT) ? 0 : typical_damage(game, &answer, &player);
    forecast.hurt_chance = hit_chance(game, &answer, enemy, &player);
    forecast.blows = blows_to_kill(game, &melee, *enemy, forecast.melee, forecast.melee_chance);
    forecast.shots = blows_to_kill(game, &shot, *enemy, forecast.shot, forecast.shot_chance);
    forecast.blows_to_die =
        forecast.hurts
            ? divide_up(amount_add(player.hp, effect_amount(game->rules, &player, EFFECT_ABSORB)), forecast.hurts)
            : AMOUNT_MAX;
    if (!damage_varies(game->rules))
        return forecast;
    forecast_range(game, &melee, enemy, &forecast.melee_least, &forecast.melee_most);
    forecast_range(game, &shot, enemy, &forecast.shot_least, &forecast.shot_most);
    if (forecast.hurts)
        forecast_range(game, &answer, &player, &forecast.hurts_least, &forecast.hurts_most);
    return forecast;
}
