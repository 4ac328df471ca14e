/* The careful policy, with an enemy in sight. */
#include "bot/policy.h"
#include "model/formula.h"

enum {
    STEADY_CHANCE = 65,
    MAX_RETREATS = 12,
    MAX_WAITS = 40,
    AMBUSH_TURNS = 6,
    TOUGH_BLOWS = 3,
    PATIENCE_TURNS = 6000
};

static bool shoot(const View *view, const Sighting *target, Command *command)
{
    const Point at = view->player.actor.at;

    if (!can_shoot(view))
        return false;
    if (has_line_of_fire(view, at, target->at) && target->forecast.shot_chance < STEADY_CHANCE &&
        view->player.aim < view->rules->shots.most_aim && turns_to_strike(view, target) > 1)
        *command = command_of(VERB_AIM);
    else if (has_line_of_fire(view, at, target->at))
        *command = command_toward(VERB_FIRE, direction_toward(at, target->at));
    else if (target == nearest_enemy(view) &&
             gap_to(view, target) <= passive_amount(view->rules, &view->player, SKILL_AUTO_LOCK))
        *command = command_of(VERB_FIRE);
    else
        return false;
    return true;
}

/* A shot costs HP, so it must save more than that in blows not taken. */
static bool is_worth_a_shot(const View *view, const Sighting *target)
{
    const Forecast *forecast = &target->forecast;

    if (can_shoot_us(view, target))
        return forecast->shots <= gap_to(view, target) - 1 + forecast->blows;
    return forecast->blows > 1 &&
           amount_times(forecast->hurts, forecast->shot) >= amount_times(view->shot_cost, forecast->melee);
}

static Command trade_blows(const Bot *bot, const View *view, const Sighting *target)
{
    const Forecast *forecast = &target->forecast;
    Command command;

    if (forecast->shots < forecast->blows && view->shot_cost < forecast->hurts && !view->rules->shots.ammunition &&
        shoot(view, target, &command))
        return command;
    return close_in(bot, view, target);
}

/* One step sideways puts a distant chaser in the line of fire, where it then stays. */
static bool line_up(const View *view, const Sighting *target, Command *command)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(view->player.actor.at, direction, 1);
        if (is_clear(view, next) && distance(next, target->at) > 2 && !rect_contains(view->start_room, next) &&
            has_line_of_fire(view, next, target->at)) {
            *command = command_toward(VERB_MOVE, direction);
            return true;
        }
    }
    return false;
}

static bool back_off(Bot *bot, const View *view, Command *command)
{
    return step_to_safety(bot, view, command) &&
           !rect_contains(view->start_room, point_step(view->player.actor.at, command->direction, 1));
}

/* A lone archer that one shot kills is quicker to line up than to lure. */
static bool has_line_after_step(const View *view, const Odds *odds)
{
    Command unused;

    return odds->shooters == 1 && odds->target->forecast.shots == 1 && line_up(view, odds->target, &unused);
}

static Command engage(Bot *bot, const View *view, const Odds *odds)
{
    const Sighting *target = odds->target;
    const bool tough =
        (target->forecast.blows >= TOUGH_BLOWS || view->rules->enemies[target->kind].shot_range) && can_shoot(view);
    const bool coming = is_hunting(target->mind) && !can_shoot_us(view, target);
    Command command;

    if (gap_to(view, target) == 1)
        return trade_blows(bot, view, target);
    if (is_worth_a_shot(view, target) && shoot(view, target, &command))
        return command;
    if (odds->shooters && gap_to(view, target) > 2 - (odds->shooters > 1) && !has_line_after_step(view, odds) &&
        bot->memory.waits++ < MAX_WAITS && step_into_cover(bot, view, &command)) {
        bot->memory.ambush = AMBUSH_TURNS;
        return command;
    }
    if (tough && target->mind == MIND_IDLE && !view->sight && step_to_firing_post(bot, view, target, &command))
        return command;
    /* Backing off keeps the distance, until a corridor lines the enemy up. */
    if (tough && is_hunting(target->mind) && gap_to(view, target) > 2 &&
        (line_up(view, target, &command) ||
         (coming && !odds->outpaced && !view->rules->hunger.most_food && back_off(bot, view, &command))))
        return command;
    /* Whoever closes the last step takes the first blow. */
    if (coming && !odds->shooters && bot->memory.waits++ < MAX_WAITS)
        return command_of(VERB_WAIT);
    return close_in(bot, view, target);
}

/* A retreat is worth it only if the start room can mend something. */
static bool would_return_stronger(const Bot *bot, const View *view, const Odds *odds)
{
    const bool can_heal =
        hp_percent(view) < 70 && (view->player.gold >= price_of_healing(view->rules) || view->rules->recovery.safe);

    return bot->memory.retreats < MAX_RETREATS && (can_heal || odds->awake > 1 || has_skill_worth_waiting_for(view));
}

static bool avoid_defeat(Bot *bot, const View *view, const Odds *odds, Command *command)
{
    const Amount hp = view->player.actor.hp + effect_amount(view->rules, &view->player.actor, EFFECT_ABSORB);
    const bool last_blow = odds->target->forecast.blows == 1 && gap_to(view, odds->target) == 1 &&
                           odds->next_blows - odds->target->forecast.hurts < hp;
    /* An enemy that is outrun cannot strike, so a fight may go on until the next blows would be too many. */
    const bool cornered = odds->next_blows * (odds->awake > 1 ? 3 : 1) >= hp || (odds->shooters && odds->loss >= hp);

    /* Running from an archer only gives it free shots, so one that is about to fall is finished first. */
    const bool archer_falls = can_shoot_us(view, odds->target) && odds->target->forecast.blows == 1 &&
                              amount_times(odds->next_blows, gap_to(view, odds->target)) < hp;

    if (last_blow || archer_falls || odds->outpaced || (odds->loss < hp && !bot->memory.retreating))
        return false;
    if (odds->awake == 1 && !odds->shooters && odds->adjacent && has_skill_worth_waiting_for(view) &&
        sidestep(view, command))
        return true;
    if (!bot->memory.retreating && !(cornered && would_return_stronger(bot, view, odds)))
        return false;
    bot->memory.retreats += !bot->memory.retreating;
    bot->memory.retreating = true;
    return step_to_safety(bot, view, command) || (odds->adjacent && !odds->shooters && sidestep(view, command));
}

Command fight(Bot *bot, const View *view)
{
    const Odds odds = weigh_odds(view);
    const bool frozen = has_effect(view->rules, &view->player.actor, EFFECT_FREEZE);
    const bool patient = view->turn - bot->memory.arrival < PATIENCE_TURNS;
    Command command;

    if (odds.adjacent)
        bot->memory.waits = 0;
    /* Those that were at the door are left to walk off, so that they can be met one at a time. */
    if (is_safe(view) && (odds.target->mind == MIND_RETURN || is_hunting(odds.target->mind)) &&
        gap_to(view, odds.target) <= view->rules->combat.shot_range && patient)
        return command_of(VERB_WAIT);
    if (is_safe(view) || (!patient && gap_to(view, odds.target) > 1))
        return close_in(bot, view, odds.target);
    if (step_out_of_harm(view, &command) || use_supplies_in_fight(bot, view, &odds, &command) ||
        use_skill_in_fight(view, &odds, &command) || change_weapon(bot, view, odds.target, &command))
        return command;
    if (!frozen && patient && (leap_away(view, &odds, &command) || avoid_defeat(bot, view, &odds, &command)))
        return command;
    return engage(bot, view, &odds);
}
