#include "text/travel.h"

#include "text/monsters.h"
#include "text/obstacles.h"
#include "text/route.h"
#include "text/stairs.h"

/* The first revision in which the engine's own travel keeps off marked tiles. */
enum { CAREFUL_TRAVEL_REVISION = 2 };

static Order order_step(Direction direction)
{
    return (Order){.command = phrase_with("move {direction}", "direction", DIRECTION_NAMES[direction], NULL)};
}

/* The state lists `step` just where `move` would be a blow from afar. */
static Order order_step_without_blow(const Scene *scene, Direction direction)
{
    const Phrase step = phrase_with("step {direction}", "direction", DIRECTION_NAMES[direction], NULL);

    return scene_lists(scene, "actions", step.text) ? (Order){.command = step} : order_step(direction);
}

static Order order_travel(const Scene *scene, Point point)
{
    if (json_amount(scene->state, "revision") >= CAREFUL_TRAVEL_REVISION ||
        json_array_size(json_at(scene->state, "threats")) == 0)
        return (Order){.command =
                           phrase_with("travel {x} {y}", "x", numeral(point.x).text, "y", numeral(point.y).text, NULL)};
    const Direction step =
        scene_thing_at(scene, LAYER_ENEMIES, point) ? route_to_enemy(scene).first : route_to_point(scene, point).first;

    if (step == NO_DIRECTION)
        return (Order){.note = _("Something harmful, or a marked tile, is in the way. Wait, or walk by hand.")};
    return order_step(step);
}

static bool borders_unseen_start_room(const Scene *scene, Point point)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point, direction, 1);
        if (scene_is_safe(scene, next) && scene_tile(scene, next) == TILE_UNSEEN)
            return true;
    }
    return false;
}

/* The shop is in the start room, which a short sight may not show whole. */
static bool find_unseen_start_room(const Scene *scene, Point *found)
{
    const Size size = scene_size(scene);

    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        *found = point_of(size, cell);
        if (is_safe_to_enter(scene, *found) && borders_unseen_start_room(scene, *found))
            return true;
    }
    return false;
}

Order order_to_tile(const Scene *scene, char tile)
{
    Point found = {0};

    if (scene_tile(scene, scene_player(scene)) == tile)
        return (Order){0};
    if (scene_find_tile(scene, tile, &found) || (tile == TILE_SHOP && find_unseen_start_room(scene, &found)))
        return order_travel(scene, found);
    if (tile == TILE_STAIRS)
        return (Order){.note = _("You have not found the stairs yet.")};
    return (Order){.note = tile == TILE_SHOP ? _("You have not found a shop on this floor.")
                                             : _("You have not found a library on this floor.")};
}

Order order_to_staircase(const Scene *scene, int place)
{
    Point staircases[MOST_STAIRCASES];
    const int count = list_staircases(scene, staircases);

    if (count == 0)
        return order_to_tile(scene, TILE_STAIRS);
    if (place < 0 || place >= count)
        return (Order){.note = _("There is no such choice.")};
    return order_to_tile(scene, scene_tile(scene, staircases[place]));
}

Order order_to_point(const Scene *scene, Point point)
{
    const Point player = scene_player(scene);

    if (point_equal(player, point))
        return (Order){0};
    return distance(player, point) == 1 ? order_step_without_blow(scene, direction_toward(player, point))
                                        : order_travel(scene, point);
}

Order order_to_lock(const Scene *scene)
{
    Point beside;
    Point lock;

    if (!find_lock_to_open(scene, &beside, &lock) || point_equal(beside, scene_player(scene)))
        return (Order){0};
    return order_travel(scene, beside);
}

/* Of the safe tiles beside the player, the one nearest to `enemy`. */
static Direction step_aside(const Scene *scene, Point enemy)
{
    const Point player = scene_player(scene);
    Direction best = NO_DIRECTION;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(player, direction, 1);
        if (is_safe_to_enter(scene, next) &&
            (best == NO_DIRECTION || distance(next, enemy) < distance(point_step(player, best, 1), enemy)))
            best = direction;
    }
    return best;
}

static Order order_step_or_wait(Direction step)
{
    if (step == NO_DIRECTION)
        return (Order){printable("wait"), _("No safe step leads to the enemy, so you wait.")};
    return order_step(step);
}

/*
 * Travel takes one step while an enemy is in sight, and goes on if that step loses sight of it. A bare step would
 * leave explore to undo it, for ever. But travel chooses its own way, so it serves only where no way is refused.
 */
static Order order_to_approach(const Scene *scene, Point enemy)
{
    const Route route = route_to_enemy(scene);
    const Point player = scene_player(scene);
    const bool is_clear = json_array_size(json_at(scene->state, "hazards")) == 0 &&
                          json_array_size(json_at(scene->state, "threats")) == 0 && distance(player, enemy) > 1;

    if (is_clear && distance(player, route.end) > 1)
        return order_travel(scene, route.end);
    return order_step_or_wait(route.first);
}

/* Where blows are sure, finishing off the weakest neighbour spares the most. */
static const json_t *choose_foe(const Scene *scene)
{
    const json_t *foe = scene_nearest_enemy(scene);

    if (!json_at(scene->legend, LEGEND_TILE_AIM))
        return foe;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const json_t *enemy = scene_thing_at(scene, LAYER_ENEMIES, point_step(scene_player(scene), direction, 1));

        if (enemy && monster_is_threat(enemy) &&
            json_amount(enemy, "forecast.blows") < json_amount(foe, "forecast.blows"))
            foe = enemy;
    }
    return foe;
}

static Order choose_fight_order(const Scene *scene)
{
    const Point player = scene_player(scene);

    const Point enemy = json_point(choose_foe(scene));
    const bool in_hazard = harmful_hazard_at(scene, player);
    const Direction aside = step_aside(scene, enemy);

    if ((in_hazard || scene_thing_at(scene, LAYER_THREATS, player)) && aside != NO_DIRECTION)
        return order_step_without_blow(scene, aside);
    if (distance(player, enemy) == 1 && !scene_is_safe(scene, player))
        return order_step(direction_toward(player, enemy));
    return in_hazard ? order_step_or_wait(step_out_of_hazard(scene)) : order_to_approach(scene, enemy);
}

Order order_to_fight(const Scene *scene)
{
    if (!scene_nearest_enemy(scene))
        return (Order){.note = _("No enemy is in sight.")};
    const Order order = choose_fight_order(scene);
    const bool is_hindered = player_has_flag(scene, FLAG_ROOTED) || player_has_flag(scene, FLAG_DISARMED);
    const bool is_refused = command_has_verb(order.command.text, "move")
                                ? is_hindered && !scene_lists(scene, "actions", order.command.text)
                                : command_has_verb(order.command.text, "travel") && player_has_flag(scene, FLAG_ROOTED);

    return is_refused ? (Order){printable("wait"), _("You can neither strike nor close in, so you wait.")} : order;
}
