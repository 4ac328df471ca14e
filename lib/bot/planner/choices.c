/* The choices that last: talents, wares, improvements and gear. Habit's own is the first option in each. */
#include "bot/habit/habits.h"
#include "bot/planner/study.h"

#include "model/pack.h"
#include "play/abilities/hooks.h"
#include "play/progress/learn.h"
#include "play/turn.h"
#include "play/verbs/carry.h"

enum { MOST_PURCHASES = 12, TREASURE_GAP = 6 };

Command weigh_talents(const Study *study, Command by_habit)
{
    const View *view = study->view;
    Player *player = &study->space->game->run.player;
    Options options = {0};

    if (view->floor == winning_floor(view->rules))
        return by_habit;
    for (int i = 0; i < view->offer_count; i++) {
        const int place = (by_habit.number - 1 + i) % view->offer_count;

        study_guess(study, 0);
        if (can_learn(view->rules, player, view->offers[place].skill))
            learn(view->rules, player, view->offers[place].skill);
        add_option(study, &options, command_with(VERB_CHOOSE, place + 1, NO_DIRECTION));
    }
    return options.count ? options.list[best_option(study, &options)].command : by_habit;
}

static void wear(const Rules *rules, Pack *pack, GearSlot slot, int place)
{
    for (int i = 0; i < pack->stack_count; i++)
        if (rules->items[pack->stacks[i].kind].slot == slot)
            pack->stacks[i].worn = i == place;
}

/* Gear that has just been come by is tried on, whatever habit thinks of it. */
static void wear_what_is_new(const Study *study, HabitPlayer *habit)
{
    const Rules *rules = study->view->rules;
    Pack *pack = &study->space->game->run.player.pack;

    for (int i = study->view->player.pack.stack_count; i < pack->stack_count; i++) {
        const GearSlot slot = rules->items[pack->stacks[i].kind].slot;

        if (slot) {
            wear(rules, pack, slot, i);
            favour_gear(&habit->memory, slot, pack->stacks[i]);
        }
    }
}

/* Lets habit spend the rest of the gold, and use what improves the player. */
static void settle(const Study *study, HabitPlayer *habit)
{
    const Game *game = study->space->game;

    for (int i = 0; i < MOST_PURCHASES && game->run.mode == MODE_PLAY; i++) {
        const Command command = habit_player_decide(study, habit);
        const bool improves = command.verb == VERB_USE &&
                              appraise_item(study->view, &game->run.player.pack.stacks[command.number - 1]).lasting > 0;

        if (command.verb != VERB_BUY && command.verb != VERB_EQUIP && !improves)
            return;
        habit_player_play(study, habit, command);
    }
}

static void add_purchase(const Study *study, Options *options, Command first)
{
    HabitPlayer habit = habit_player_start(study);

    study_guess(study, study->space->course.dice);
    if (first.verb == VERB_BUY)
        habit_player_play(study, &habit, first);
    if (habit.refusal)
        return;
    if (options->count)
        wear_what_is_new(study, &habit);
    settle(study, &habit);
    add_option(study, options, first);
}

/* A wand does nothing in a trial, where no supply is spent, and so habit's liking for it stands. */
static void add_treasure(const Study *study, Options *options, const Item *item)
{
    const Rules *rules = study->view->rules;
    const Stack stack = item_stack(item);
    HabitPlayer habit = habit_player_start(study);

    study_guess(study, 0);
    if (pack_has_room(rules, &study->view->player.pack, stack))
        carry_stow(study->space->game, stack);
    if (options->count || gear_advantage(study->view, &stack) > 0)
        wear_what_is_new(study, &habit);
    add_option(study, options, travel_to(item->at));
}

bool weigh_treasures(const Study *study, Command *command)
{
    const View *view = study->view;
    HabitMemory *habit = &study->memory->habit;
    Options options = {0};

    if (command->verb != VERB_TRAVEL || (habit->has_treasure && distance(habit->treasure, command->at) <= TREASURE_GAP))
        return false;
    for (const Item *item = view->items; item < view->items + view->item_count && !options.count; item++)
        if (is_treasure(view, item) && point_equal(item->at, command->at))
            add_treasure(study, &options, item);
    if (!options.count)
        return false;
    for (const Item *item = view->items; item < view->items + view->item_count; item++)
        if (is_treasure(view, item) && !point_equal(item->at, command->at) &&
            distance(item->at, command->at) <= TREASURE_GAP)
            add_treasure(study, &options, item);
    *command = options.list[best_option(study, &options)].command;
    habit->has_treasure = true;
    habit->treasure = command->at;
    return true;
}

static void add_touch(const Study *study, Options *options, const Fixture *fixture, bool touches)
{
    Game *game = study->space->game;
    HabitPlayer habit = habit_player_start(study);

    study_guess(study, study->space->course.dice);
    const Actor *monster = floor_find_enemy(&game->floor, fixture->id);

    if (touches && monster)
        hooks_fire(game, ON_BUMP, monster, &game->run.player.actor, 0);
    turn_tidy(game);
    settle(study, &habit);
    add_option(study, options, command_of(VERB_MOVE));
}

