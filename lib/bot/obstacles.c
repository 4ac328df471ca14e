/* Getting past what travel and explore stop at. */
#include "bot/policy.h"
#include "model/pack.h"

enum { DOOR_COST = 3, THING_COST = 10, HARM_COST = 20, TRAP_COST = 30, PERIL_COST = 100 };

bool rules_are_open(const Rules *rules)
{
    const Content *content = &rules->content;

    return content->terrain_changes || content->open_ended || content->sides_in_use || content->flags_in_use ||
           rules->tactic_count || rules->scatter_count || rules->campaign.floor_count;
}

static const Terrain *terrain_seen(const View *view, Point point)
{
    return terrain_at(view->rules, view->map, point);
}

static bool can_open(const View *view, const Terrain *terrain)
{
    return terrain->opens_to && (!terrain->key || pack_find(&view->player.pack, terrain->key) >= 0);
}

static int forcing_cost(const void *context, Point point)
{
    const View *view = context;
    const Terrain *terrain = terrain_seen(view, point);
    const Sighting *other = enemy_at(view, point);

    if (map_tile(view->map, point) == TILE_UNSEEN || terrain_is(terrain, TERRAIN_PERILOUS))
        return STEP_CLOSED;
    if (terrain_is(terrain, TERRAIN_BLOCKS_STEP))
        return can_open(view, terrain) ? DOOR_COST : STEP_CLOSED;
    if (terrain_is(terrain, TERRAIN_TRAP))
        return TRAP_COST;
    if (other && other->stance != STANCE_ALLY)
        return other->flags & bit(FLAG_INVULNERABLE) ? STEP_CLOSED : THING_COST;
    return is_harmful(view, point) ? HARM_COST : 1;
}

static int wading_cost(const void *view, Point point)
{
    const Terrain *terrain = terrain_seen(view, point);

    return terrain_is(terrain, TERRAIN_PERILOUS) && !terrain_is(terrain, TERRAIN_BLOCKS_STEP)
               ? PERIL_COST
               : forcing_cost(view, point);
}

static bool is_stairs(const void *view, Point point)
{
    return terrain_seen(view, point)->place == PLACE_STAIRS;
}

static bool is_key(const Rules *rules, int item)
{
    for (const char *tile = rules->content.tiles; *tile; tile++)
        if (terrain_of(rules, (Tile)*tile)->key == item)
            return true;
    return false;
}

static bool leads_on(const void *context, Point point)
{
    const View *view = context;

    if (point_equal(point, view->player.actor.at))
        return false;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (map_tile(view->map, point_step(point, direction, 1)) == TILE_UNSEEN)
            return true;
    for (const Item *item = view->items; item < view->items + view->item_count; item++)
        if (point_equal(item->at, point) && is_key(view->rules, item->kind) &&
            pack_has_room(view->rules, &view->player.pack, item_stack(item)))
            return true;
    return false;
}

static bool step_toward(Bot *bot, const View *view, bool (*is_goal)(const void *, Point),
                        int (*cost)(const void *, Point), Command *command)
{
    const PathQuery query = {
        .size = view->map->size, .from = view->player.actor.at, .is_goal = is_goal, .cost = cost, .context = view};
    Path *path = &bot->scratch->path;

    if (!path_find(path, &query) || path->length == 0)
        return false;
    *command = command_toward(VERB_MOVE, (Direction)path->steps[0]);
    return true;
}

bool force_exploring(Bot *bot, const View *view, Command *command)
{
    return step_toward(bot, view, leads_on, forcing_cost, command);
}

bool force_way(Bot *bot, const View *view, Command *command)
{
    return step_toward(bot, view, is_stairs, forcing_cost, command) || force_exploring(bot, view, command);
}

bool wade_on(Bot *bot, const View *view, Command *command)
{
    return step_toward(bot, view, is_stairs, wading_cost, command) ||
           step_toward(bot, view, leads_on, wading_cost, command);
}

static bool is_bumpable(const View *view, Point point)
{
    const Terrain *terrain = terrain_seen(view, point);

    return terrain_is(terrain, TERRAIN_BLOCKS_STEP) &&
           (terrain->powers.hooks[ON_BUMP].count || can_open(view, terrain));
}

static bool works_a_fixture(const View *view, Point point)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (is_bumpable(view, point_step(point, direction, 1)))
            return true;
    return terrain_seen(view, point)->powers.hooks[ON_STEP].count;
}

bool try_fixtures(Bot *bot, const View *view, Command *command)
{
    const Point at = view->player.actor.at;
    const Size size = view->map->size;
    int found = 0;

    if (!rules_are_open(view->rules))
        return false;
    /* What the last try has opened comes first, and a lever is pulled only once a visit. */
    if (force_way(bot, view, command))
        return true;
    for (Direction direction = NORTH; bot->last.verb != VERB_MOVE && direction < NO_DIRECTION; direction++)
        if (is_bumpable(view, point_step(at, direction, 1)) && random_below(&bot->random, ++found) == 0)
            *command = command_toward(VERB_MOVE, direction);
    if (found)
        return true;
    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        if (is_footing(view, point) && !point_equal(point, at) && works_a_fixture(view, point) &&
            random_below(&bot->random, ++found) == 0)
            *command = travel_to(point);
    }
    return found > 0 && view->refusal != REFUSED_NO_PATH;
}
