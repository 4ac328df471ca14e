/* The habit policy, with a foe in sight. */
#include "bot/habit/habits.h"
#include "model/formula.h"
#include "model/pack.h"

enum { MAX_WAITS = 20, TOUGH_BLOWS = 3, AMBUSH_TURNS = 6, STEADY_CHANCE = 60, CHARGE_GAP = 2 };

bool is_evasive(const Rules *rules, int kind)
{
    FOR_EACH_IN (place, rules->enemies[kind].behavior)
        if (rules->tactics[place].kind == TACTIC_KEEP_AWAY)
            return true;
    return false;
}

int weapon_reach(const View *view)
{
    const Rules *rules = view->rules;
    const Ability *blow = ability_at(rules, rules->content.item_melee[weapon_in_hand(view) - rules->items]);

    return blow && area_is_straight(blow->area.kind) ? max_int(1, blow->area.size[0]) : 1;
}

static bool strike(Choice *choice, const Sighting *target)
{
    const Point at = choice->view->player.actor.at;

    return is_in_line(choice->view, at, target->at, weapon_reach(choice->view)) &&
           propose(choice, command_toward(VERB_MOVE, direction_toward(at, target->at)));
}

/* A shot that costs HP must save more than that in blows not taken. */
static bool is_worth_a_shot(const View *view, const Sighting *target)
{
    const Forecast *forecast = &target->forecast;

    if (!can_shoot(view) || !forecast->shot)
        return false;
    if (gap_to(view, target) == 1)
        return amount_times(forecast->shots, forecast->hurts + view->shot_cost) <
                   amount_times(forecast->blows, forecast->hurts) &&
               !view->rules->shots.ammunition;
    if (is_evasive(view->rules, target->kind) || target->holds_loot)
        return true;
    if (can_shoot_us(view, target))
        return forecast->shots <= gap_to(view, target) - 1 + forecast->blows;
    return !view->shot_cost || (forecast->blows > 1 && amount_times(forecast->hurts, forecast->shot) >=
                                                           amount_times(view->shot_cost, forecast->melee));
}

static bool shoot(Choice *choice, const Sighting *target)
{
    const View *view = choice->view;
    const Rules *rules = view->rules;
    const Point at = view->player.actor.at;
    const Attack *ammunition = &rules->items[pack_worn_kind(rules, &view->player.pack, GEAR_AMMO)].attack;

    if (!is_worth_a_shot(view, target) || (ammunition->leaves && gap_to(view, target) <= ammunition->blast))
        return false;
    if (is_in_line(view, at, target->at, rules->combat.shot_range)) {
        if (target->forecast.shot_chance < STEADY_CHANCE && view->player.aim < rules->shots.most_aim &&
            !choice->odds.shooters && turns_to_strike(view, target) > 1 && propose(choice, command_of(VERB_AIM)))
            return true;
        return propose(choice, command_toward(VERB_FIRE, direction_toward(at, target->at)));
    }
    if (rules->shots.at_tiles && can_aim_at_tile(view, target->at, rules->combat.shot_range))
        return propose(choice,
                       (Command){.verb = VERB_FIRE, .direction = NO_DIRECTION, .has_at = true, .at = target->at});
    return target == nearest_enemy(view) &&
           gap_to(view, target) <= passive_amount(rules, &view->player, SKILL_AUTO_LOCK) &&
           propose(choice, command_of(VERB_FIRE));
}

/* While a foe is on its way, a step is free: off bad ground, or into its row for a shot. */
static bool shift_ground(Choice *choice, const Sighting *target)
{
    const View *view = choice->view;
    const Point at = view->player.actor.at;
    const bool runs = !is_hunting(target->mind) || is_evasive(view->rules, target->kind);
    const Amount here = modifiers_worth(view, &terrain_at(view->rules, view->map, at)->ground.modifiers, GEAR_NONE);

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(at, direction, 1);
        const Amount there =
            modifiers_worth(view, &terrain_at(view->rules, view->map, next)->ground.modifiers, GEAR_NONE);
        const int gap = distance(next, target->at);
        const bool lines_up = (runs || (gap > 2 && choice->odds.awake == 1)) && is_worth_a_shot(view, target) &&
                              is_in_line(view, next, target->at, view->rules->combat.shot_range);

        if (is_clear(view, next) && !rect_contains(view->start_room, next) && gap > 1 &&
            (there > here || (there == here && lines_up)) && propose(choice, command_toward(VERB_MOVE, direction)))
            return true;
    }
    return false;
}

