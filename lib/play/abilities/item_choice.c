/* Abilities that are used on an item. */
#include "model/gain.h"
#include "play/abilities/ability.h"
#include "play/verbs/carry.h"

/* Its level raises these, and the figures of its hooks and abilities. */
static bool gains_by_level(const ItemKind *kind, const Stack *stack)
{
    static const Modifiers NO_MODIFIERS = {0};
    static const Powers NO_POWERS = {0};

    return memcmp(&kind->per_enchant, &NO_MODIFIERS, sizeof NO_MODIFIERS) != 0 ||
           memcmp(&kind->powers, &NO_POWERS, sizeof NO_POWERS) != 0 || script_is_given(&kind->use.script) ||
           script_is_given(&kind->melee.script) || kind->melee.script.area.count || stack->marks.affix;
}

static bool step_would_improve(const Rules *rules, const Step *step, const Stack *stack)
{
    const ItemKind *kind = &rules->items[stack->kind];

    if (!step_needs_choice_of_item(step))
        return false;
    if (step->kind == STEP_ENCHANT && step->count[0] < 0)
        return stack->marks.enchant > 0;
    if (step->kind == STEP_ENCHANT)
        return item_can_be_improved(kind) && gains_by_level(kind, stack) && stack->marks.enchant < MAX_SKILL_LEVEL - 1;
    if (step->kind == STEP_AFFIX)
        return kind->slot && rules->affixes[step->entry].slots & bit((int)kind->slot) &&
               stack->marks.affix != step->entry;
    return step->kind == STEP_RECHARGE && kind->charges.most;
}

static bool would_be_improved(const Rules *rules, Slice steps, const Stack *stack)
{
    FOR_EACH_IN (place, steps)
        if (step_would_improve(rules, step_at(rules, place), stack) ||
            would_be_improved(rules, step_at(rules, place)->steps, stack))
            return true;
    return false;
}

Refusal ability_plan_command(const Game *game, const Command *command, Plan *plan)
{
    const Stack *chosen = carry_stack(game, command->on);
    const Refusal refusal = ability_plan(game, &game->run.player.actor, aim_of(command), plan);

    if (plan->ability->aim != AIM_ITEM)
        return command->on ? REFUSED_NO_AIM : refusal;
    if (!chosen || (command->verb == VERB_USE && command->on == command->number) ||
        !would_be_improved(game->rules, plan->ability->steps, chosen))
        return REFUSED_WRONG_ITEM;
    plan->item_place = command->on - 1;
    return refusal;
}
