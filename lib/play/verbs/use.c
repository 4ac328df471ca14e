/* Using an item, and throwing one. */
#include "model/gain.h"
#include "model/pack.h"
#include "play/ai/enemy.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/verbs/carry.h"
#include "play/verbs/walk.h"
#include "play/world/hazards.h"
#include "play/world/identify.h"
#include "play/world/world.h"

enum { TELEPORT_TRIES = 500 };

/* True for an item that could only mend what is whole, or spill in the start room. */
static bool would_be_wasted(const Game *game, const ItemKind *kind)
{
    const Player *player = &game->run.player;

    for (int i = 0; i < kind->cures.count; i++)
        if (effect_of_kind(&player->actor, kind->cures.list[i]) >= 0)
            return false;
    if (kind->look_of || kind->effect || kind->magic || (kind->attack.leaves && !player_is_safe(game)))
        return false;
    return gain_would_be_wasted(game->rules, player, &kind->gives);
}

/* Only what the player knows may decide a refusal. */
Refusal plan_use(const Game *game, const Command *command, Plan *plan)
{
    const Stack *stack = carry_stack(game, command->number);
    plan->time = TURN_COST;
    if (!stack)
        return REFUSED_NO_ITEM;
    const ItemKind *kind = &game->rules->items[stack->kind];

    if (!item_is_usable(kind))
        return REFUSED_NOT_USABLE;
    if (plan->as_known)
        plan_blast(game, &kind->attack, plan);
    if (!would_be_wasted(game, kind))
        return ACCEPTED;
    return gain_only_heals(&kind->gives) && !kind->cures.count ? REFUSED_FULL_HP : REFUSED_NO_USE;
}

static void teleport(Game *game)
{
    const Map *map = &game->floor.map;

    for (int attempt = 0; attempt < TELEPORT_TRIES; attempt++) {
        const Point point = point_of(map->size, random_below(&game->run.combat, (int)size_cells(map->size)));
        if (map_tile(map, point) == TILE_GROUND && world_is_free(game, point) && !in_sight(game, point)) {
            walk_onto(game, point);
            return;
        }
    }
}

static void work_magic(Game *game, Magic magic)
{
    const Pack *pack = &game->run.player.pack;

    if (magic == MAGIC_TELEPORT)
        teleport(game);
    if (magic == MAGIC_MAP)
        world_chart(game, (Rect){0, 0, game->known.size.width, game->known.size.height});
    for (int i = 0; magic == MAGIC_IDENTIFY && i < pack->stack_count; i++)
        item_identify(game, item_true_kind(game, pack->stacks[i].kind));
}

/* What drinking it does to the player, a splash of it does to an enemy. */
static void apply(Game *game, Actor *actor, int item)
{
    const ItemKind *kind = &game->rules->items[item];

    if (is_player(actor))
        reward_gain(game, &kind->gives, 1, (Event){.item = item});
    else
        actor_heal(actor, amount_add(percent_of(actor->max_hp, kind->gives.heal_percent), kind->gives.heal));
    for (int i = 0; i < kind->cures.count; i++)
        effect_treat(game, actor, kind->cures.list[i], kind->cure_turns);
    if (!kind->effect)
        return;
    effect_dose(game, actor, kind->effect);
    if (is_player(actor) && effect_of_kind(actor, kind->effect) >= 0)
        actor->effects[effect_of_kind(actor, kind->effect)].fresh = true;
}

void perform_use(Game *game, const Command *command, const Plan *plan)
{
    const int apparent = carry_stack(game, command->number)->kind;
    const int item = item_true_kind(game, apparent);
    const ItemKind *kind = &game->rules->items[item];

    pack_take(&game->run.player.pack, command->number - 1, 1);
    game_tell(game, (Event){.type = EVENT_USE, .item = apparent});
    item_identify(game, item);
    apply(game, &game->run.player.actor, item);
    if (!player_is_safe(game))
        hazards_spread(game, kind->attack.leaves, plan->end, kind->attack.blast);
    work_magic(game, kind->magic);
}

Refusal plan_throw(const Game *game, const Command *command, Plan *plan)
{
    const Stack *stack = carry_stack(game, command->number);

    if (!stack)
        return REFUSED_NO_ITEM;
    const ItemKind *kind = &game->rules->items[stack->kind];

    plan->time = TURN_COST;
    plan->facing = command->direction;
    plan->blow = thrown_blow(game, &kind->attack);
    plan->harmless = kind->slot != GEAR_WEAPON && !kind->hurts_thrown;
    plan_flight(game, game->rules->pack.throw_range, 0, plan);
    if (plan->as_known && kind->fragile)
        plan_blast(game, &kind->attack, plan);
    if (game->floor.item_count == MAX_ITEMS)
        return REFUSED_BLOCKED;
    return player_is_safe(game) ? plan_hold_fire(game, plan) : ACCEPTED;
}

void perform_throw(Game *game, const Command *command, const Plan *plan)
{
    Actor *player = &game->run.player.actor;
    Actor *target = plan->target_count ? &game->floor.enemies[plan->targets[0]] : NULL;
    const int apparent = carry_stack(game, command->number)->kind;
    const int item = item_true_kind(game, apparent);
    const ItemKind *kind = &game->rules->items[item];

    pack_take(&game->run.player.pack, command->number - 1, 1);
    game_tell(game,
              (Event){.type = EVENT_THROW, .item = apparent, .from = player->at, .at = plan_last_seen(game, plan)});
    /* A flask breaks on an enemy, or wherever it has something to spill. From the start room, nothing does. */
    const bool breaks = kind->fragile && !player_is_safe(game) && (target || kind->attack.leaves);

    if (breaks) {
        game_tell(
            game,
            (Event){.type = EVENT_SHATTER, .item = apparent, .at = plan->end, .unseen = !in_sight(game, plan->end)});
        if (in_sight(game, plan->end) || !is_corrected(game, CORRECTION_UNSEEN_FLASK))
            item_identify(game, item);
    } else {
        world_add_item(game, item, plan->end, 1, false);
    }
    if (target && !plan->harmless)
        strike(game, player, target, &plan->blow);
    if (target && target->hp > 0 && breaks)
        apply(game, target, item);
    if (target && target->hp > 0)
        enemy_provoke(game, target);
    if (breaks)
        hazards_spread(game, kind->attack.leaves, plan->end, kind->attack.blast);
}
