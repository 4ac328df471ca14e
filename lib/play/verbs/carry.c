/* Picking up, dropping and wearing. */
#include "play/verbs/carry.h"

#include "model/pack.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/world/identify.h"
#include "play/world/world.h"

const Stack *carry_stack(const Game *game, int number)
{
    const Pack *pack = &game->run.player.pack;

    return number >= 1 && number <= pack->stack_count ? &pack->stacks[number - 1] : NULL;
}

void carry_stow(Game *game, int kind, Amount count)
{
    Pack *pack = &game->run.player.pack;
    const int place = pack_add(pack, kind, count);

    if (game->rules->items[kind].slot == GEAR_AMMO && pack_find_worn(game->rules, pack, GEAR_AMMO) < 0)
        pack->stacks[place].worn = true;
}

/* True if the item leaves the floor. */
static bool take(Game *game, Item *item, bool asked)
{
    const int kind = item_apparent_kind(game, item->kind);
    const ItemKind *entry = &game->rules->items[kind];
    const Event event = {.type = EVENT_PICKUP, .item = kind, .at = item->at, .amount = item->count};
    const bool takes_itself = (!item->passed || item->no_room) && (!entry->slot || entry->slot == GEAR_AMMO);
    const bool wanted = asked || takes_itself;

    if (!entry->carried) {
        const Amount gold = game->run.player.gold;
        const int told = game->events.count;

        game_tell(game, event);
        reward_gain(game, &entry->gives, item->count, event);
        if (told < game->events.count)
            game->events.list[told].extra = game->run.player.gold - gold;
        return true;
    }
    if (wanted && pack_has_room(game->rules, &game->run.player.pack, kind)) {
        game_tell(game, event);
        carry_stow(game, kind, item->count);
        return true;
    }
    game_tell(game, (Event){.type = wanted ? EVENT_PACK_FULL : EVENT_FIND,
                            .item = kind,
                            .at = item->at,
                            .amount = item->count,
                            .extra = !item->passed});
    item->no_room = takes_itself && is_corrected(game, CORRECTION_SUPPLIES_WAIT);
    item->passed = true;
    return false;
}

void carry_take_here(Game *game, bool asked)
{
    Floor *floor = &game->floor;

    for (int i = 0; i < floor->item_count; i++)
        if (point_equal(floor->items[i].at, game->run.player.actor.at) && take(game, &floor->items[i], asked))
            floor_remove_item(floor, i--);
}

Refusal plan_pickup(const Game *game, const Command *command, Plan *plan)
{
    Refusal refusal = REFUSED_NOTHING_HERE;

    (void)command;
    plan->time = TURN_COST;
    for (int i = 0; i < game->floor.item_count; i++) {
        const int kind = item_apparent_kind(game, game->floor.items[i].kind);
        if (!point_equal(game->floor.items[i].at, plan->end))
            continue;
        if (!game->rules->items[kind].carried || pack_has_room(game->rules, &game->run.player.pack, kind))
            return ACCEPTED;
        refusal = REFUSED_PACK_FULL;
    }
    return refusal;
}

void perform_pickup(Game *game, const Command *command, const Plan *plan)
{
    (void)command;
    (void)plan;
    carry_take_here(game, true);
}

Refusal plan_drop(const Game *game, const Command *command, Plan *plan)
{
    plan->time = TURN_COST;
    if (!carry_stack(game, command->number))
        return REFUSED_NO_ITEM;
    return game->floor.item_count < MAX_ITEMS ? ACCEPTED : REFUSED_BLOCKED;
}

void perform_drop(Game *game, const Command *command, const Plan *plan)
{
    const Stack stack = *carry_stack(game, command->number);

    pack_take(&game->run.player.pack, command->number - 1, stack.count);
    game_tell(game, (Event){.type = EVENT_DROP, .item = stack.kind, .amount = stack.count, .at = plan->end});
    world_add_item(game, item_true_kind(game, stack.kind), plan->end, stack.count, true);
}

Refusal plan_equip(const Game *game, const Command *command, Plan *plan)
{
    const Stack *stack = carry_stack(game, command->number);

    plan->time = TURN_COST;
    return !stack ? REFUSED_NO_ITEM : game->rules->items[stack->kind].slot ? ACCEPTED : REFUSED_NOT_GEAR;
}

/* On what is worn already, it takes it off. */
void perform_equip(Game *game, const Command *command, const Plan *plan)
{
    Pack *pack = &game->run.player.pack;
    Stack *stack = &pack->stacks[command->number - 1];
    const int worn = pack_find_worn(game->rules, pack, game->rules->items[stack->kind].slot);

    (void)plan;
    if (worn >= 0)
        pack->stacks[worn].worn = false;
    stack->worn = worn != command->number - 1;
    game_tell(game, (Event){.type = stack->worn ? EVENT_EQUIP : EVENT_UNEQUIP, .item = stack->kind});
}
