/* What is left to do on a floor that has been explored: locks, treasures, fixtures, and the wares on offer. */
#include "bot/habit/habits.h"
#include "model/pack.h"

enum { MAX_VISIT_STEPS = 400, HEALING_NEEDED_PERCENT = 60 };

void note_fixtures(Choice *choice)
{
    HabitMemory *memory = choice->memory;
    const View *view = choice->view;

    for (const Sighting *other = view->enemies; other < view->enemies + view->enemy_count; other++) {
        Fixture *fixture = memory->fixtures;

        if (is_foe(other) || other->stance == STANCE_ALLY ||
            !view->rules->enemies[other->kind].powers.hooks[ON_BUMP].count)
            continue;
        while (fixture < memory->fixtures + memory->fixture_count && fixture->id != other->id)
            fixture++;
        if (fixture == memory->fixtures + MAX_FIXTURES)
            return;
        memory->fixture_count += fixture == memory->fixtures + memory->fixture_count;
        fixture->id = other->id;
        fixture->kind = other->kind;
        fixture->at = other->at;
    }
}

bool seems_worth_a_touch(const View *view, int kind)
{
    const Appraisal touch = appraise_hook(view, view->rules->enemies[kind].powers.hooks[ON_BUMP], 0);

    if (touch.healing && !touch.lasting)
        return hp_percent(view) < HEALING_NEEDED_PERCENT;
    return touch.lasting >= 0 && touch.self_harm * 3 < view->player.actor.hp;
}

static bool touch_fixtures(Choice *choice)
{
    const View *view = choice->view;
    HabitMemory *memory = choice->memory;

    for (Fixture *fixture = memory->fixtures; fixture < memory->fixtures + memory->fixture_count; fixture++) {
        if (fixture->is_done || !(fixture->is_wanted || seems_worth_a_touch(view, fixture->kind)))
            continue;
        if (distance(view->player.actor.at, fixture->at) > 1 && propose(choice, travel_to(fixture->at)))
            return true;
        const Sighting *there = enemy_at(view, fixture->at);

        fixture->is_done = true;
        if (there && there->id == fixture->id && gap_to(view, there) == 1 &&
            propose(choice, command_toward(VERB_MOVE, direction_toward(view->player.actor.at, there->at))))
            return true;
    }
    return false;
}

static bool open_lock(Choice *choice, Point lock)
{
    const Point at = choice->view->player.actor.at;

    if (distance(at, lock) == 1) {
        choice->bot->memory.explored = false;
        return propose(choice, command_toward(VERB_MOVE, direction_toward(at, lock)));
    }
    for (Direction side = NORTH; side < NO_DIRECTION; side++)
        if (is_clear(choice->view, point_step(lock, side, 1)) && propose(choice, travel_to(point_step(lock, side, 1))))
            return true;
    return false;
}

static bool open_locks(Choice *choice)
{
    const View *view = choice->view;
    Point lock;

    for (const char *tile = view->rules->content.tiles; *tile; tile++) {
        const Terrain *terrain = terrain_of(view->rules, (Tile)*tile);

        if (terrain->key && pack_find(&view->player.pack, terrain->key) >= 0 &&
            map_find(view->map, (Tile)*tile, &lock) && open_lock(choice, lock))
            return true;
    }
    return false;
}

bool is_treasure(const View *view, const Item *item)
{
    return terrain_is(terrain_at(view->rules, view->map, item->at), TERRAIN_DELIBERATE) &&
           !point_equal(item->at, view->player.actor.at);
}

static bool take_treasure(Choice *choice)
{
    const View *view = choice->view;
    const HabitMemory *memory = choice->memory;
    Amount best = -1;

    for (const Item *item = view->items; item < view->items + view->item_count; item++) {
        if (!is_treasure(view, item))
            continue;
        const bool chosen = memory->has_treasure && point_equal(item->at, memory->treasure);
        const Amount worth = chosen ? AMOUNT_MAX : stack_worth(view, item_stack(item));

        if (worth > best && propose(choice, travel_to(item->at)))
            best = worth;
    }
    return best >= 0;
}

/* A shop in the start room is seen on arrival. Any other waits until the floor's gold has been gathered. */
static bool visit_wares(Choice *choice)
{
    const View *view = choice->view;
    const FloorMemory *floor = &choice->bot->memory;
    Point at;

    if (!floor->library_done && can_afford_at(view, PLACE_LIBRARY) && map_find(view->map, TILE_LIBRARY, &at) &&
        propose(choice, travel_to(at)))
        return true;
    return !view->start_room.w && view->player.gold > floor->shopped_with && can_afford_at(view, PLACE_SHOP) &&
           map_find(view->map, TILE_SHOP, &at) && propose(choice, travel_to(at));
}

bool make_visits(Choice *choice)
{
    if (choice->memory->visit_steps >= MAX_VISIT_STEPS ||
        !(open_locks(choice) || take_treasure(choice) || touch_fixtures(choice) || visit_wares(choice)))
        return false;
    choice->memory->visit_steps++;
    return true;
}
