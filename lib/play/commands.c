#include "model/formula.h"
#include "play/plan.h"
#include "play/play.h"
#include "play/turn.h"

#include <stddef.h>
#include <string.h>

/* A verb without a row asks only for a reply. */
static const struct {
    Planner *plan;
    Performer *perform;
} HANDLERS[VERB_COUNT] = {
    [VERB_MOVE] = {plan_move, perform_move},       [VERB_WAIT] = {plan_wait, perform_wait},
    [VERB_FIRE] = {plan_fire, perform_fire},       [VERB_SKILL] = {plan_skill, perform_skill},
    [VERB_BUY] = {plan_buy, perform_buy},          [VERB_DESCEND] = {plan_descend, perform_stairs},
    [VERB_STAY] = {plan_stay, perform_stay},       [VERB_LEAVE] = {plan_leave, perform_stairs},
    [VERB_CHOOSE] = {plan_choose, perform_choose}, [VERB_EXPLORE] = {plan_explore, perform_explore},
    [VERB_TRAVEL] = {plan_travel, perform_travel}, [VERB_REST] = {plan_rest, perform_rest},
    [VERB_PICKUP] = {plan_pickup, perform_pickup}, [VERB_DROP] = {plan_drop, perform_drop},
    [VERB_USE] = {plan_use, perform_use},          [VERB_EQUIP] = {plan_equip, perform_equip},
    [VERB_THROW] = {plan_throw, perform_throw},    [VERB_CRAFT] = {plan_craft, perform_craft},
    [VERB_AIM] = {plan_aim, perform_aim},
};

static bool rules_have(const Rules *rules, Verb verb)
{
    if (verb >= VERB_PICKUP && verb <= VERB_CRAFT)
        return rules->pack.size > 0;
    return verb != VERB_AIM || rules->shots.most_aim > 0;
}

Refusal plan_command(const Game *game, const Command *command, Preview *preview, Plan *plan)
{
    const Run *run = &game->run;

    memset(plan, 0, offsetof(Plan, targets));
    plan->facing = run->player.facing;
    plan->end = run->player.actor.at;
    plan->preview = preview;
    if (!HANDLERS[command->verb].plan)
        return ACCEPTED;
    if (!rules_have(game->rules, command->verb))
        return REFUSED_NOT_IN_RULES;
    if (run->mode == MODE_DEAD || run->mode == MODE_WON)
        return REFUSED_GAME_OVER;
    if (run->mode == MODE_CHOOSE && command->verb != VERB_CHOOSE)
        return REFUSED_MUST_CHOOSE;
    return HANDLERS[command->verb].plan(game, command, plan);
}

Refusal game_check(const Game *game, const Command *command)
{
    Plan plan;

    return plan_command(game, command, NULL, &plan);
}

Refusal play_step(Game *game, const Command *command)
{
    Plan plan;
    const Refusal refusal = plan_command(game, command, NULL, &plan);

    if (refusal || !HANDLERS[command->verb].perform)
        return refusal;
    if (plan.time && has_effect(game->rules, &game->run.player.actor, EFFECT_STUN)) {
        game_tell(game, (Event){.type = EVENT_STUNNED});
        turn_finish(game, VERB_MOVE, TURN_COST);
        return ACCEPTED;
    }
    game->run.player.facing = plan.facing;
    HANDLERS[command->verb].perform(game, command, &plan);
    if (plan.time)
        turn_finish(game, command->verb, plan.time);
    return ACCEPTED;
}

Refusal game_play(Game *game, const Command *command)
{
    game->events.count = 0;
    const Refusal refusal = play_step(game, command);

    if (!refusal && HANDLERS[command->verb].perform && command->verb != VERB_STAY)
        game->run.seq = amount_add(game->run.seq, 1);
    return refusal;
}
