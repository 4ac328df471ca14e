/* The order of the habits. */
#include "bot/habit/habits.h"

enum {
    MAX_REPLIES = 80,
    OVERDUE_TURNS = 2500,
    HOPELESS_TURNS = 10000,
    MAX_DOOR_WAITS = 30,
    MAX_FUTILE = 40,
    MARCH_STEPS = 12,
    FAMISHED_FOOD = 100
};

static bool rules_out(const Refused *refused, const Command *command)
{
    const Command *tried = &refused->command;

    if (tried->verb != command->verb || tried->number != command->number)
        return false;
    return refused->at_any_aim || (tried->direction == command->direction && tried->on == command->on &&
                                   tried->has_at == command->has_at && point_equal(tried->at, command->at));
}

bool propose(Choice *choice, Command command)
{
    for (int i = 0; i < choice->memory->refused_count; i++)
        if (rules_out(&choice->memory->refused[i], &command))
            return false;
    choice->command = command;
    return true;
}

static bool is_about_the_aim(Refusal refusal)
{
    return refusal == REFUSED_BLOCKED || refusal == REFUSED_OUT_OF_REACH || refusal == REFUSED_NO_AIM ||
           refusal == REFUSED_WRONG_ITEM || refusal == REFUSED_NO_TARGET;
}

/* A walk that took no turn was as good as refused. */
static void note_refusal(Choice *choice)
{
    HabitMemory *memory = choice->memory;
    const Command last = choice->bot->last;
    const Refusal refusal = choice->view->refusal;
    const bool stood_still = choice->bot->replies && (last.verb == VERB_TRAVEL || last.verb == VERB_EXPLORE);
    const bool used = last.verb == VERB_SKILL || last.verb == VERB_USE;

    if (!refusal && !stood_still)
        memory->refused_count = 0;
    else if (memory->refused_count < MAX_REFUSED)
        memory->refused[memory->refused_count++] = (Refused){last, used && !is_about_the_aim(refusal)};
}

/* Much of what a talent does cannot be read off its steps, so one that reads as little counts as ordinary. */
static Amount offer_worth(const View *view, const Offer *offer)
{
    enum { ORDINARY = 20 * WORTH_OF_A_PERCENT };
    const Amount gain = skill_worth(view, offer->skill, offer->level) -
                        (offer->level > 1 ? skill_worth(view, offer->skill, offer->level - 1) : 0);

    return view->rules->content.open_ended ? at_least(ORDINARY, gain) : gain;
}

/* Among equals, the turn decides, and not the order of the offers. */
static Command pick_skill(const View *view)
{
    Amount best_gain = -AMOUNT_MAX;
    int best = 0;

    for (int i = 0; i < view->offer_count; i++) {
        const int place = (int)((view->turn + i) % view->offer_count);
        const Amount gain = offer_worth(view, &view->offers[place]);

        if (gain > best_gain) {
            best_gain = gain;
            best = place;
        }
    }
    return command_with(VERB_CHOOSE, best + 1, NO_DIRECTION);
}

static Amount turns_on_floor(const Choice *choice)
{
    return choice->view->turn - choice->bot->memory.arrival;
}

static bool move_on(Choice *choice)
{
    Bot *bot = choice->bot;
    const View *view = choice->view;
    FloorMemory *floor = &bot->memory;
    const bool overdue = turns_on_floor(choice) > OVERDUE_TURNS;
    Command command;

    if (choice->memory->marching > 0) {
        choice->memory->marching--;
        if ((force_exploring(bot, view, &command) && propose(choice, command)) || take_stairs(choice))
            return true;
        /* With no other way on, a boss must be tried again. */
        choice->memory->shunned_count = 0;
    }
    floor->library_done |= view->place == PLACE_LIBRARY;
    if (floor->explored && !overdue && make_visits(choice))
        return true;
    if (((floor->explored && !floor->has_quarry) || overdue) && take_stairs(choice))
        return true;
    if (propose(choice, search(bot, view)))
        return true;
    /* Fire and gas pass. */
    if (view->hazard_count && floor->waits++ < MAX_DOOR_WAITS)
        return propose(choice, command_of(VERB_WAIT));
    return take_stairs(choice) ||
           ((force_way(bot, view, &command) || try_fixtures(bot, view, &command) || wade_on(bot, view, &command)) &&
            propose(choice, command));
}

