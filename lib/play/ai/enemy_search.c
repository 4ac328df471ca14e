#include "play/ai/enemy_search.h"

#include "grid/path_search.h"
#include "play/combat/traits.h"

enum { HAZARD_DETOUR = 6, TRAP_DETOUR = 20, DOOR_COST = 2, CLASSES_OF_FLAGS = 8 };

typedef struct {
    const Game *game;
    const Actor *enemy;
    bool flanking;
    unsigned flags;
    Point goal;
} Walker;

bool enemy_can_shove(const Game *game, const Actor *enemy, const Actor *other)
{
    return game->rules->chase.shove_chain &&
           game->rules->enemies[enemy->kind].strength > game->rules->enemies[other->kind].strength;
}

static int ground_cost(const Walker *walker, const Terrain *terrain, Point point)
{
    if (terrain_is(terrain, TERRAIN_BLOCKS_STEP))
        return terrain->opens_to && !terrain->key && !(walker->flags & bit(FLAG_HANDLESS)) ? DOOR_COST : STEP_CLOSED;
    if (!terrain_touches_with(walker->game, walker->enemy, walker->flags, terrain))
        return 1;
    /* A foe that stands in peril can still be walked up to. */
    if (terrain_is(terrain, TERRAIN_PERILOUS))
        return point_equal(point, walker->goal) ? 1 : STEP_CLOSED;
    return turns_to_cross(terrain) +
           (terrain_is(terrain, TERRAIN_TRAP) && walker->flags & bit(FLAG_WARY) ? TRAP_DETOUR : 0);
}

/* Another enemy is dear to pass but not a wall, so a pack goes round where it can and queues where it cannot. */
static inline int enemy_step_cost(const void *context, Point point)
{
    const Walker *walker = context;
    const Game *game = walker->game;
    const int cell = cell_of(game->floor.map.size, point);
    const char tile = game->floor.map.tiles[cell];

    if (tile == TILE_WALL || in_start_room(&game->floor, point))
        return STEP_CLOSED;
    const Terrain *terrain = terrain_of(game->rules, (Tile)tile);
    const int ground = terrain->flags || terrain->ground.time != TURN_COST ? ground_cost(walker, terrain, point) : 1;

    if (ground == STEP_CLOSED)
        return STEP_CLOSED;
    const bool crowded =
        game->occupants[cell] && !enemy_can_shove(game, walker->enemy, &game->floor.enemies[game->occupants[cell] - 1]);

    if (walker->flanking && distance(point, game->run.player.actor.at) <= 1)
        return min_int(MAX_STEP_COST, ground + game->rules->chase.detour);
    return min_int(MAX_STEP_COST,
                   ground + (crowded ? game->rules->chase.detour : 0) +
                       (game->floor.hazard_count && hazard_is_harmful(hazard_at(game, point)) ? HAZARD_DETOUR : 0));
}

/* Most of a crowd have one best step, or only blocked ones. True if that settles it, with no search to break a tie. */
static bool settle_by_costs(const Game *game, const Actor *enemy, const CostMap *costs, Point *next)
{
    const int least = costs->to_goal[cell_of(costs->size, enemy->at)];
    int best = 0;
    bool open = false;

    *next = enemy->at;
    for (Direction direction = NORTH; direction < NO_DIRECTION && least != NO_WAY; direction++) {
        const Point point = point_step(enemy->at, direction, 1);
        const int occupant = occupant_at(game, point);
        if (cost_map_through(costs, point) != least)
            continue;
        *next = point;
        best++;
        open |= occupant < 0 || enemy_can_shove(game, enemy, &game->floor.enemies[occupant]);
    }
    return best <= 1 || !open;
}

/* Those of one class pay alike for every tile. */
static int class_of(const Walker *walker)
{
    const Rules *rules = walker->game->rules;
    const int strength = rules->chase.shove_chain ? rules->enemies[walker->enemy->kind].strength : 0;

    return strength * CLASSES_OF_FLAGS + (walker->flags & bit(FLAG_FLOATS) ? 1 : 0) +
           (walker->flags & bit(FLAG_WARY) ? 2 : 0) + (walker->flags & bit(FLAG_HANDLESS) ? 4 : 0);
}

Point enemy_next_step(const Game *game, const Actor *enemy, Point goal, bool flanking)
{
    const bool shared =
        point_equal(goal, game->run.player.actor.at) && is_hunting(enemy->mind) && !game->rules->content.spares_in_use;
    const Walker walker = {game, enemy, flanking, flags_of(game, enemy), goal};
    const PathQuery query = {
        .size = game->floor.map.size, .from = enemy->at, .goal = goal, .cost = enemy_step_cost, .context = &walker};
    const CostMap *costs = shared ? crowd_costs(game->crowd, &query, class_of(&walker)) : NULL;
    Point next = enemy->at;

    if (costs && settle_by_costs(game, enemy, costs, &next))
        return next;
    /* Built anew, and not copied: the compiler takes the cost in line only from a query that has not been passed on. */
    const PathQuery guided = {.size = query.size,
                              .from = enemy->at,
                              .goal = goal,
                              .cost = enemy_step_cost,
                              .context = &walker,
                              .to_goal = costs ? costs->to_goal : NULL};
    const bool found = path_search(game->path, &guided) && game->path->length > 0;

    if (shared && !costs)
        game->crowd->work = min_int(NO_WAY, game->crowd->work + game->path->work);
    return found ? point_step(enemy->at, (Direction)game->path->steps[0], 1) : enemy->at;
}

bool enemy_way_is_clear(const Game *game, const Actor *enemy, Point goal)
{
    const Walker walker = {game, enemy, false, flags_of(game, enemy), goal};
    const PathQuery query = {
        .size = game->floor.map.size, .from = enemy->at, .goal = goal, .cost = enemy_step_cost, .context = &walker};
    Point at = enemy->at;

    if (!path_search(game->path, &query))
        return false;
    for (int i = 0; i < game->path->length - 1; i++) {
        at = point_step(at, (Direction)game->path->steps[i], 1);
        if (occupant_at(game, at) >= 0 || hazard_is_harmful(hazard_at(game, at)))
            return false;
    }
    return true;
}
