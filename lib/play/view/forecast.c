#include "play/view/forecast.h"

#include "model/formula.h"
#include "play/plan.h"

#include <stddef.h>
#include <string.h>

/* Usual blows on consecutive turns, each breaking more armour than the last, with the misses to expect among them. */
static Amount blows_to_kill(const Game *game, const Blow *blow, Actor target, int chance)
{
    Amount hits = 0;

    for (; target.armor_break < game->rules->combat.enemy.break_stacks && target.hp > 0; target.armor_break++, hits++)
        target.hp -= typical_damage(game, blow, &target);
    hits += target.hp > 0 ? divide_up(target.hp, typical_damage(game, blow, &target)) : 0;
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

Forecast forecast_fight(const Game *game, const Actor *enemy)
{
    const EnemyKind *kind = &game->rules->enemies[enemy->kind];
    const Blow melee = melee_blow(game);
    const Blow shot = shot_blow(game);
    Actor player = game->run.player.actor;
    const int gap = distance(enemy->at, player.at);
    const Blow answer =
        enemy_blow(game, enemy, gap > 1 && gap <= kind->shot_range ? BY_SHOT : BY_MELEE, &kind->attack_with);
    Forecast forecast = {.melee = typical_damage(game, &melee, enemy),
                         .shot = typical_damage(game, &shot, enemy),
                         .melee_chance = hit_chance(game, &melee, &player, enemy),
                         .shot_chance = hit_chance(game, &shot, &player, enemy)};

    /* An effect on its last turn is gone before the enemies act. */
    for (int i = 0; i < player.effect_count; i++)
        if (player.effects[i].turns == 1)
            player.effects[i].kind = 0;
    forecast.hurts = typical_damage(game, &answer, &player);
    forecast.hurt_chance = hit_chance(game, &answer, enemy, &player);
    forecast.blows = blows_to_kill(game, &melee, *enemy, forecast.melee_chance);
    forecast.shots = blows_to_kill(game, &shot, *enemy, forecast.shot_chance);
    forecast.blows_to_die =
        divide_up(amount_add(player.hp, effect_amount(game->rules, &player, EFFECT_ABSORB)), forecast.hurts);
    if (!damage_varies(game->rules))
        return forecast;
    forecast_range(game, &melee, enemy, &forecast.melee_least, &forecast.melee_most);
    forecast_range(game, &shot, enemy, &forecast.shot_least, &forecast.shot_most);
    forecast_range(game, &answer, &player, &forecast.hurts_least, &forecast.hurts_most);
    return forecast;
}

static void add_target(const Game *game, const Blow *blow, const Actor *enemy, Preview *preview)
{
    const Amount damage = blow ? typical_damage(game, blow, enemy) : 0;
    const int chance = blow ? hit_chance(game, blow, &game->run.player.actor, enemy) : 100;

    if (in_sight(game, enemy->at) && preview->target_count < MAX_ENEMIES)
        preview->targets[preview->target_count++] = (PreviewTarget){enemy->id, damage, damage >= enemy->hp, chance};
}

static void list_targets(const Game *game, const Plan *plan, Preview *preview)
{
    Blow blast;

    for (int i = 0; i < plan->target_count; i++)
        add_target(game, plan->harmless ? NULL : &plan->blow, &game->floor.enemies[plan->targets[i]], preview);
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (plan_blast_hits(game, plan, &game->floor.enemies[i], &blast))
            add_target(game, &blast, &game->floor.enemies[i], preview);
}

Refusal game_preview(const Game *game, const Command *command, Preview *preview)
{
    Plan plan;

    memset(preview, 0, offsetof(Preview, targets));
    if (command->verb != VERB_MOVE && command->verb != VERB_FIRE && command->verb != VERB_SKILL &&
        command->verb != VERB_THROW)
        return REFUSED_NO_PREVIEW;
    const Refusal refusal = plan_command(game, command, preview, &plan);

    if (!refusal && plan_is_lost_to_stun(game, &plan)) {
        preview->stunned = true;
        if (is_corrected(game, CORRECTION_STUNNED_PREVIEW)) {
            preview->tile_count = 0;
            return ACCEPTED;
        }
    }
    preview->hp_cost = plan.hp_cost;
    preview->mp_cost = plan.mp_cost;
    preview->hazard = plan.hazard;
    preview->catches_player = plan.catches_player;
    preview->lands = plan.moves;
    preview->lands_unseen = plan.lands_unseen;
    preview->landing = plan.end;
    preview->one_at_random = plan.one_at_random;
    if (!player_is_safe(game))
        list_targets(game, &plan, preview);
    return refusal;
}
