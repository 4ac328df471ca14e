/* Crafting. */
#include "model/gain.h"
#include "model/pack.h"
#include "play/plan.h"
#include "play/progress/reward.h"
#include "play/verbs/carry.h"

Refusal plan_craft(const Game *game, const Command *command, Plan *plan)
{
    plan->time = TURN_COST;
    if (!command->number)
        return REFUSED_NO_RECIPE;
    const Recipe *recipe = &game->rules->recipes[command->number];

    if (!recipe->makes && gain_would_be_wasted(game->rules, &game->run.player, &recipe->gives) &&
        is_corrected(game, CORRECTION_USELESS_WARES))
        return REFUSED_NO_USE;
    return pack_check_recipe(game->rules, &game->run.player.pack, recipe);
}

void perform_craft(Game *game, const Command *command, Plan *plan)
{
    const Recipe *recipe = &game->rules->recipes[command->number];

    (void)plan;
    pack_take_needs(game->rules, &game->run.player.pack, recipe);
    game_tell(game, (Event){.type = EVENT_CRAFT, .entry = command->number});
    if (recipe->makes)
        carry_stow(game, stack_of(game->rules, recipe->makes, recipe->count));
    reward_gain(game, &recipe->gives, 1, (Event){0});
}