/* Backing off keeps the distance, until a corridor lines a tough foe up for shots that never run out. */
static bool back_off(Choice *choice, const Sighting *target)
{
    const View *view = choice->view;
    Command command;

    return !view->rules->shots.ammunition && !choice->odds.outpaced && target->forecast.blows >= TOUGH_BLOWS &&
           gap_to(view, target) > 2 && is_worth_a_shot(view, target) && step_to_safety(choice->bot, view, &command) &&
           !rect_contains(view->start_room, point_step(view->player.actor.at, command.direction, 1)) &&
           propose(choice, command);
}

/* One that shoots by its moves, or stays with its friends, gains by every turn that is waited. */
static bool is_hanging_back(Choice *choice, const Sighting *target)
{
    HabitMemory *memory = choice->memory;
    const View *view = choice->view;
    const int gap = gap_to(view, target);

    if (!view->rules->enemies[target->kind].behavior.count || view->rules->enemies[target->kind].shot_range || gap == 1)
        return false;
    if (choice->bot->last.verb == VERB_WAIT && memory->awaited == target->id && gap >= memory->awaited_gap &&
        target->speed >= view->speed && !target->move)
        memory->charged = target->id;
    memory->awaited = target->id;
    memory->awaited_gap = gap;
    return memory->charged == target->id || target->move || is_evasive(view->rules, target->kind);
}

static bool await(Choice *choice, const Sighting *target)
{
    const View *view = choice->view;
    FloorMemory *floor = &choice->bot->memory;
    const bool frozen = has_effect(view->rules, &view->player.actor, EFFECT_FREEZE);
    Command command;

    if ((target->holds_loot || is_evasive(view->rules, target->kind)) && shift_ground(choice, target))
        return true;
    if (target->mind == MIND_IDLE && !view->sight && target->forecast.blows >= TOUGH_BLOWS && can_shoot(view) &&
        step_to_firing_post(choice->bot, view, target, &command))
        return propose(choice, command);
    if (!is_hunting(target->mind) || frozen || is_hanging_back(choice, target) || floor->waits++ >= MAX_WAITS)
        return false;
    if (choice->odds.shooters) {
        if (gap_to(view, target) <= CHARGE_GAP - (choice->odds.shooters > 1) ||
            !step_into_cover(choice->bot, view, &command))
            return !view->rules->enemies[target->kind].shot_range && gap_to(view, target) == 2 &&
                   propose(choice, command_of(VERB_WAIT));
        floor->ambush = AMBUSH_TURNS;
        return propose(choice, command);
    }
    /* Whoever closes the last step takes the first blow. */
    return shift_ground(choice, target) || back_off(choice, target) || propose(choice, command_of(VERB_WAIT));
}

static bool attack(Choice *choice, const Sighting *target)
{
    return (gap_to(choice->view, target) == 1 && shoot(choice, target)) ||
           (target->forecast.melee && strike(choice, target)) || shoot(choice, target);
}

bool fight_in_passing(Choice *choice)
{
    return step_off_harm(choice) || keep_alive(choice) || attack(choice, choice->odds.target);
}

static void note_progress(Choice *choice)
{
    HabitMemory *memory = choice->memory;
    Amount hp = 0;

    FOR_EACH_FOE (enemy, choice->view)
        hp = amount_add(hp, enemy->hp);
    const Verb last = choice->bot->last.verb;
    const bool attacked =
        last == VERB_MOVE || last == VERB_FIRE || last == VERB_SKILL || last == VERB_USE || last == VERB_THROW;

    memory->futile = attacked && hp < memory->foes_hp ? 0 : memory->futile + !choice->view->refusal;
    memory->foes_hp = hp;
}

/* A blow that kills whoever has marked the tile is better than a step off it. */
static bool forestall(Choice *choice)
{
    const View *view = choice->view;
    const Sighting *marker = NULL;

    FOR_EACH_FOE (enemy, view)
        if (is_marked_by(view, enemy)) {
            if (marker)
                return false;
            marker = enemy;
        }
    return marker && marker->forecast.melee_chance == 100 && !marker->forecast.melee_least &&
           marker->hp <= marker->forecast.melee && !view->hazard_count && strike(choice, marker);
}

/* Of those at hand, one that blows can hurt. */
static const Sighting *pick_target(const Choice *choice)
{
    FOR_EACH_FOE (enemy, choice->view)
        if (!choice->odds.target->forecast.melee && enemy->forecast.melee && gap_to(choice->view, enemy) == 1)
            return enemy;
    return choice->odds.target;
}

bool fight_by_habit(Choice *choice)
{
    const Sighting *target = pick_target(choice);

    if (choice->odds.adjacent)
        choice->bot->memory.waits = 0;
    if (forestall(choice) || step_off_harm(choice) || keep_alive(choice) || draw_best_weapon(choice) ||
        hold_a_corridor(choice) || take_open_ground(choice))
        return true;
    note_progress(choice);
    return use_best_resource(choice) || attack(choice, target) || await(choice, target) ||
           propose(choice, close_in(choice->bot, choice->view, target));
}
