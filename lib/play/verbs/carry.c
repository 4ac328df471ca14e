/* Picking up, dropping and wearing. */
#include "play/verbs/carry.h"

#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/abilities/hooks.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/world/identify.h"
#include "play/world/world.h"

const Stack *carry_stack(const Game *game, int number)
{
    const Pack *pack = &game->run.player.pack;

    return number >= 1 && number <= pack->stack_count ? &pack->stacks[number - 1] : NULL;
}

void carry_tell_improved(Game *game, const Stack *stack)
{
    game_tell(game, (Event){.type = EVENT_IMPROVE,
                            .item = stack->kind,
                            .affix = stack->marks.affix,
                            .amount = stack->marks.enchant,
                            .charges = stack->marks.charges});
}

static void fuse(Game *game, Stack *held, Stack stack)
{
    held->marks.enchant = (int)at_most(MAX_SKILL_LEVEL - 1, held->marks.enchant + stack.count + stack.marks.enchant);
    carry_tell_improved(game, held);
}

void carry_stow(Game *game, Stack stack)
{
    Pack *pack = &game->run.player.pack;
    const int twin = pack_find_fusing(game->rules, pack, stack.kind);

    if (twin >= 0) {
        fuse(game, &pack->stacks[twin], stack);
        return;
    }
    const int place = pack_add(pack, stack);

    if (game->rules->items[stack.kind].slot == GEAR_AMMO && pack_find_worn(game->rules, pack, GEAR_AMMO) < 0)
        pack->stacks[place].worn = true;
}

void carry_receive(Game *game, Stack given)
{
    Stack stack = given;

    item_assign_look(game, given.kind);
    stack.kind = item_apparent_kind(game, given.kind);
    game_tell(game, (Event){.type = EVENT_RECEIVE, .item = stack.kind, .amount = stack.count});
    stack.count =
        game->rules->items[given.kind].carried ? pack_room_for(game->rules, &game->run.player.pack, stack) : 0;
    given.count -= stack.count;
    if (stack.count)
        carry_stow(game, stack);
    if (given.count)
        world_add_item(game, given, game->run.player.actor.at, false);
}

Stack carry_apparent_stack(const Game *game, const Item *item)
{
    Stack stack = item_stack(item);

    stack.kind = item_apparent_kind(game, item->kind);
    return stack;
}

/* For what is not carried, but acts when stepped on. It has left the floor by now, for its steps may change the list.
 */
static void consume(Game *game, Stack stack)
{
    const ItemKind *kind = &game->rules->items[stack.kind];
    const Actor *player = &game->run.player.actor;
    const Event event = {.type = EVENT_PICKUP, .item = stack.kind, .at = player->at, .amount = stack.count};
    const Amount gold = game->run.player.gold;
    const int told = game->events.count;

    game_tell(game, event);
    reward_gain(game, &kind->gives, stack.count, event);
    if (told < game->events.count)
        game->events.list[told].gold = at_least(0, game->run.player.gold - gold);
    if (script_is_given(&kind->use.script))
        ability_unleash(game, player, ability_at(game->rules, game->rules->content.item_use[stack.kind]), player->at,
                        stack.marks.enchant, (Origin){.by = BY_ITEM, .item = stack.kind});
}

/* Returns how many were taken. If that is not all, the item is left with the rest. */
static Amount stow(Game *game, Item *item, bool asked)
{
    Stack stack = carry_apparent_stack(game, item);
    const GearSlot slot = game->rules->items[stack.kind].slot;
    const bool takes_itself = (!item->passed || item->no_room) && (!slot || slot == GEAR_AMMO);
    const bool wanted = asked || takes_itself;

    stack.count = wanted ? pack_room_for(game->rules, &game->run.player.pack, stack) : 0;
    if (stack.count) {
        game_tell(game, (Event){.type = EVENT_PICKUP, .item = stack.kind, .at = item->at, .amount = stack.count});
        carry_stow(game, stack);
        if (stack.count == item->count)
            return stack.count;
        item->count -= stack.count;
    }
    game_tell(game, (Event){.type = wanted ? EVENT_PACK_FULL : EVENT_FIND,
                            .item = stack.kind,
                            .at = item->at,
                            .amount = item->count,
                            .first_time = !item->passed});
    item->no_room = takes_itself && is_corrected(game, CORRECTION_SUPPLIES_WAIT);
    item->passed = true;
    return stack.count;
}

