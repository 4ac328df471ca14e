/* An action, then the announced moves, and then the ground that the player is left on, all tried out on a copy. */
#include "model/formula.h"
#include "play/abilities/cast.h"
#include "play/abilities/hooks.h"
#include "play/ai/moves.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/turn.h"
#include "play/verbs/route.h"
#include "play/view/rehearsal.h"
#include "play/view/risk.h"
#include "play/world/hazards.h"
#include "play/world/terrain.h"

/* So that a crowd of casters costs each action no more than a few do. */
enum { MOST_MOVES_TRIED = 8 };

static bool acts_each_turn(const Game *game, Point at)
{
    const Terrain *ground = terrain_at(game->rules, &game->known, at);
    const EffectKind *effect = &game->rules->effects[ground->ground.effect];

    return ground->powers.hooks[ON_TURN].count || effect->damage.base || effect->damage.per_floor ||
           effect->damage_percent || (in_sight(game, at) && hazard_at(game, at)->powers.hooks[ON_TURN].count);
}

/* The kind of a hazard in sight whose hook on end is due, or 0. */
static int hazard_due(const Game *game)
{
    for (const Hazard *hazard = game->floor.hazards; hazard < game->floor.hazards + game->floor.hazard_count; hazard++)
        if (hazard_is_about_to_act(game->rules, hazard) && in_sight(game, hazard->at))
            return hazard->kind;
    return 0;
}

static bool could_bring_harm(const Game *game, const Command *command, const Plan *plan)
{
    const Point end = plan->moves ? plan->cover.end : game->run.player.actor.at;
    const Terrain *ground = terrain_at(game->rules, &game->known, end);

    for (int i = 0; i < game->floor.threat_count; i++)
        if (point_equal(game->floor.threats[i].at, end))
            return true;
    if (plan->ability || plan->cover.target_count || plan->blow.attack.blast || acts_each_turn(game, end) ||
        (ground->burns_to && game->floor.hazard_count) || hazard_due(game))
        return true;
    if (is_move_or_step(command->verb))
        return !plan->moves || ground->flags || ground->powers.hooks[ON_STEP].count ||
               hazard_at(game, end)->powers.hooks[ON_STEP].count;
    if (command->verb == VERB_EQUIP || command->verb == VERB_DROP)
        return trigger_in_use(game, ON_EQUIP) || trigger_in_use(game, ON_UNEQUIP);
    return command->verb == VERB_THROW && (trigger_in_use(game, ON_SHATTER) || trigger_in_use(game, ON_UNEQUIP));
}

/* Of the events since they were last cleared. */
static Risk harm_so_far(const Game *copy, Risk cause)
{
    cause.damage = rehearsal_damage(copy);
    cause.deadly = copy->run.mode == MODE_DEAD;
    return cause.damage || cause.deadly ? cause : (Risk){0};
}

static Risk ground_as_cause(const Game *game, Point at)
{
    if (map_tile(&game->known, at) == TILE_TRAP)
        return (Risk){.by = BY_TRAP};
    return (Risk){.by = BY_TERRAIN, .tile = terrain_at(game->rules, &game->known, at)->entry};
}

static Risk risk_of_act(const Game *game, const Game *copy, const Plan *plan)
{
    const Point end = plan->cover.end;
    const bool perilous = plan->moves && route_is_trap(game, end);
    const bool by_ground =
        perilous || (plan->moves && terrain_at(game->rules, &game->known, end)->powers.hooks[ON_STEP].count);
    const Risk cause = by_ground ? ground_as_cause(game, end) : (Risk){.by = BY_OWN_ACT};
    const Risk risk = harm_so_far(copy, cause);

    return !risk.by && (perilous || copy->run.mode == MODE_BETWEEN_FLOORS) ? cause : risk;
}

static int caster_at(const Game *copy, Point at, int after)
{
    int least = 0;

    for (const Threat *threat = copy->floor.threats; threat < copy->floor.threats + copy->floor.threat_count; threat++)
        if (point_equal(threat->at, at) && threat->enemy > after && (!least || threat->enemy < least))
            least = threat->enemy;
    return least;
}

