/* The careful policy: it clears each floor, keeps itself whole, and spends its gold. */
#include "bot/policy.h"

#include "model/gain.h"

enum { FIT_PERCENT = 80, WEAK_PERCENT = 45, WORTH_A_TRIP = 3, FLOOR_TURNS = 3000 };

static bool visit(const View *view, Tile tile, Command *command)
{
    Point found = {0};

    if (!map_find(view->map, tile, &found) || point_equal(found, view->player.actor.at))
        return false;
    *command = travel_to(found);
    return true;
}

static bool fetch_potion(const View *view, Command *command)
{
    int nearest = MAX_CELLS;

    for (int i = 0; i < view->item_count; i++) {
        const Item *item = &view->items[i];
        const int gap = distance(item->at, view->player.actor.at);
        if (gain_only_heals(&view->rules->items[item->kind].gives) && !view->rules->items[item->kind].carried &&
            gap > 0 && gap < nearest) {
            nearest = gap;
            *command = travel_to(item->at);
        }
    }
    return nearest < MAX_CELLS;
}

static bool wants_shop(const Bot *bot, const View *view, bool boss)
{
    const Amount healing = price_of_healing(view->rules);
    const Amount gold = view->player.gold;

    if (gold == bot->memory.shopped_with || gold < at_most(healing, 1))
        return false;
    return is_safe(view) ||
           (gold >= healing && !view->rules->recovery.resting &&
            hp_percent(view) < (boss ? FIT_PERCENT : WEAK_PERCENT)) ||
           (boss && gold >= WORTH_A_TRIP * at_most(gold + 1, healing));
}

static bool has_spent_skills(const View *view)
{
    for (int i = 0; i < view->player.skill_count; i++)
        if (view->player.skills[i].slot && view->player.mp * 100 < view->player.max_mp * FIT_PERCENT)
            return view->rules->start.mp_regen > 0;
    return false;
}

static bool is_short_of_food(const View *view)
{
    return food_in_hand(view) < view->rules->hunger.most_food / 4;
}

static bool recover(Bot *bot, const View *view, Command *command)
{
    const bool boss = is_boss_floor(view->rules, view->floor) && view->enemies_left > 0;

    if (heal_by_skill(view, FIT_PERCENT, command) || (wants_shop(bot, view, boss) && visit(view, TILE_SHOP, command)))
        return true;
    if (hp_percent(view) < FIT_PERCENT && !nearest_enemy(view) && fetch_potion(view, command))
        return true;
    const bool fed = !view->rules->hunger.most_food || view->player.food > 0;

    /* Rest would also wait for MP, which food is too scarce for. */
    *command = command_of(view->rules->hunger.most_food && !boss ? VERB_WAIT : VERB_REST);
    if (fed && view->rules->recovery.resting &&
        hp_percent(view) < (boss                     ? 100
                            : is_short_of_food(view) ? WEAK_PERCENT
                                                     : FIT_PERCENT))
        return true;
    return fed && has_spent_skills(view) && (boss || !view->rules->hunger.most_food);
}

static Command move_on(Bot *bot, const View *view)
{
    FloorMemory *memory = &bot->memory;
    const bool overdue = view->turn - memory->arrival > FLOOR_TURNS || memory->retreats > WORTH_A_TRIP;
    Command command;

    if (memory->explored && !memory->library_done && visit(view, TILE_LIBRARY, &command))
        return command;
    if (((memory->explored && !memory->has_quarry) || overdue) && head_for_any_stairs(view, &command))
        return command;
    return search(bot, view);
}

Command play_carefully(Bot *bot, const View *view)
{
    FloorMemory *memory = &bot->memory;
    Command command;

    if (view->mode == MODE_CHOOSE)
        return choose_skill(view);
    if (buy_something(bot, view, &command) || (!nearest_enemy(view) && step_out_of_harm(view, &command)))
        return command;
    if (view->place == PLACE_SHOP)
        memory->shopped_with = view->player.gold;
    memory->library_done |= view->place == PLACE_LIBRARY && memory->explored;
    memory->retreating &= !is_safe(view);
    if (nearest_enemy(view) && !is_safe(view))
        return fight(bot, view);
    if (memory->retreating && step_to_safety(bot, view, &command))
        return command;
    memory->retreating = false;
    if (memory->ambush > 0) {
        memory->ambush--;
        return command_of(VERB_WAIT);
    }
    if (use_supplies(bot, view, &command) || tend_gear(bot, view, &command) || recover(bot, view, &command))
        return command;
    return nearest_enemy(view) ? fight(bot, view) : move_on(bot, view);
}