/* Only what a touch does to the player is weighed, so one that habit likes for another reason is still touched. */
void weigh_fixtures(const Study *study)
{
    HabitMemory *habit = &study->memory->habit;

    for (Fixture *fixture = habit->fixtures; fixture < habit->fixtures + habit->fixture_count; fixture++) {
        if (habit->floor != study->view->floor || fixture->is_weighed || fixture->is_done ||
            !enemy_at(study->view, fixture->at))
            continue;
        const bool liked = seems_worth_a_touch(study->view, fixture->kind);
        Options options = {0};

        add_touch(study, &options, fixture, liked);
        add_touch(study, &options, fixture, !liked);
        const bool overruled = options.count < 2 ? liked : best_option(study, &options) == 1;

        fixture->is_weighed = true;
        fixture->is_wanted = !liked && overruled;
        fixture->is_done = liked && overruled;
    }
}

bool weigh_wares(const Study *study, Command *command)
{
    const View *view = study->view;
    unsigned *weighed = &study->memory->floor.places_weighed;
    Options options = {0};

    if (!view->offer_count || *weighed & bit(view->place) || study->bot->replies > MOST_PURCHASES)
        return false;
    add_purchase(study, &options, *command);
    for (const Offer *offer = view->offers; options.count && offer < view->offers + view->offer_count; offer++)
        if (offer->price <= view->player.gold && !view->rules->wares[offer->ware].gives.food &&
            (command->verb != VERB_BUY || command->number != offer->ware))
            add_purchase(study, &options, command_with(VERB_BUY, offer->ware, NO_DIRECTION));
    /* No trial is long enough to show the need of food. */
    const int best = command->verb == VERB_BUY && view->rules->wares[command->number].gives.food
                         ? ABSENT
                         : best_option(study, &options);

    if (best > 0)
        *command = options.list[best].command;
    else if (best == 0)
        *weighed |= bit(view->place);
    return best > 0;
}

bool weigh_improvement(const Study *study, Command *command)
{
    const Pack *pack = &study->view->player.pack;
    Options options = {0};

    if (command->verb != VERB_USE || !command->on)
        return false;
    for (int i = 0; i < pack->stack_count; i++) {
        Command other = *command;

        other.on = (command->on - 1 + i) % pack->stack_count + 1;
        const Stack *stack = &pack->stacks[other.on - 1];

        if (i && !stack->worn && !study->view->rules->items[stack->kind].passive)
            continue;
        study_guess(study, 0);
        if (study_play(study, &other) == ACCEPTED)
            add_option(study, &options, other);
    }
    if (options.count)
        *command = options.list[best_option(study, &options)].command;
    return options.count > 0;
}

static bool is_weighed(const PlannerMemory *memory, const Stack *stack)
{
    for (int i = 0; i < min_int(MAX_WEIGHED, memory->weighed_count); i++)
        if (is_same_gear(&memory->weighed[i], stack) && memory->weighed[i].marks.enchant == stack->marks.enchant)
            return true;
    return false;
}

/* A piece in the pack or underfoot that has had no trial, and is not worn. */
static bool find_new_gear(const Study *study, Stack *found)
{
    const View *view = study->view;
    const Pack *pack = &view->player.pack;

    for (int i = 0; i < pack->stack_count + view->item_count; i++) {
        const Item *item = i < pack->stack_count ? NULL : &view->items[i - pack->stack_count];

        if (item && !point_equal(item->at, view->player.actor.at))
            continue;
        *found = item ? item_stack(item) : pack->stacks[i];
        const GearSlot slot = view->rules->items[found->kind].slot;

        /* No trial shows the worth of a light, or the cost of arrows. */
        if (slot && slot != GEAR_AMMO && slot != GEAR_LIGHT && !found->worn && !is_weighed(study->memory, found))
            return true;
    }
    return false;
}

/* Kind 0 is nothing in that slot. */
static void add_outfit(const Study *study, Options *options, GearSlot slot, Stack piece)
{
    const Rules *rules = study->view->rules;
    Pack *pack = &study->space->game->run.player.pack;

    study_guess(study, 0);
    const int worn = pack_find_worn(rules, pack, slot);

    /* It takes the place of what is worn, so that both packs are as full. */
    piece.worn = true;
    if (piece.kind && worn >= 0)
        pack->stacks[worn] = piece;
    else if (piece.kind && pack->stack_count < MAX_PACK)
        pack->stacks[pack->stack_count++] = piece;
    add_option(study, options, command_of(VERB_EQUIP));
}

void weigh_gear(const Study *study)
{
    PlannerMemory *memory = study->memory;
    const View *view = study->view;
    Stack piece;

    if (study->bot->without == WITHOUT_GEAR || !find_new_gear(study, &piece))
        return;
    const GearSlot slot = view->rules->items[piece.kind].slot;
    const Stack usual = usual_gear(view, &memory->habit, slot);
    const bool seems_better =
        gear_worth(view, &piece) > gear_worth(view, &usual) || (!usual.kind && gear_advantage(view, &piece) > 0);
    const Stack pieces[] = {seems_better ? piece : usual, seems_better ? usual : piece};
    Options options = {0};

    memory->weighed[memory->weighed_count++ % MAX_WEIGHED] = piece;
    if (usual.kind && !is_weighed(memory, &usual))
        memory->weighed[memory->weighed_count++ % MAX_WEIGHED] = usual;
    for (int i = 0; i < COUNT_OF(pieces); i++)
        add_outfit(study, &options, slot, pieces[i]);
    favour_gear(&memory->habit, slot, pieces[best_option(study, &options)]);
}
