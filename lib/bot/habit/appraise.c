/* Reads an ability's steps as a player reads its description. Nothing is tried out. */
#include "bot/habit/habits.h"
#include "model/formula.h"
#include "play/combat/blow.h"

/* So that no sum of steps can overflow. */
#define MOST_OF_A_STEP (AMOUNT_MAX / (16 * MAX_STEPS))

enum { MAX_NESTING = 4, LONG_AILMENT = 25, USUAL_COOLDOWN = 5, WORTH_OF_LOOT = 8 * WORTH_OF_A_PERCENT };

typedef struct {
    const View *view;
    const Sighting *target;
    int row, depth;
    int percent;  /* how likely the steps are to be taken */
    bool on_self; /* the steps' own subject is the player */
    bool on_ally; /* or it may be an ally, whose loss is no harm to the player */
    bool in_hook;
    bool by_ground; /* whose own push is not followed, for that could go on for ever */
    Appraisal *sum;
} Reading;

static void add(const Reading *reading, Amount *figure, Amount amount)
{
    *figure = at_most(AMOUNT_MAX, *figure + percent_of(between(0, MOST_OF_A_STEP, amount), reading->percent));
}

static Amount plain_blow(const Reading *reading)
{
    return reading->target ? reading->target->forecast.melee : reading->view->player.actor.attack;
}

static Amount target_hp(const Reading *reading)
{
    return reading->target ? reading->target->max_hp : amount_times(plain_blow(reading), 8);
}

static Amount basis_of(const Reading *reading, const Quantity *quantity, bool on_self)
{
    const Player *player = &reading->view->player;
    const bool own = quantity->whose ? quantity->whose != WHO_TARGET : on_self;

    switch (quantity->of) {
    case BASIS_AMOUNT:
    case BASIS_ATTACK:
        return player->actor.attack;
    case BASIS_HP:
    case BASIS_MAX_HP:
        return own ? player->actor.max_hp : target_hp(reading);
    case BASIS_LOST_HP:
        return (own ? player->actor.max_hp : target_hp(reading)) / 2;
    case BASIS_DEFENSE:
        return player->actor.defense;
    case BASIS_LEVEL:
        return player->level;
    case BASIS_GOLD:
        return player->gold;
    default:
        return quantity->counter || quantity->of == BASIS_DISTANCE ? 2 : 0;
    }
}

static Amount size_of(const Reading *reading, const Quantity *quantity, bool on_self)
{
    return at_least(0,
                    quantity->base[reading->row] + quantity->roll / 2 +
                        (Amount)quantity->per_floor * reading->view->floor / FINE +
                        percent_of(basis_of(reading, quantity, on_self), max_int(0, quantity->percent[reading->row])));
}

static Amount strike_damage(const Reading *reading, const Step *step)
{
    const Sighting *target = reading->target;
    const Amount percent = percent_of(step->count[reading->row], step->attack.percent);

    if (step->weapon)
        return percent_of(plain_blow(reading), step->count[reading->row]);
    const Amount damage = fine_damage(&reading->view->rules->combat.enemy, reading->view->player.actor.attack, percent,
                                      target ? target->defense : 0) /
                          FINE;

    return at_least(percent_of(target_hp(reading), step->least_percent[reading->row]),
                    percent_of(damage, unresisted_percent(&step->attack, target ? target->resist : NULL)));
}

static bool is_proof_against(const Reading *reading, int effect)
{
    const Sighting *target = reading->target;
    const Refs *immune = &reading->view->rules->enemies[target ? target->kind : 0].immune;

    for (int i = 0; i < immune->count; i++)
        if (immune->list[i] == effect)
            return true;
    for (int i = 0; target && i < target->effect_count; i++)
        if (target->effects[i].kind == effect)
            return true;
    return false;
}

static Amount ailment_damage(const Reading *reading, int effect, int turns)
{
    const View *view = reading->view;
    const EffectKind *kind = &view->rules->effects[effect];
    const Amount hindrance =
        kind->mechanism == EFFECT_STUN
            ? 100
            : between(0, 100, -modifiers_worth(view, &kind->modifiers, GEAR_NONE) / WORTH_OF_A_PERCENT);
    const Amount tick = formula_at(&kind->damage, view->floor, NULL);

    if (is_proof_against(reading, effect))
        return 0;
    return amount_times(amount_add(tick, percent_of(plain_blow(reading), hindrance)), between(1, 4, turns));
}

