#include "play/view/risk.h"

#include "model/formula.h"
#include "play/ai/moves.h"
#include "play/ai/sides.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"

static Risk trap_risk(const Game *game, const Plan *plan)
{
    if (!plan->moves || map_tile(&game->known, plan->cover.end) != TILE_TRAP)
        return (Risk){0};
    const Amount damage = trap_damage(game->rules, &game->run.player.actor, game->floor.number);

    return (Risk){.by = BY_TRAP, .damage = damage, .deadly = damage >= game->run.player.actor.hp};
}

Risk risk_of_dose(const Game *game, int hazard, Amount hp)
{
    const Actor *player = &game->run.player.actor;
    const int effect = game->rules->hazards[hazard].effect;

    if (!effect || effect_is_warded(game->rules, player, effect))
        return (Risk){0};
    const Amount damage =
        amount_times(effect_tick_damage(game, player, effect, 1, NULL), game->rules->effects[effect].turns);

    return (Risk){.by = BY_HAZARD, .hazard = hazard, .damage = damage, .deadly = damage >= hp};
}

static Risk hazard_risk(const Game *game, const Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    const HazardKind *entered = hazard_at(game, plan->cover.end);
    const bool enters = plan->moves && in_sight(game, plan->cover.end) && entered != hazard_at(game, player->at);
    const int hazard = plan->catches_player ? plan->hazard : enters ? (int)(entered - game->rules->hazards) : 0;

    return risk_of_dose(game, hazard, player->hp - plan->hp_cost);
}

/* A skill or an item may heal, shield or freeze in time, and a blow may kill or stun. */
static bool may_forestall(const Game *game, const Command *command, const Plan *plan, const Actor *enemy)
{
    Amount least = 0;
    Amount most = 0;

    if (!plan->moves && (command->verb == VERB_SKILL || command->verb == VERB_USE))
        return true;
    if (!cover_has_target(game, &plan->cover, enemy))
        return false;
    if (plan->harmless)
        return true;
    damage_range(game, &plan->blow, enemy, &least, &most);
    return most >= enemy->hp;
}

static Risk move_risk(const Game *game, const Command *command, const Plan *plan, const Threat *threat)
{
    const Actor *player = &game->run.player.actor;
    const Actor *enemy = floor_find_enemy(&game->floor, threat->enemy);
    Amount least = 0;
    Amount most = 0;

    if (!enemy || !in_sight(game, enemy->at))
        return (Risk){.by = BY_MOVE};
    const Ability *ability = moves_ability(game->rules, enemy->move);

    if (!ability || moves_turns_left(game, enemy) > 1 || !is_on_side(game, enemy, player, ability->affects))
        return (Risk){0};
    const Blow blow = step_blow(game, enemy, step_at(game->rules, ability->strike), 0, (Origin){.by = BY_MOVE});

    damage_range(game, &blow, player, &least, &most);
    return (Risk){.by = BY_MOVE,
                  .move = enemy->move,
                  .damage = typical_damage(game, &blow, player),
                  .deadly = least >= amount_add(player->hp, effect_amount(game->rules, player, EFFECT_ABSORB)) &&
                            !may_forestall(game, command, plan, enemy)};
}

Risk risk_worse(Risk a, Risk b)
{
    if (!b.by)
        return a;
    if (a.deadly != b.deadly)
        return a.deadly ? a : b;
    return !a.by || (!a.deadly && b.damage > a.damage) ? b : a;
}

static bool may_spill(const Game *game, const Command *command, const Plan *plan)
{
    return (command->verb == VERB_USE && rules_count(game->rules, CATALOG_HAZARDS)) || plan->blow.attack.leaves;
}

static bool has_hidden_target(const Game *game, const Plan *plan)
{
    for (int i = 0; i < plan->cover.target_count; i++)
        if (!in_sight(game, covered_actor(game, &plan->cover, i)->at))
            return true;
    return false;
}

Risk risk_of(const Game *game, const Command *command, const Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    Plan known;

    /* A stunned player has no choice to be warned of. */
    if (!plan->time || (plan_is_lost_to_stun(game, plan) && is_corrected(game, CORRECTION_STUNNED_PREVIEW)))
        return (Risk){0};
    const bool turns_on_the_unseen = game->rules->content.open_ended &&
                                     ((plan->ability && plan->ability->moves_user) || has_hidden_target(game, plan));

    if ((turns_on_the_unseen || may_spill(game, command, plan)) &&
        plan_command(game, command, PLAN_AS_KNOWN, &known) == ACCEPTED)
        plan = &known;
    if (game->rules->content.open_ended)
        return risk_worse(hazard_risk(game, plan), risk_by_rehearsal(game, command, plan));
    const Point end = plan->moves ? plan->cover.end : player->at;
    const bool threats_land = in_sight(game, end) && !has_effect(game->rules, player, EFFECT_FREEZE);
    Risk risk = risk_worse(trap_risk(game, plan), hazard_risk(game, plan));

    if (!threats_land)
        return risk;
    for (int i = 0; i < game->floor.threat_count; i++)
        if (point_equal(game->floor.threats[i].at, end))
            risk = risk_worse(risk, move_risk(game, command, plan, &game->floor.threats[i]));
    return risk;
}
