/* When the habit policy drinks, and when it runs. */
#include "bot/habit/habits.h"
#include "model/formula.h"

enum {
    BAD_LUCK_PERCENT = 70,
    LOSS_TO_RUN_PERCENT = 130,
    HARM_TO_RUN_PERCENT = 130,
    SURE_CHANCE = 95,
    MENDING_PERCENT = 50,
    LOSS_TO_HEAL_PERCENT = 150
};

bool is_marked_by(const View *view, const Sighting *enemy)
{
    for (const Threat *threat = view->threats; threat < view->threats + view->threat_count; threat++)
        if (threat->enemy == enemy->id && point_equal(threat->at, view->player.actor.at))
            return true;
    return false;
}

/* An announced move is taken to be as much harder than a plain blow as its strike says, or else twice as hard. */
static Amount announced_harm(const View *view, const Sighting *enemy)
{
    const Ability *move = ability_at(view->rules, view->rules->content.move[enemy->move]);
    const Step *strike = move && move->strike != ABSENT ? step_at(view->rules, move->strike) : NULL;

    return percent_of(enemy->forecast.hurts,
                      strike ? percent_of(strike->count[0], strike->attack.percent) * 3 / 2 : 200);
}

Amount next_harm(const View *view)
{
    const Amount time = max_int(TURN_COST, weapon_in_hand(view)->attack.time);
    Amount usual = 0;
    Amount surprise = 0;

    FOR_EACH_FOE (enemy, view) {
        const Amount actions =
            divide_up(time * max_int(1, enemy->speed) - 1, (Amount)TURN_COST * max_int(1, view->speed));
        const Amount blows = is_hunting(enemy->mind) ? at_least(0, actions - turns_to_strike(view, enemy)) : 0;

        usual = amount_add(usual, amount_times(enemy->forecast.hurts, blows));
        if (is_marked_by(view, enemy))
            usual = amount_add(usual, announced_harm(view, enemy));
        if (blows)
            surprise = at_least(surprise, enemy->forecast.hurts_most - enemy->forecast.hurts);
    }
    return amount_add(usual, percent_of(surprise, BAD_LUCK_PERCENT));
}

/* A foe that is no faster cannot strike one who runs, so the time to go is when the next blows might be the last. */
static bool should_run(const Choice *choice, Amount hp)
{
    const View *view = choice->view;
    const Odds *odds = &choice->odds;
    const bool mends = view->rules->recovery.safe || view->rules->recovery.resting ||
                       view->player.gold >= price_of_healing(view->rules);

    if (!mends || hp_percent(view) > 75 || !odds->awake)
        return false;
    if (choice->bot->memory.retreating)
        return true;
    return percent_of(odds->loss, LOSS_TO_RUN_PERCENT) >= hp &&
           (odds->awake > 1 || odds->shooters || !odds->adjacent ||
            hp <= percent_of(next_harm(view), HARM_TO_RUN_PERCENT));
}

/* In a fight that blows would lose, it circles a foe that is no faster until a skill is ready again. */
static bool kite(Choice *choice, Amount hp)
{
    const Odds *odds = &choice->odds;
    Command command;

    return odds->loss >= hp && odds->awake == 1 && odds->adjacent && !odds->shooters && !odds->outpaced &&
           !choice->view->rules->hunger.most_food && choice->bot->without != WITHOUT_SKILLS &&
           has_skill_worth_waiting_for(choice->view) && sidestep(choice->view, &command) && propose(choice, command);
}

bool keep_alive(Choice *choice)
{
    const View *view = choice->view;
    const Sighting *target = choice->odds.target;
    const Amount hp = amount_add(view->player.actor.hp, effect_amount(view->rules, &view->player.actor, EFFECT_ABSORB));
    const bool sure_kill =
        choice->odds.awake == 1 && gap_to(view, target) == 1 && target->forecast.melee_chance >= SURE_CHANCE &&
        target->hp <= (target->forecast.melee_least ? target->forecast.melee / 2 : target->forecast.melee);
    const bool mends_if_left =
        view->rules->enemies[target->kind].retreat_heal_percent >= MENDING_PERCENT && !choice->bot->memory.retreating;
    const bool in_peril = hp <= next_harm(view);

    if (sure_kill || has_effect(view->rules, &view->player.actor, EFFECT_FREEZE))
        return false;
    if (percent_of(choice->odds.loss, LOSS_TO_HEAL_PERCENT) >= hp && choice->odds.next_blows && heal_early(choice))
        return true;
    if (in_peril &&
        (choice->odds.outpaced || mends_if_left || choice->odds.shooters || is_harmful(view, view->player.actor.at)) &&
        save_own_life(choice))
        return true;
    if (kite(choice, hp))
        return true;
    if (((should_run(choice, hp) && !mends_if_left) ||
         (in_peril && (view->rules->recovery.safe || mends_if_left) && hp_percent(view) < 50)) &&
        run_for_safety(choice))
        return true;
    return in_peril && save_own_life(choice);
}