static void read_effect(const Reading *reading, const Step *step, bool on_self)
{
    const View *view = reading->view;
    const int turns =
        step->turns[reading->row] > 0 ? step->turns[reading->row] : view->rules->effects[step->entry].turns;

    if (!effect_is_ailment(view, step->entry))
        reading->sum->boons += on_self && effect_of_kind(&view->player.actor, step->entry) < 0;
    else if (on_self)
        add(reading, &reading->sum->self_harm, at_least(1, view->player.actor.max_hp / 20));
    else
        add(reading, &reading->sum->damage, ailment_damage(reading, step->entry, turns));
    if (on_self && !reading->target && view->rules->effects[step->entry].mechanism == EFFECT_FREEZE)
        add(reading, &reading->sum->damage, amount_times(plain_blow(reading), at_least(0, turns)));
}

static void read_gain(const Reading *reading, const Gain *gain)
{
    Appraisal *sum = reading->sum;

    add(reading, &sum->healing,
        amount_add(gain->heal, percent_of(reading->view->player.actor.max_hp, gain->heal_percent)));
    add(reading, &sum->food, gain->food);
    add(reading, &sum->mp, gain->mp);
    add(reading, &sum->lasting, gain_worth(reading->view, gain) + (gain->gold > 0));
}

static void read_raise(const Reading *reading, const Step *step)
{
    const Amount base = step->amount.base[reading->row];
    const Amount size = base < 0 ? -base : size_of(reading, &step->amount, true);
    const Gain gain = {.attack = step->choice == STAT_ATTACK ? size : 0,
                       .defense = step->choice == STAT_DEFENSE ? size : 0,
                       .max_hp = step->choice == STAT_MAX_HP ? size : 0};

    reading->sum->lasting += percent_of(gain_worth(reading->view, &gain), reading->percent) * (base < 0 ? -1 : 1);
}

static bool is_worth_curing(const View *view, int effect)
{
    const Actor *player = &view->player.actor;
    const int held = effect_of_kind(player, effect);

    return held >= 0 && effect_is_ailment(view, effect) &&
           (player->effects[held].turns > LONG_AILMENT || hp_percent(view) < 25);
}

static void read_step_on_self(const Reading *reading, const Step *step)
{
    Appraisal *sum = reading->sum;

    if (step->kind == STEP_HEAL)
        add(reading, &sum->healing, size_of(reading, &step->amount, true));
    else if (step->kind == STEP_GIVE)
        read_gain(reading, &step->gain);
    else if (step->kind == STEP_DAMAGE)
        add(reading, &sum->self_harm, size_of(reading, &step->amount, true));
    else if (step->kind == STEP_KILL && reading->on_ally)
        sum->arranges = true;
    else if (step->kind == STEP_KILL || step->kind == STEP_STRIKE || step->kind == STEP_TRAP)
        add(reading, &sum->self_harm, reading->view->player.actor.max_hp);
    else if (step->kind == STEP_RAISE)
        read_raise(reading, step);
    sum->cures |= step->kind == STEP_CURE && is_worth_curing(reading->view, step->entry);
    sum->escapes |= step->kind == STEP_TELEPORT || step->kind == STEP_DESCEND;
    sum->leaps |= step->kind == STEP_LEAP;
    sum->boons += step->kind == STEP_SUMMON && !step->hostile;
}

/* Room is worth half a blow, and so is getting past a guard. After a swap, it goes over the player's shoulder. */
static Amount push_damage(const Reading *reading, const Step *step)
{
    const View *view = reading->view;
    const Sighting *target = reading->target;
    const Point at = view->player.actor.at;

    if (!target || reading->by_ground)
        return plain_blow(reading);
    const Point from = reading->sum->swaps ? at : target->at;
    const Direction away = direction_toward(reading->sum->swaps ? target->at : at, from);
    const Direction direction = step_direction(step) == NO_DIRECTION ? away : step_direction(step);
    const Amount room = gap_to(view, target) > 1 ? 0 : at_least(1, plain_blow(reading) / 2);

    return amount_add(room, shove_damage(view, target, from, direction, step->count[reading->row]));
}

static Amount damage_to_target(const Reading *reading, const Step *step)
{
    const int resist = reading->target && step->kind == STEP_DAMAGE ? reading->target->resist[step->choice] : 0;

    switch (step->kind) {
    case STEP_DAMAGE:
        return percent_of(size_of(reading, &step->amount, false), 100 - between(-100, 100, resist));
    case STEP_STRIKE:
        return strike_damage(reading, step);
    case STEP_KILL:
    case STEP_DESCEND:
    case STEP_VANISH:
    case STEP_TRANSFORM:
        return target_hp(reading);
    case STEP_BECOME:
        return step->choice == MOOD_AWAKE || step->choice == MOOD_HOSTILE ? 0 : target_hp(reading) / 2;
    case STEP_TELEPORT:
        return target_hp(reading) / 2;
    case STEP_PUSH:
        return push_damage(reading, step);
    case STEP_DELAY:
        return plain_blow(reading) / 2;
    default:
        return 0;
    }
}

