#include "play/view/risk.h"

#include "model/formula.h"
#include "play/abilities/hooks.h"
#include "play/ai/moves.h"
#include "play/ai/sides.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/verbs/route.h"
#include "play/view/rehearsal.h"

static Risk trap_risk(const Game *game, const Plan *plan)
{
    if (!plan->moves || map_tile(&game->known, plan->cover.end) != TILE_TRAP || game->rules->content.open_ended)
        return (Risk){0};
    const Amount damage = trap_damage(game->rules, &game->run.player.actor, game->floor.number);

    return (Risk){.by = BY_TRAP, .damage = damage, .deadly = damage >= game->run.player.actor.hp};
}

/* The damage is that of one dose, run to its end. */
static Risk hazard_risk(const Game *game, const Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    const HazardKind *entered = hazard_at(game, plan->cover.end);
    const bool enters = plan->moves && in_sight(game, plan->cover.end) && entered != hazard_at(game, player->at);
    const int hazard = plan->catches_player ? plan->hazard : enters ? (int)(entered - game->rules->hazards) : 0;
    const int effect = game->rules->hazards[hazard].effect;

    if (!effect || effect_is_warded(game->rules, player, effect))
        return (Risk){0};
    const Amount damage =
        amount_times(effect_tick_damage(game, player, effect, 1, NULL), game->rules->effects[effect].turns);

    return (Risk){.by = BY_HAZARD, .hazard = hazard, .damage = damage, .deadly = damage >= player->hp - plan->hp_cost};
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
    if (plan->harmless || game->rules->content.open_ended)
        return true;
    damage_range(game, &plan->blow, enemy, &least, &most);
    return most >= enemy->hp;
}

static Risk rehearsed_move_risk(const Game *game, const Command *command, const Plan *plan, const Actor *enemy,
                                Point stand)
{
    const Game *copy = rehearse_move(game, enemy, stand);

    return (Risk){.by = BY_MOVE,
                  .move = enemy->move,
                  .damage = rehearsal_damage(copy),
                  .deadly = copy->run.mode == MODE_DEAD && !may_forestall(game, command, plan, enemy)};
}

/* With steps of the rules' own, only trying an action tells what it does to the player. */
static Risk rehearsed_risk(const Game *game, const Command *command, const Plan *plan)
{
    const Terrain *ground = terrain_at(game->rules, &game->known, plan->cover.end);
    const bool plain_step = command->verb == VERB_MOVE && plan->moves && !ground->powers.hooks[ON_STEP].count &&
                            !hazard_at(game, plan->cover.end)->powers.hooks[ON_STEP].count;
    const bool idle_missile = (command->verb == VERB_FIRE || command->verb == VERB_THROW) &&
                              !plan->cover.target_count && !trigger_in_use(game, ON_SHATTER);
    const bool acts =
        command->verb == VERB_MOVE || command->verb == VERB_FIRE || command->verb == VERB_THROW || plan->ability;
    const Game *copy = acts && !plain_step && !idle_missile ? rehearse_command(game, command) : NULL;
    const bool falls = copy && copy->run.mode == MODE_BETWEEN_FLOORS;
    const bool perilous = command->verb == VERB_MOVE && plan->moves && route_is_trap(game, plan->cover.end);

    if (!perilous && (!copy || (!rehearsal_damage(copy) && copy->run.mode != MODE_DEAD && !falls)))
        return (Risk){0};
    const bool by_ground = plan->moves && ground->powers.hooks[ON_STEP].count;

    return (Risk){.by = by_ground || perilous
                            ? (map_tile(&game->known, plan->cover.end) == TILE_TRAP ? BY_TRAP : BY_TERRAIN)
                            : BY_OWN_ACT,
                  .tile = by_ground || perilous ? ground->entry : 0,
                  .damage = copy ? rehearsal_damage(copy) : 0,
                  .deadly = copy && copy->run.mode == MODE_DEAD};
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
    if (!ability->lowered)
        return rehearsed_move_risk(game, command, plan, enemy, threat->at);
    const Blow blow = step_blow(game, enemy, step_at(game->rules, ability->strike), 0, (Source){.by = BY_MOVE});

    damage_range(game, &blow, player, &least, &most);
    return (Risk){.by = BY_MOVE,
                  .move = enemy->move,
                  .damage = typical_damage(game, &blow, player),
                  .deadly = least >= amount_add(player->hp, effect_amount(game->rules, player, EFFECT_ABSORB)) &&
                            !may_forestall(game, command, plan, enemy)};
}

static Risk worse(Risk a, Risk b)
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

Risk risk_of(const Game *game, const Command *command, const Plan *plan)
{
    const Actor *player = &game->run.player.actor;
    Plan known;

    /* A stunned player has no choice to be warned of. */
    if (!plan->time || (plan_is_lost_to_stun(game, plan) && is_corrected(game, CORRECTION_STUNNED_PREVIEW)))
        return (Risk){0};
    if (may_spill(game, command, plan) && plan_command(game, command, PLAN_AS_KNOWN, &known) == ACCEPTED)
        plan = &known;
    const Point end = plan->moves ? plan->cover.end : player->at;
    const bool threats_land = in_sight(game, end) && !has_effect(game->rules, player, EFFECT_FREEZE);
    Risk risk = worse(trap_risk(game, plan), hazard_risk(game, plan));

    if (game->rules->content.open_ended)
        risk = worse(risk, rehearsed_risk(game, command, plan));
    for (int i = 0; i < game->floor.threat_count && threats_land; i++)
        if (point_equal(game->floor.threats[i].at, end))
            risk = worse(risk, move_risk(game, command, plan, &game->floor.threats[i]));
    return risk;
}