void carry_take_here(Game *game, bool asked)
{
    Floor *floor = &game->floor;
    const Point here = game->run.player.actor.at;

    world_note_use_of_items(game, here);
    /* What an item's own steps lay down waits for another step. */
    for (int i = 0, left = floor->item_count; left > 0 && i < floor->item_count && game->run.mode == MODE_PLAY;
         i++, left--) {
        Item *item = &floor->items[i];
        if (!point_equal(item->at, here) || !point_equal(here, game->run.player.actor.at))
            continue;
        const Stack stack = item_stack(item);
        const bool carried = game->rules->items[stack.kind].carried;
        const Amount taken = carried ? stow(game, item, asked) : stack.count;

        if (!taken)
            continue;
        if (taken == stack.count)
            floor_remove_item(floor, i--);
        if (!carried)
            consume(game, stack);
        hooks_fire_from(game, ON_PICKUP, &game->run.player.actor, NULL, taken,
                        (Origin){.by = BY_ITEM, .item = item_apparent_kind(game, stack.kind)});
    }
}

Refusal plan_pickup(const Game *game, const Command *command, Plan *plan)
{
    Refusal refusal = REFUSED_NOTHING_HERE;

    (void)command;
    plan->time = TURN_COST;
    for (int i = 0; i < game->floor.item_count; i++) {
        if (!point_equal(game->floor.items[i].at, plan->cover.end))
            continue;
        const Stack stack = carry_apparent_stack(game, &game->floor.items[i]);
        if (!game->rules->items[stack.kind].carried || pack_has_room(game->rules, &game->run.player.pack, stack))
            return ACCEPTED;
        refusal = REFUSED_PACK_FULL;
    }
    return refusal;
}

void perform_pickup(Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    carry_take_here(game, true);
}

/* Only this piece's own hooks: the rest of the gear has not changed. */
static void fire_gear(Game *game, Trigger trigger, Stack stack)
{
    const Situation situation = {.self = &game->run.player.actor, .row = stack.marks.enchant};
    const Origin item = {.by = BY_ITEM, .item = stack.kind};
    const Origin affix = {.by = BY_ITEM, .affix = stack.marks.affix};

    if (game->run.mode == MODE_PLAY)
        hook_fire(game, trigger, &game->rules->items[stack.kind].powers, item, &situation);
    if (game->run.mode == MODE_PLAY)
        hook_fire(game, trigger, &game->rules->affixes[stack.marks.affix].powers, affix, &situation);
}

void carry_part_with(Game *game, Stack stack)
{
    if (stack.worn)
        fire_gear(game, ON_UNEQUIP, stack);
}

Refusal plan_drop(const Game *game, const Command *command, Plan *plan)
{
    plan->time = TURN_COST;
    if (!carry_stack(game, command->number))
        return REFUSED_NO_ITEM;
    return world_can_put_down(game) ? ACCEPTED : REFUSED_BLOCKED;
}

void perform_drop(Game *game, const Command *command, Plan *plan)
{
    const Stack stack = *carry_stack(game, command->number);

    pack_take(&game->run.player.pack, command->number - 1, stack.count);
    game_tell(game, (Event){.type = EVENT_DROP, .item = stack.kind, .amount = stack.count, .at = plan->cover.end});
    world_put_down(game, (Stack){.kind = item_true_kind(game, stack.kind), .count = stack.count, .marks = stack.marks},
                   plan->cover.end, true);
    carry_part_with(game, stack);
}

Refusal plan_equip(const Game *game, const Command *command, Plan *plan)
{
    const Stack *stack = carry_stack(game, command->number);

    plan->time = TURN_COST;
    return !stack ? REFUSED_NO_ITEM : game->rules->items[stack->kind].slot ? ACCEPTED : REFUSED_NOT_GEAR;
}

/* On what is worn already, it takes it off. */
void perform_equip(Game *game, const Command *command, Plan *plan)
{
    Pack *pack = &game->run.player.pack;
    Stack *stack = &pack->stacks[command->number - 1];
    const int worn = pack_find_worn(game->rules, pack, game->rules->items[stack->kind].slot);
    const Stack old = worn >= 0 ? pack->stacks[worn] : (Stack){0};

    (void)plan;
    if (worn >= 0)
        pack->stacks[worn].worn = false;
    stack->worn = worn != command->number - 1;
    game_tell(game, (Event){.type = stack->worn ? EVENT_EQUIP : EVENT_UNEQUIP, .item = stack->kind});
    /* A hook may change the pack. */
    const Stack chosen = *stack;

    carry_part_with(game, old);
    if (chosen.worn)
        fire_gear(game, ON_EQUIP, chosen);
}
