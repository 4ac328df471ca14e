#include "model/formula.h"
#include "play/abilities/cast.h"
#include "play/combat/traits.h"
#include "play/plan.h"
#include "play/play.h"
#include "play/turn.h"
#include "play/world/world.h"

#define AS_ROW(verb, plan, perform) [verb] = {plan, perform},

enum { LONGEST_SLEEP = 1000 };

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
    switch (verb) {
    case VERB_PICKUP:
    case VERB_DROP:
    case VERB_USE:
    case VERB_EQUIP:
    case VERB_THROW:
    case VERB_CRAFT:
        return rules->pack.size > 0;
    case VERB_AIM:
        return rules->shots.most_aim > 0;
    default:
        return true;
    }
}

Refusal plan_command(const Game *game, const Command *command, PlanMode mode, Plan *plan)
{
    const Run *run = &game->run;

    plan_clear(plan, run->player.actor.at);
    plan->facing = run->player.facing;
    plan->cover.as_known = mode != PLAN_TRUE;
    plan->cover.lists_all = mode == PLAN_PREVIEW;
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

bool plan_is_lost_to_stun(const Game *game, const Plan *plan)
{
    const Actor *player = &game->run.player.actor;

    return plan->time && (has_effect(game->rules, player, EFFECT_STUN) || has_flag(game, player, FLAG_ASLEEP));
}

Refusal game_check(const Game *game, const Command *command)
{
    Plan plan;

    return plan_command(game, command, PLAN_TRUE, &plan);
}

void plan_perform(Game *game, const Command *command, Plan *plan)
{
    game->run.player.facing = plan->facing;
    chain_begin(game, plan->time ? game->run.player.actor.id : ABSENT);
    ROWS[command->verb].perform(game, command, plan);
}

static void sleep_on(Game *game)
{
    const Command wait = command_of(VERB_WAIT);

    for (int turn = 0;
         turn < LONGEST_SLEEP && game->run.mode == MODE_PLAY && has_flag(game, &game->run.player.actor, FLAG_ASLEEP);
         turn++) {
        chain_begin(game, ABSENT);
        perform_wait(game, &wait, NULL);
        turn_finish(game, VERB_WAIT, TURN_COST);
    }
}

static void finish_free_action(Game *game)
{
    turn_tidy(game);
    if (is_corrected(game, CORRECTION_FRESH_SIGHT))
        world_fit_sight(game);
}

Refusal play_step(Game *game, const Command *command)
{
    Plan plan;
    const Refusal refusal = plan_command(game, command, PLAN_TRUE, &plan);

    if (refusal || !verb_is_played(command->verb))
        return refusal;
    if (plan_is_lost_to_stun(game, &plan)) {
        game_tell(game, (Event){.type = EVENT_STUNNED});
        turn_finish(game, VERB_MOVE, TURN_COST);
    } else {
        plan_perform(game, command, &plan);
        if (plan.time)
            turn_finish(game, command->verb, plan.time);
        else
            finish_free_action(game);
    }
    sleep_on(game);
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
