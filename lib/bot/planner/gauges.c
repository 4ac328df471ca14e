/* What monsters, effects and items are like. A monster is measured by letting it loose in a bare room. */
#include "bot/habit/habits.h"
#include "bot/planner/study.h"

#include "model/formula.h"
#include "model/pack.h"
#include "play/combat/traits.h"
#include "play/play.h"
#include "play/view/forecast.h"

enum {
    PROBE_TURNS = 8,
    PROBE_SIDE = 11,
    PROBE_GAP = 2,
    LEAST_HARM = 15,
    LEAST_TIME = 30,
    MOST_TIME = 2500,
    A_MISSILE = 10,
    A_CHARGE = 70,
    AN_UNKNOWN = 80,
    A_TREASURE = 300
};

static Actor *stage_probe(const Study *study, const Actor *monster)
{
    Game *probe = study->space->probe;
    Actor *player = &probe->run.player.actor;
    Floor *floor = &probe->floor;
    const Point at = {PROBE_SIDE / 2 + PROBE_GAP, PROBE_SIDE / 2};

    probe->run = study->space->run;
    probe->run.mode = MODE_PLAY;
    player->at = (Point){PROBE_SIDE / 2, PROBE_SIDE / 2};
    player->hp = player->max_hp;
    player->effect_count = 0;
    floor_clear(floor, (Size){PROBE_SIDE, PROBE_SIDE});
    map_fill(&floor->map, (Rect){0, 0, PROBE_SIDE, PROBE_SIDE}, TILE_GROUND);
    map_copy(&probe->known, &floor->map);
    floor->number = study->space->game->floor.number;
    floor->enemies[floor->enemy_count++] = (Actor){.id = 1,
                                                   .kind = monster->kind,
                                                   .at = at,
                                                   .home = at,
                                                   .hp = monster->max_hp,
                                                   .max_hp = monster->max_hp,
                                                   .attack = monster->attack,
                                                   .defense = monster->defense,
                                                   .mind = MIND_CHASE,
                                                   .patience = PROBE_TURNS,
                                                   .allegiance = ALLEGIANCE_HOSTILE};
    game_refresh(probe);
    return floor->enemies;
}

static Command dodge(const Game *probe)
{
    const Point at = probe->run.player.actor.at;

    for (Direction direction = NORTH; marker_of(probe, at) && direction < NO_DIRECTION; direction++) {
        const Point next = point_step(at, direction, 1);

        if (!marker_of(probe, next) && !actor_at(probe, next) && map_tile(&probe->floor.map, next) == TILE_GROUND)
            return command_toward(VERB_MOVE, direction);
    }
    return command_of(VERB_WAIT);
}

/* The life lost in a turn by a player who never strikes back. */
static Amount life_lost_a_turn(const Study *study, const Actor *monster, bool dodges)
{
    Game *probe = study->space->probe;
    Actor *player = &probe->run.player.actor;
    Amount lost = 0;
    int turn = 0;

    stage_probe(study, monster);
    for (; turn < PROBE_TURNS && probe->run.mode == MODE_PLAY; turn++) {
        const Command command = dodges ? dodge(probe) : command_of(VERB_WAIT);

        player->hp = player->max_hp;
        game_play(probe, &command);
        lost += amount_scale(at_least(0, player->max_hp - player->hp), WHOLE_LIFE, player->max_hp);
    }
    return lost / max_int(1, turn);
}

/* In hundredths of an HP, from whichever side it guards less. */
static Amount damage_a_turn(const Study *study, Actor *monster)
{
    const Game *probe = study->space->probe;
    const Amount time = max_int(1, weapon_in_hand(study->view)->attack.time);
    Amount best = 1;

    for (monster->facing = WEST; monster->facing <= EAST; monster->facing++) {
        const Forecast forecast = forecast_fight(probe, monster);

        best = at_least(best, amount_scale(forecast.melee, (Amount)forecast.melee_chance * TURN_COST, time));
        if (can_shoot(study->view) && !study->view->shot_cost)
            best = at_least(best, amount_times(forecast.shot, forecast.shot_chance));
    }
    monster->facing = WEST;
    return best;
}

