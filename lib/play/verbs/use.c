/* Using an item. */
#include "play/verbs/use.h"

#include "model/gain.h"
#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/abilities/hooks.h"
#include "play/verbs/carry.h"
#include "play/verbs/missile.h"
#include "play/world/identify.h"

/* True for an item that could only mend what is whole, or spill in the start room. */
static bool would_be_wasted(const Game *game, const ItemKind *kind)
{
    const Player *player = &game->run.player;

    for (int i = 0; i < kind->cures.count; i++)
        if (effect_of_kind(&player->actor, kind->cures.list[i]) >= 0)
            return false;
    if (kind->look_of || kind->effect || kind->magic || (kind->attack.leaves && !player_is_safe(game)) ||
        script_is_given(&kind->use.script))
        return false;
    return gain_would_be_wasted(game->rules, player, &kind->gives);
}

static Refusal plan_use_of(const Game *game, const Command *command, int kind, Plan *plan)
{
    plan->ability = ability_at(game->rules, game->rules->content.item_use[kind]);
    plan->row = carry_stack(game, command->number)->marks.enchant;
    plan->source = (Origin){.by = BY_ITEM, .item = kind};
    return ability_plan_command(game, command, plan);
}

/* Only what the player knows may decide a refusal. */
Refusal use_check_stack(const Game *game, const Stack *stack)
{
    const ItemKind *kind = &game->rules->items[stack->kind];

    if (!item_is_usable(kind))
        return REFUSED_NOT_USABLE;
    if (stack->marks.empty)
        return REFUSED_NO_CHARGES;
    if (would_be_wasted(game, kind))
        return gain_only_heals(&kind->gives) && !kind->cures.count ? REFUSED_FULL_HP : REFUSED_NO_USE;
    return ACCEPTED;
}

Refusal plan_use(const Game *game, const Command *command, Plan *plan)
{
    const Stack *stack = carry_stack(game, command->number);

    plan->time = TURN_COST;
    if (!stack)
        return REFUSED_NO_ITEM;
    const Refusal useless = use_check_stack(game, stack);

    if (useless)
        return useless;
    const Refusal refusal = plan_use_of(game, command, stack->kind, plan);

    if (plan->cover.as_known)
        plan_blast(game, &game->rules->items[stack->kind].attack, plan);
    return refusal;
}

/* An unknown item could not be aimed, so it finds its own aim, and works on the weapon in hand. False if it cannot
 * work. */
static bool plan_unknown_item(const Game *game, const Command *command, int kind, Plan *plan)
{
    Command own = command_with(VERB_USE, command->number, NO_DIRECTION);
    const Ability *ability = ability_at(game->rules, game->rules->content.item_use[kind]);

    plan_clear(plan, game->run.player.actor.at);
    if (ability && ability->aim == AIM_ITEM)
        own.on = pack_find_worn(game->rules, &game->run.player.pack, GEAR_WEAPON) + 1;
    const bool works = ability && plan_use_of(game, &own, kind, plan) == ACCEPTED;

    plan->time = TURN_COST;
    return works;
}

static void spend(Game *game, int place, Plan *plan)
{
    Pack *pack = &game->run.player.pack;
    Stack *stack = &pack->stacks[place];

    if (stack->marks.charges) {
        stack->marks.empty = --stack->marks.charges == 0;
    } else if (!game->rules->items[stack->kind].reusable) {
        plan->item_place -= stack->count == 1 && plan->item_place > place;
        pack_take(pack, place, 1);
    }
}

void perform_use(Game *game, const Command *command, Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    const int apparent = carry_stack(game, command->number)->kind;
    const int item = item_true_kind(game, apparent);
    const bool works = item == apparent || plan_unknown_item(game, command, item, plan);

    game->guessed |= game->rules->items[apparent].look_of != FAMILY_NONE;
    spend(game, command->number - 1, plan);
    game_tell(game, (Event){.type = EVENT_USE, .item = apparent});
    item_identify(game, item);
    if (works)
        ability_perform(game, player, plan);
    hooks_fire_from(game, ON_USE, player, NULL, 0, (Origin){.by = BY_ITEM, .item = item});
}
