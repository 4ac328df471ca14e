/* Throwing an item. */
#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/abilities/hooks.h"
#include "play/ai/enemy.h"
#include "play/ai/senses.h"
#include "play/combat/combat.h"
#include "play/verbs/carry.h"
#include "play/verbs/missile.h"
#include "play/world/identify.h"
#include "play/world/world.h"

Refusal plan_throw(const Game *game, const Command *command, Plan *plan)
{
    const Stack *stack = carry_stack(game, command->number);

    if (!stack)
        return REFUSED_NO_ITEM;
    const ItemKind *kind = &game->rules->items[stack->kind];
    const Refusal misaimed = plan_flight(game, command, game->rules->pack.throw_range, 0, plan);

    plan->time = TURN_COST;
    plan->blow = blow_of(game, &game->run.player.actor, BY_THROW, &kind->attack);
    plan->blow.makeup.item = stack->kind;
    plan->harmless = kind->slot != GEAR_WEAPON && !kind->hurts_thrown;
    if (misaimed)
        return misaimed;
    if (plan->cover.as_known && kind->fragile)
        plan_blast(game, &kind->attack, plan);
    if (!world_can_put_down(game))
        return REFUSED_BLOCKED;
    return player_is_safe(game) ? plan_hold_fire(game, plan) : ACCEPTED;
}

static void splash(Game *game, Stack thrown, const Actor *target, Point at)
{
    const Actor *player = &game->run.player.actor;
    const Origin source = {.by = BY_ITEM, .item = thrown.kind};
    Plan plan;

    plan_clear(&plan, at);
    plan.ability = ability_at(game->rules, game->rules->content.item_splash[thrown.kind]);
    plan.row = thrown.marks.enchant;
    plan.source = source;
    plan.cover.centre = player->at;
    cover_tile(game, &plan.cover, at);
    if (target)
        cover_target(game, &plan.cover, target);
    ability_take_steps(game, player, &plan);
    hook_fire(game, ON_SHATTER, &game->rules->items[thrown.kind].powers, source,
              &(Situation){.self = player, .target = target, .point = at, .row = plan.row});
}

/* What is thrown over a barrier comes down short of it. */
static Point resting_place(const Game *game, const Plan *plan)
{
    for (int i = plan->cover.tile_count; i-- > 0;)
        if (!terrain_is(ground_at(game, covered_point(game, &plan->cover, i)), TERRAIN_BLOCKS_STEP))
            return covered_point(game, &plan->cover, i);
    return game->run.player.actor.at;
}

void perform_throw(Game *game, const Command *command, Plan *plan)
{
    Actor *player = &game->run.player.actor;
    Actor *target = plan->cover.target_count ? actor_of(game, covered_actor(game, &plan->cover, 0)) : NULL;
    const Stack held = *carry_stack(game, command->number);
    const Stack thrown = {.kind = item_true_kind(game, held.kind), .count = 1, .marks = held.marks};
    const ItemKind *kind = &game->rules->items[thrown.kind];
    const Point end = plan->cover.end;
    /* A flask breaks on an enemy, or wherever it has something to spill. From the start room, nothing does. */
    const bool breaks = kind->fragile && !player_is_safe(game) &&
                        (target || kind->attack.leaves || kind->powers.hooks[ON_SHATTER].count);

    game->guessed |= game->rules->items[held.kind].look_of != FAMILY_NONE;
    pack_take(&game->run.player.pack, command->number - 1, 1);
    game_tell(game,
              (Event){.type = EVENT_THROW, .item = held.kind, .from = player->at, .at = plan_last_seen(game, plan)});
    if (breaks)
        game_tell(game, (Event){.type = EVENT_SHATTER, .item = held.kind, .at = end, .unseen = !in_sight(game, end)});
    else
        world_put_down(game, thrown, resting_place(game, plan), false);
    if (breaks && (in_sight(game, end) || !is_corrected(game, CORRECTION_UNSEEN_FLASK)))
        item_identify(game, thrown.kind);
    if (target && !plan->harmless)
        strike(game, player, target, &plan->blow);
    if (breaks)
        splash(game, thrown, target, end);
    else if (target && target->hp > 0)
        enemy_provoke(game, target);
    player_makes_noise(game, end, game->rules->noise.shot);
    if (held.count == 1)
        carry_part_with(game, held);
}
