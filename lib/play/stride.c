#include "play/stride.h"

#include "play/world.h"

/* Another enemy is dear to pass but not a wall, so a pack goes round where it can and queues where it cannot. */
static int enemy_step_cost(const void *context, Point point)
{
    const Game *game = context;
    const int cell = cell_of(game->floor.map.size, point);

    if (game->floor.map.tiles[cell] == TILE_WALL || in_start_room(&game->floor, point))
        return STEP_CLOSED;
    return game->occupants[cell] ? 1 + game->rules->chase.detour : 1;
}

/* The first tile on the way, or the enemy's own if there is no way. */
static Point next_step(const Game *game, const Actor *enemy, Point goal)
{
    const PathQuery query = {
        .size = game->floor.map.size, .from = enemy->at, .goal = goal, .cost = enemy_step_cost, .context = game};

    if (!path_find(game->path, &query) || game->path->length == 0)
        return enemy->at;
    return point_step(enemy->at, (Direction)game->path->steps[0], 1);
}

static bool can_enter(const Game *game, Point point)
{
    return world_is_free(game, point) && !point_equal(point, game->run.player.actor.at);
}

void stride_toward(Game *game, Actor *enemy, Point goal)
{
    const Point next = next_step(game, enemy, goal);

    if (can_enter(game, next))
        world_move_enemy(game, enemy, next);
}

/* Two that meet in a corridor would wait for each other for ever, so they squeeze past. */
static bool lets_pass(const Game *game, const Actor *blocker, const Actor *enemy)
{
    if (blocker->mind == MIND_RETURN && !point_equal(blocker->at, blocker->home))
        return point_equal(next_step(game, blocker, blocker->home), enemy->at);
    return blocker->mind != MIND_CHASE;
}

void stride_home(Game *game, Actor *enemy)
{
    const Point next = next_step(game, enemy, enemy->home);
    const int occupant = occupant_at(game, next);
    Actor *blocker = occupant < 0 ? NULL : &game->floor.enemies[occupant];

    if (can_enter(game, next)) {
        world_move_enemy(game, enemy, next);
    } else if (blocker && blocker != enemy && lets_pass(game, blocker, enemy)) {
        world_swap_enemies(game, enemy, blocker);
        blocker->mind = MIND_RETURN;
    }
}
