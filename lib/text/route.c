#include "text/route.h"

#include "grid/path.h"
#include "text/monsters.h"

/* In steps of detour that are worth taking to avoid each. */
enum { ROUGH_COST = 2, DELAY_COST = 3, UNSEEN_COST = 3, MARK_COST = 3, WASTE_COST = 9, TRAP_COST = MAX_STEP_COST };

const json_t *harmful_hazard_at(const Scene *scene, Point point)
{
    const json_t *hazard = scene_thing_at(scene, LAYER_HAZARDS, point);

    if (!hazard)
        return NULL;
    const json_t *figures = legend_figures(scene->legend, "hazards", json_text(hazard, "kind"));

    return !figures || json_at(figures, "effect") ? hazard : NULL;
}

static bool is_free_ground(const Scene *scene, Point point)
{
    return scene_tile(scene, point) != TILE_UNSEEN && !scene_ground(scene, point)->blocks &&
           !scene_ground_harms(scene, point) && !scene_thing_at(scene, LAYER_ENEMIES, point) &&
           !scene_thing_at(scene, LAYER_THREATS, point);
}

bool is_safe_to_enter(const Scene *scene, Point point)
{
    return is_free_ground(scene, point) && !harmful_hazard_at(scene, point);
}

/* A step opens a door, and changes places with an ally. A key is the player's to spend. */
static bool gives_way(const Scene *scene, Point point)
{
    const json_t *enemy = scene_thing_at(scene, LAYER_ENEMIES, point);

    if (!enemy)
        return scene_ground(scene, point)->door && !scene_ground(scene, point)->locked;
    return monster_role(enemy) == MONSTER_ALLY && !scene_ground(scene, point)->blocks &&
           !scene_ground_harms(scene, point) && !harmful_hazard_at(scene, point) &&
           !scene_thing_at(scene, LAYER_THREATS, point);
}

static bool is_safe_to_pass(const Scene *scene, Point point)
{
    return is_safe_to_enter(scene, point) || gives_way(scene, point);
}

/* A step drinks a potion that cannot be carried. */
static bool would_waste_potion(const Scene *scene, Point point)
{
    const json_t *item = scene_thing_at(scene, LAYER_ITEMS, point);

    if (!item || json_amount(scene->state, "player.hp") < json_amount(scene->state, "player.max_hp"))
        return false;
    const json_t *figures = legend_figures(scene->legend, "items", json_text(item, "kind"));

    return !json_at(figures, "carried") && (json_at(figures, "gives.heal") || json_at(figures, "gives.heal_percent"));
}

/* What is unsafe is dear but open, so that with no way round, the player walks up to it and waits there. */
static int step_cost(const void *context, Point point)
{
    const Scene *scene = context;
    const char tile = scene_tile(scene, point);
    const json_t *hazard = harmful_hazard_at(scene, point);

    if (gives_way(scene, point))
        return DELAY_COST;
    if (scene_ground(scene, point)->blocks || scene_thing_at(scene, LAYER_ENEMIES, point))
        return STEP_CLOSED;
    if (scene_ground_harms(scene, point))
        return TRAP_COST;
    if (hazard)
        return (int)between(2, MAX_STEP_COST, 1 + json_amount(hazard, "turns"));
    if (scene_thing_at(scene, LAYER_THREATS, point))
        return MARK_COST;
    if (tile == TILE_UNSEEN)
        return UNSEEN_COST;
    if (would_waste_potion(scene, point))
        return WASTE_COST;
    return scene_ground(scene, point)->rough ? ROUGH_COST : 1;
}

static Route follow(const Scene *scene, const Path *path, bool (*may_enter)(const Scene *scene, Point point))
{
    Route route = {NO_DIRECTION, scene_player(scene)};

    for (int i = 0; i < path->length && may_enter(scene, point_step(route.end, (Direction)path->steps[i], 1)); i++)
        route = (Route){(Direction)path->steps[0], point_step(route.end, (Direction)path->steps[i], 1)};
    return route;
}

static Route find_route(const Scene *scene, PathQuery query, bool (*may_enter)(const Scene *scene, Point point))
{
    /* It is megabytes, and a search needs none of them cleared. */
    static Path path;
    const Route none = {NO_DIRECTION, scene_player(scene)};

    query.size = scene_size(scene);
    query.from = scene_player(scene);
    query.context = scene;
    if (!size_contains(query.size, query.from) || !size_contains(query.size, query.goal))
        return none;
    return path_find(&path, &query) ? follow(scene, &path, may_enter) : none;
}

Route route_to_point(const Scene *scene, Point goal)
{
    return find_route(scene, (PathQuery){.goal = goal, .cost = step_cost}, is_safe_to_pass);
}

Point route_to_beside(const Scene *scene, Point goal)
{
    const Point player = scene_player(scene);
    Point best = goal;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(goal, direction, 1);

        if ((point_equal(best, goal) || distance(next, player) < distance(best, player)) &&
            is_safe_to_enter(scene, next) && point_equal(route_to_point(scene, next).end, next))
            best = next;
    }
    return best;
}

/* No blow can be struck from the start room. */
static bool is_in_reach_of_enemy(const void *context, Point point)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const json_t *enemy = scene_thing_at(context, LAYER_ENEMIES, point_step(point, direction, 1));
        if (enemy && monster_is_threat(enemy))
            return !scene_is_safe(context, point);
    }
    return false;
}

Route route_to_any(const Scene *scene, bool (*is_goal)(const void *scene, Point point))
{
    return find_route(scene, (PathQuery){.is_goal = is_goal, .cost = step_cost}, is_safe_to_pass);
}

Route route_to_enemy(const Scene *scene)
{
    return route_to_any(scene, is_in_reach_of_enemy);
}

static bool is_way_out(const void *context, Point point)
{
    return is_safe_to_enter(context, point);
}

static int escape_cost(const void *context, Point point)
{
    const Scene *scene = context;
    const json_t *hazard = harmful_hazard_at(scene, point);
    const json_t *own_hazard = harmful_hazard_at(scene, scene_player(scene));

    if (hazard && !json_text_is(hazard, "kind", json_text(own_hazard, "kind")))
        return STEP_CLOSED;
    return is_free_ground(scene, point) ? 1 : STEP_CLOSED;
}

Direction step_out_of_hazard(const Scene *scene)
{
    return find_route(scene, (PathQuery){.is_goal = is_way_out, .cost = escape_cost}, is_free_ground).first;
}
