#include "model/formula.h"
#include "play/plan.h"
#include "play/play.h"
#include "play/turn.h"

#include <stddef.h>
#include <string.h>

#define AS_ROW(verb, plan, perform) [verb] = {plan, perform},
static const struct {
    Planner *plan;
    Performer *perform;
} ROWS[VERB_COUNT] = {HANDLERS(AS_ROW)};

bool verb_is_played(Verb verb)
{
    return ROWS[verb].plan;
}

static bool rules_have(const Rules *rules, Verb verb)
{
    if (verb >= VERB_PICKUP && verb <= VERB_CRAFT)
        return rules->pack.size > 0;
    return verb != VERB_AIM || rules->shots.most_aim > 0;
}

static Refusal make_plan(const Game *game, const Command *command, bool as_known, Preview *preview, Plan *plan)
{
    const Run *run = &game->run;

    memset(plan, 0, offsetof(Plan, targets));
    plan->facing = run->player.facing;
    plan->end = run->player.actor.at;
    plan->as_known = as_known;
    plan->preview = preview;
    if (!verb_is_played(command->verb))
        return ACCEPTED;
    if (!rules_have(game->rules, command->verb))
        return REFUSED_NOT_IN_RULES;
    if (run->mode == MODE_DEAD || run->mode == MODE_WON)
        return REFUSED_GAME_OVER;
    if (run->mode == MODE_CHOOSE && command->verb != VERB_CHOOSE)
        return REFUSED_MUST_CHOOSE;
    return ROWS[command->verb].plan(game, command, plan);
}

Refusal plan_command(const Game *game, const Command *command, Preview *preview, Plan *plan)
{
    return make_plan(game, command, preview != NULL, preview, plan);
}

Refusal plan_as_known(const Game *game, const Command *command, Plan *plan)
{
    return make_plan(game, command, true, NULL, plan);
}

bool plan_is_lost_to_stun(const Game *game, const Plan *plan)
{
    return plan->time && has_effect(game->rules, &game->run.player.actor, EFFECT_STUN);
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

    if (refusal || !verb_is_played(command->verb))
        return refusal;
    if (plan_is_lost_to_stun(game, &plan)) {
        game_tell(game, (Event){.type = EVENT_STUNNED});
        turn_finish(game, VERB_MOVE, TURN_COST);
        return ACCEPTED;
    }
    game->run.player.facing = plan.facing;
    ROWS[command->verb].perform(game, command, &plan);
    if (plan.time)
        turn_finish(game, command->verb, plan.time);
    return ACCEPTED;
}

Refusal game_play(Game *game, const Command *command)
{
    events_clear(&game->events);
    const Refusal refusal = play_step(game, command);

    if (!refusal && verb_is_played(command->verb) && command->verb != VERB_STAY)
        game->run.seq = amount_add(game->run.seq, 1);
    return refusal;
}
