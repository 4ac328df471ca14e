/* Single steps, with enemies near. */
#include "bot/policy.h"

enum { NEAR_ENEMY_COST = 12, POST_BUDGET = 25 };

static bool is_beside_enemy(const View *view, Point point)
{
    FOR_EACH_FOE (enemy, view)
        if (distance(enemy->at, point) <= 1)
            return true;
    return false;
}

static int wary_cost(const void *context, Point point)
{
    return !is_clear(context, point) ? STEP_CLOSED : is_beside_enemy(context, point) ? NEAR_ENEMY_COST : 1;
}

static bool first_step(Bot *bot, const PathQuery *query, Command *command)
{
    if (!path_find(&bot->scratch->path, query) || bot->scratch->path.length == 0)
        return false;
    *command = command_toward(VERB_MOVE, (Direction)bot->scratch->path.steps[0]);
    return true;
}

bool step_to_safety(Bot *bot, const View *view, Command *command)
{
    const Point at = view->player.actor.at;
    const PathQuery query = {
        .size = view->map->size, .from = at, .goal = rect_centre(view->start_room), .cost = wary_cost, .context = view};

    return view->start_room.w > 0 && first_step(bot, &query, command) &&
           (!is_beside_enemy(view, point_step(at, command->direction, 1)) ||
            rect_contains(view->start_room, point_step(at, command->direction, 1)));
}

/* Part of a 2×2 patch of ground, round which a chaser can be led for ever. */
static bool has_elbow_room(const View *view, Point point)
{
    for (int corner = 0; corner < 4; corner++) {
        bool open = true;
        for (int cell = 0; open && cell < 4; cell++) {
            const Point other = {point.x + cell % 2 - corner % 2, point.y + cell / 2 - corner / 2};
            open = is_clear(view, other) || enemy_at(view, other);
        }
        if (open)
            return true;
    }
    return false;
}

bool sidestep(const View *view, Command *command)
{
    int best = 0;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(view->player.actor.at, direction, 1);
        int score = has_elbow_room(view, next) ? 10 : 0;

        if (!is_clear(view, next) || is_beside_enemy(view, next) || rect_contains(view->start_room, next))
            continue;
        for (Direction onward = NORTH; onward < NO_DIRECTION; onward++)
            score += is_clear(view, point_step(next, onward, 1));
        if (score > max_int(1, best)) {
            best = score;
            *command = command_toward(VERB_MOVE, direction);
        }
    }
    return best > 0;
}

bool step_out_of_harm(const View *view, Command *command)
{
    const Point at = view->player.actor.at;
    int best = 0;

    if (!is_harmful(view, at))
        return false;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(at, direction, 1);
        const int score = 1 + (map_tile(view->map, next) == TILE_GROUND) + 2 * !rect_contains(view->start_room, next);

        if (is_clear(view, next) && score > best) {
            best = score;
            *command = command_toward(VERB_MOVE, direction);
        }
    }
    return best > 0;
}

static bool is_under_fire(const View *view, const Sight *sight, Point point)
{
    FOR_EACH_FOE (enemy, view) {
        if (distance(enemy->at, point) <= max_int(1, view->rules->enemies[enemy->kind].shot_range) &&
            sight->marks[cell_of(view->map->size, enemy->at)] == IN_SIGHT)
            return true;
    }
    return false;
}

bool step_into_cover(Bot *bot, const View *view, Command *command)
{
    BotScratch *scratch = bot->scratch;
    const Size size = view->map->size;
    int fewest = MAX_CELLS;

    for (size_t cell = 0; cell < size_cells(size); cell++)
        scratch->opaque[cell] = terrain_is(terrain_of(view->rules, (Tile)view->map->tiles[cell]), TERRAIN_BLOCKS_SIGHT);
    sight_reset(&scratch->sight, size);
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(view->player.actor.at, direction, 1);
        if (!is_clear(view, next) || rect_contains(view->start_room, next))
            continue;
        sight_cast(&scratch->sight, size, scratch->opaque, next, view->rules->combat.shot_range);
        /* The less that a place sees, the closer an archer must come. */
        const int seen = sight_count_cells(&scratch->sight);

        if (!is_under_fire(view, &scratch->sight, next) && seen < fewest) {
            fewest = seen;
            *command = command_toward(VERB_MOVE, direction);
        }
    }
    return fewest < MAX_CELLS;
}

typedef struct {
    const View *view;
    const Sighting *enemy;
} Stalk;

static int stalking_cost(const void *context, Point point)
{
    const Stalk *stalk = context;

    return is_clear(stalk->view, point) &&
           distance(point, stalk->enemy->at) > stalk->view->rules->enemies[stalk->enemy->kind].notice;
}

static bool is_firing_post(const void *context, Point point)
{
    const Stalk *stalk = context;

    return has_line_of_fire(stalk->view, point, stalk->enemy->at) && !rect_contains(stalk->view->start_room, point);
}

bool step_to_firing_post(Bot *bot, const View *view, const Sighting *enemy, Command *command)
{
    const Stalk stalk = {view, enemy};
    const PathQuery query = {.size = view->map->size,
                             .from = view->player.actor.at,
                             .is_goal = is_firing_post,
                             .cost = stalking_cost,
                             .context = &stalk,
                             .budget = POST_BUDGET};

    return first_step(bot, &query, command);
}
