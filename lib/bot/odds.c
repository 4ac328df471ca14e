/* How a fight would go. */
#include "bot/policy.h"
#include "model/formula.h"
#include "model/pack.h"

bool can_shoot_us(const View *view, const Sighting *enemy)
{
    return gap_to(view, enemy) <= view->rules->enemies[enemy->kind].shot_range;
}

bool can_shoot(const View *view)
{
    return view->shot_cost < view->player.actor.hp && !pack_lacks_ammunition(view->rules, &view->player.pack);
}

int turns_to_strike(const View *view, const Sighting *enemy)
{
    return max_int(0, gap_to(view, enemy) - max_int(1, view->rules->enemies[enemy->kind].shot_range));
}

static int target_rank(const View *view, const Sighting *enemy)
{
    return gap_to(view, enemy) == 1 ? 0 : 1 + turns_to_strike(view, enemy) + (is_hunting(enemy->mind) ? 0 : MAX_SIDE);
}

/* First whatever can be hit now, and of those, the one whose death saves the most for the blows it takes. */
static bool is_better_target(const View *view, const Sighting *enemy, const Sighting *best)
{
    const int rank = target_rank(view, enemy);
    const int best_rank = target_rank(view, best);

    if (rank != best_rank)
        return rank < best_rank;
    return amount_times(enemy->forecast.hurts, best->forecast.blows) >
           amount_times(best->forecast.hurts, enemy->forecast.blows);
}

/* The player's turns until this enemy is dead, with a shot for each step of its way. */
static Amount turns_to_kill(const View *view, const Sighting *enemy, int free_shots)
{
    const Forecast *forecast = &enemy->forecast;
    const Amount shots = can_shoot(view) ? at_most(free_shots, forecast->shots) : 0;
    const Amount blows = can_shoot(view) ? at_most(forecast->blows, forecast->shots) : forecast->blows;

    return max_int(0, gap_to(view, enemy) - 1) +
           divide_up(amount_times(blows, forecast->shots - shots), at_least(1, forecast->shots));
}

Odds weigh_odds(const View *view)
{
    Odds odds = {.target = view->enemies};

    FOR_EACH_FOE (enemy, view)
        if (!is_foe(odds.target) || is_better_target(view, enemy, odds.target))
            odds.target = enemy;
    const bool lined_up = has_line_of_fire(view, view->player.actor.at, odds.target->at);
    Amount clock = turns_to_kill(view, odds.target, (gap_to(view, odds.target) - 1) / (lined_up ? 1 : 2));

    odds.loss = amount_times(threat_of(view, odds.target), at_least(0, clock - 1 - turns_to_strike(view, odds.target)));
    FOR_EACH_FOE (enemy, view) {
        if (!is_hunting(enemy->mind))
            continue;
        odds.awake++;
        odds.adjacent += gap_to(view, enemy) == 1;
        odds.shooters += can_shoot_us(view, enemy);
        if (turns_to_strike(view, enemy) == 0)
            odds.next_blows = amount_add(odds.next_blows, at_least(enemy->forecast.hurts, enemy->forecast.hurts_most));
        odds.outpaced |= enemy->speed > view->speed;
        if (enemy == odds.target)
            continue;
        clock = amount_add(clock, at_most(enemy->forecast.blows, enemy->forecast.shots));
        odds.loss = amount_add(
            odds.loss, amount_times(threat_of(view, enemy), at_least(0, clock - 1 - turns_to_strike(view, enemy))));
    }
    return odds;
}

Amount threat_of(const View *view, const Sighting *enemy)
{
    return amount_scale(enemy->forecast.hurts, (Amount)enemy->forecast.hurt_chance * max_int(1, enemy->speed),
                        (Amount)100 * max_int(1, view->speed));
}