static MonsterGauge measure_monster(const Study *study, const Actor *monster)
{
    const Game *probe = study->space->probe;
    Actor *copy = stage_probe(study, monster);
    const Amount damage = damage_a_turn(study, copy);
    const Forecast forecast = forecast_fight(probe, copy);
    const Amount blows =
        amount_scale(percent_of(amount_times(forecast.hurts, WHOLE_LIFE), forecast.hurt_chance), speed_of(probe, copy),
                     amount_times(probe->run.player.actor.max_hp, NORMAL_SPEED));
    const Amount standing = life_lost_a_turn(study, monster, false);
    const bool keeps_off = probe->floor.enemy_count && distance(copy->at, probe->run.player.actor.at) > 1;
    const Amount dodging = rules_count(probe->rules, CATALOG_MOVES) ? life_lost_a_turn(study, monster, true) : standing;

    return (MonsterGauge){
        .kind = monster->kind,
        .attack = monster->attack,
        .max_hp = monster->max_hp,
        .harm = between(LEAST_HARM, WHOLE_LIFE, at_least(blows, (standing + 2 * dodging) / 3)),
        .time = between(LEAST_TIME, MOST_TIME, amount_scale(monster->max_hp, (Amount)100 * TURN_COST, damage)),
        .keeps_off = keeps_off};
}

const MonsterGauge *gauge_monster(const Study *study, const Actor *monster)
{
    Gauges *gauges = &study->space->gauges;
    MonsterGauge *gauge = gauges->monsters;

    for (; gauge < gauges->monsters + min_int(MAX_GAUGED_MONSTERS, gauges->monster_count); gauge++)
        if (gauge->kind == monster->kind && gauge->attack == monster->attack && gauge->max_hp == monster->max_hp)
            return gauge;
    gauge = &gauges->monsters[gauges->monster_count++ % MAX_GAUGED_MONSTERS];
    *gauge = measure_monster(study, monster);
    return gauge;
}

const EffectGauge *gauge_effect(const Study *study, int kind)
{
    EffectGauge *gauge = &study->space->gauges.effects[kind];
    const View *view = study->view;
    const EffectKind *effect = &view->rules->effects[kind];

    if (gauge->known)
        return gauge;
    const Appraisal turn = appraise_hook(view, effect->powers.hooks[ON_TURN], 0);
    const Amount worth = modifiers_worth(view, &effect->modifiers, GEAR_NONE) + powers_worth(view, &effect->powers, 0);

    gauge->known = true;
    gauge->tick = at_most(AMOUNT_MAX, formula_at(&effect->damage, view->floor, NULL) + turn.self_harm);
    gauge->edge = effect->mechanism == EFFECT_STUN     ? -100
                  : effect->mechanism == EFFECT_FREEZE ? 100
                  : effect->mechanism != EFFECT_PLAIN  ? 30
                                                       : between(-100, 100, worth / WORTH_OF_A_PERCENT);
    return gauge;
}

const ItemGauge *gauge_item(const Study *study, int kind)
{
    ItemGauge *gauge = &study->space->gauges.items[kind];
    const ItemKind *item = &study->view->rules->items[kind];

    if (gauge->known)
        return gauge;
    const Appraisal use = appraise_item(study->view, &(Stack){.kind = kind});

    gauge->known = true;
    if (!item->carried)
        return gauge;
    if (use.healing && !item->reusable && !item->look_of)
        gauge->healing = at_most(WHOLE_LIFE, amount_scale(use.healing, WHOLE_LIFE, study->view->player.actor.max_hp));
    gauge->worth = item->slot == GEAR_AMMO        ? A_MISSILE
                   : item->charges.most           ? A_CHARGE
                   : item->look_of                ? AN_UNKNOWN
                   : use.lasting || item->passive ? A_TREASURE
                   : gauge->healing               ? 0
                                                  : A_SUPPLY;
    return gauge;
}