static void read_steps(Reading reading, Slice steps);

/* One that has no subject. */
static void read_other_step(Reading reading, const Step *step)
{
    const Rules *rules = reading.view->rules;
    Appraisal *sum = reading.sum;

    sum->maps |= step->kind == STEP_MAP;
    sum->identifies |= step->kind == STEP_IDENTIFY;
    sum->wins |= step->kind == STEP_WIN;
    sum->arranges |= step->kind == STEP_TILE;
    /* A player has about two skills cooling down. */
    if (step->kind == STEP_REFRESH)
        add(&reading, &sum->readied, at_most(USUAL_COOLDOWN, step->count[reading.row]) * (step->entry ? 1 : 2));
    if (step_traits(step->kind) & TO_AN_ITEM || step->kind == STEP_LEARN || step->kind == STEP_GIVE_ITEM)
        add(&reading, &sum->lasting, WORTH_OF_A_PERCENT);
    if (step->kind == STEP_GIVE_LOOT)
        add(&reading, &sum->lasting, WORTH_OF_LOOT);
    if (step->kind == STEP_HAZARD && hazard_is_harmful(&rules->hazards[step->entry])) {
        sum->spill = max_int(sum->spill, step->radius + 1);
        add(&reading, &sum->damage, ailment_damage(&reading, rules->hazards[step->entry].effect, 4));
        read_steps((Reading){.view = reading.view,
                             .target = reading.target,
                             .depth = reading.depth,
                             .percent = reading.percent,
                             .by_ground = true,
                             .sum = sum},
                   rules->hazards[step->entry].powers.hooks[ON_TURN]);
    }
    reading.on_self &= step->kind != STEP_CAST && !(step->kind == STEP_AREA && step->area.count);
    if (step->kind == STEP_CAST)
        read_steps(reading, ability_at(rules, rules->content.move[step->entry])->steps);
    else
        read_steps(reading, step->steps);
}

static void read_steps(Reading reading, Slice steps)
{
    if (reading.depth++ > MAX_NESTING)
        return;
    FOR_EACH_IN (place, steps) {
        const Step *step = step_at(reading.view->rules, place);
        const unsigned traits = step_traits(step->kind);
        const bool to_self = reading.on_self || traits & TO_SELF || (traits & HELPFUL && reading.in_hook);
        Reading inner = reading;

        inner.on_self = step->who ? step->who != WHO_TARGET || reading.on_self : to_self;
        inner.percent =
            reading.percent * step->chance[reading.row] / (step->only_if.count && !step->lowered ? 200 : 100);
        reading.sum->types |= step_damage_types(step);
        reading.sum->swaps |= step->kind == STEP_SWAP;
        reading.sum->arranges |= step->kind == STEP_PULL;
        reading.sum->summons |= step->kind == STEP_SUMMON && !step->hostile;
        if (traits & (ONCE | TO_TILES) || step->steps.count)
            read_other_step(inner, step);
        else if (step->kind == STEP_EFFECT)
            read_effect(&inner, step, inner.on_self);
        else if (inner.on_self)
            read_step_on_self(&inner, step);
        else
            add(&inner, &inner.sum->damage, damage_to_target(&inner, step));
    }
}

Appraisal appraise(const View *view, const Ability *ability, int row, const Sighting *target)
{
    const bool on_self =
        (ability->area.kind == AREA_NONE && ability->aim != AIM_TILE) || ability->affects == SIDE_FRIENDS;
    Appraisal sum = {0};

    read_steps((Reading){.view = view,
                         .target = target,
                         .row = row,
                         .percent = 100,
                         .on_self = on_self,
                         .on_ally = ability->affects == SIDE_FRIENDS && ability->aim == AIM_TILE,
                         .sum = &sum},
               ability->steps);
    FOR_EACH_IN (place, ability->cost)
        sum.self_harm += view->rules->costs[place].kind == COST_HP ? view->rules->costs[place].amount[row] : 0;
    return sum;
}

Appraisal appraise_hook(const View *view, Slice steps, int row)
{
    Appraisal sum = {0};

    read_steps((Reading){.view = view, .row = row, .percent = 100, .in_hook = true, .sum = &sum}, steps);
    return sum;
}

Appraisal appraise_on(const View *view, Slice steps, const Sighting *target)
{
    Appraisal sum = {0};

    read_steps((Reading){.view = view, .target = target, .percent = 100, .by_ground = true, .sum = &sum}, steps);
    return sum;
}

Appraisal appraise_item(const View *view, const Stack *stack)
{
    const Ability *ability = ability_at(view->rules, view->rules->content.item_use[stack->kind]);

    return ability ? appraise(view, ability, stack->marks.enchant, NULL) : (Appraisal){0};
}