static Risk risk_of_moves(Game *copy)
{
    const Actor *player = &copy->run.player.actor;
    Risk risk = {0};
    int id = 0;

    for (int tried = 0;
         tried < MOST_MOVES_TRIED && copy->run.mode == MODE_PLAY && (id = caster_at(copy, player->at, id)); tried++) {
        const Actor *enemy = floor_find_enemy(&copy->floor, id);
        const int move = enemy ? enemy->move : 0;

        if (!enemy)
            risk = risk_worse(risk, (Risk){.by = BY_MOVE});
        if (!move || moves_turns_left(copy, enemy) || has_effect(copy->rules, enemy, EFFECT_STUN))
            continue;
        rehearsal_unleash(copy, id);
        const Risk landed = harm_so_far(copy, (Risk){.by = BY_MOVE, .move = move});

        risk = risk_worse(risk, landed.by ? landed : (Risk){.by = BY_MOVE, .move = move});
    }
    return risk;
}

static Risk risk_of_ground(const Game *game, Game *copy)
{
    Actor *player = &copy->run.player.actor;
    const Terrain *ground = ground_at(copy, player->at);
    const HazardKind *hazard = hazard_at(copy, player->at);
    const bool by_hazard = hazard->powers.hooks[ON_TURN].count && !ground->powers.hooks[ON_TURN].count;
    const bool doses = ground->ground.effect && terrain_touches(copy, player, ground) &&
                       !effect_is_warded(copy->rules, player, ground->ground.effect);
    Risk cause = by_hazard ? (Risk){.by = BY_HAZARD, .hazard = (int)(hazard - copy->rules->hazards)}
                           : ground_as_cause(game, player->at);

    events_clear(&copy->events);
    chain_begin(copy, ABSENT);
    terrain_fire(copy, ON_TURN, player, player->at);
    const Amount tick = doses ? effect_tick_damage(copy, player, ground->ground.effect, 1, NULL) : 0;

    cause.damage = amount_add(rehearsal_damage(copy), tick);
    cause.deadly = tick >= player->hp;
    return cause.damage || cause.deadly ? cause : (Risk){0};
}

/* Fire runs a tile, and a fuse ends, before the player's next turn. What the player stands in already is no news. */
static Risk risk_of_spreading(const Game *game, Game *copy)
{
    const Actor *player = &copy->run.player.actor;
    const int due = hazard_due(copy);

    events_clear(&copy->events);
    chain_begin(copy, ABSENT);
    hazards_pass_turn(copy);
    const Risk ending = due ? harm_so_far(copy, (Risk){.by = BY_HAZARD, .hazard = due}) : (Risk){0};
    const HazardKind *hazard = hazard_at(copy, player->at);

    if (hazard == hazard_at(game, game->run.player.actor.at))
        return ending;
    return risk_worse(ending, risk_of_dose(copy, (int)(hazard - copy->rules->hazards), player->hp));
}

Risk risk_by_rehearsal(const Game *game, const Command *command, const Plan *plan)
{
    Game *copy = could_bring_harm(game, command, plan) ? rehearse_command(game, command) : NULL;

    if (!copy)
        return (Risk){0};
    Risk risk = risk_of_act(game, copy, plan);

    if (copy->run.mode == MODE_PLAY)
        turn_end_action(copy, command->verb);
    if (!has_effect(copy->rules, &copy->run.player.actor, EFFECT_FREEZE))
        risk = risk_worse(risk, risk_of_moves(copy));
    if (copy->run.mode == MODE_PLAY && acts_each_turn(copy, copy->run.player.actor.at))
        risk = risk_worse(risk, risk_of_ground(game, copy));
    if (copy->run.mode == MODE_PLAY && copy->floor.hazard_count)
        risk = risk_worse(risk, risk_of_spreading(game, copy));
    return risk;
}