static bool act_in_peace(Choice *choice)
{
    FloorMemory *floor = &choice->bot->memory;

    choice->memory->holds = 0;
    /* The last foe has fallen, or it would be where it was last seen. */
    if (!floor->has_quarry)
        choice->memory->futile = 0;
    if (step_off_harm(choice) || (floor->retreating && run_for_safety(choice)))
        return true;
    floor->retreating = false;
    if (floor->ambush > 0) {
        floor->ambush--;
        return propose(choice, command_of(VERB_WAIT));
    }
    return tend_pack(choice) || use_resources_in_peace(choice) || make_something(choice) ||
           (turns_on_floor(choice) < OVERDUE_TURNS && recover_by_habit(choice));
}

/* No blow counts from the start room, and those at its door walk off, to be met one at a time. */
static bool wait_in_safety(Choice *choice)
{
    const Sighting *target = choice->odds.target;

    if (act_in_peace(choice))
        return true;
    if ((target->mind == MIND_RETURN || is_hunting(target->mind)) && choice->bot->memory.waits++ < MAX_DOOR_WAITS)
        return propose(choice, command_of(VERB_WAIT));
    return propose(choice, close_in(choice->bot, choice->view, target));
}

static bool is_shunned(const HabitMemory *memory, const Sighting *enemy)
{
    for (int i = 0; i < min_int(MAX_SHUNNED, memory->shunned_count); i++)
        if (memory->shunned[i] == enemy->id)
            return true;
    return false;
}

/* Whether there is a foe in sight that is worth a chase. If so, the target is one. */
static bool find_target_to_chase(Choice *choice)
{
    if (!is_shunned(choice->memory, choice->odds.target))
        return true;
    FOR_EACH_FOE (enemy, choice->view)
        if (!is_shunned(choice->memory, enemy)) {
            choice->odds.target = enemy;
            return true;
        }
    return false;
}

static bool meet_foes(Choice *choice)
{
    const View *view = choice->view;
    HabitMemory *memory = choice->memory;

    choice->odds = weigh_odds(view);
    if (turns_on_floor(choice) > OVERDUE_TURNS && !choice->odds.adjacent && take_stairs(choice))
        return true;
    if (view->rules->hunger.most_food && view->player.food < FAMISHED_FOOD && !choice->odds.next_blows &&
        use_resources_in_peace(choice))
        return true;
    if (is_shunned(memory, choice->odds.target) && !is_safe(view) && fight_in_passing(choice))
        return true;
    if (find_target_to_chase(choice)) {
        if (memory->futile < MAX_FUTILE && (is_safe(view) ? wait_in_safety(choice) : fight_by_habit(choice)))
            return true;
        /* Fire, gas or a mark in the way will pass. */
        if (view->refusal == REFUSED_HAZARD && memory->futile < MAX_FUTILE)
            return propose(choice, command_of(VERB_WAIT));
        memory->shunned[memory->shunned_count++ % MAX_SHUNNED] = choice->odds.target->id;
    }
    memory->futile = 0;
    memory->marching = MARCH_STEPS;
    choice->bot->memory.has_quarry = false;
    return false;
}

Command play_by_habit(Bot *bot, const View *view)
{
    Choice choice = {.bot = bot, .view = view, .memory = bot->scratch->own};

    if (choice.memory->floor != view->floor)
        *choice.memory = (HabitMemory){.floor = view->floor, .favourites = choice.memory->favourites};
    remember_floor(bot, view);
    note_refusal(&choice);
    note_fixtures(&choice);
    note_floor_progress(&choice);
    /* Explore forgets a thing in its way once that is out of sight, and would lead back to it. */
    bot->memory.explored |= bot->last.verb == VERB_EXPLORE && view->refusal == REFUSED_BLOCKED;
    if (view->mode == MODE_CHOOSE)
        return pick_skill(view);
    if (turns_on_floor(&choice) > HOPELESS_TURNS || is_hopeless(&choice))
        return command_of(VERB_QUIT);
    if (bot->replies >= MAX_REPLIES || choice.memory->refused_count == MAX_REFUSED)
        return command_of(VERB_WAIT);
    bot->memory.retreating &= !is_safe(view);
    if (break_impasse(&choice) || spend_gold(&choice))
        return choice.command;
    if (view->place == PLACE_SHOP)
        bot->memory.shopped_with = view->player.gold;
    if ((nearest_enemy(view) ? meet_foes(&choice) : act_in_peace(&choice)) || move_on(&choice))
        return choice.command;
    return propose(&choice, stumble(bot, view)) ? choice.command : command_of(VERB_WAIT);
}
