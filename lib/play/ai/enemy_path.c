#include "play/ai/enemy_path.h"

#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/world/world.h"

enum { HAZARD_DETOUR = 6 };

typedef struct {
    const Game *game;
    const Actor *enemy;
    bool flanking; /* it keeps out of the player's reach on the way */
} Walker;

static bool can_shove(const Game *game, const Actor *enemy, const Actor *other)
{
    return game->rules->chase.shove_chain &&
           game->rules->enemies[enemy->kind].strength > game->rules->enemies[other->kind].strength;
}

/* Another enemy is dear to pass but not a wall, so a pack goes round where it can and queues where it cannot. */
static int enemy_step_cost(const void *context, Point point)
{
    const Walker *walker = context;
    const Game *game = walker->game;
    const int cell = cell_of(game->floor.map.size, point);
    const char tile = game->floor.map.tiles[cell];

    if (tile == TILE_WALL || in_start_room(&game->floor, point))
        return STEP_CLOSED;
    const int ground = turns_to_cross(game->rules, (Tile)tile);
    const bool crowded =
        game->occupants[cell] && !can_shove(game, walker->enemy, &game->floor.enemies[game->occupants[cell] - 1]);

    if (walker->flanking && distance(point, game->run.player.actor.at) <= 1)
        return ground + game->rules->chase.detour;
    return ground + (crowded ? game->rules->chase.detour : 0) +
           (game->hazard_kinds[cell] && hazard_at(game, point)->effect ? HAZARD_DETOUR : 0);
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
        open |= occupant < 0 || can_shove(game, enemy, &game->floor.enemies[occupant]);
    }
    return best <= 1 || !open;
}

/* The first tile on the way, or the enemy's own if there is no way. */
static Point next_step(const Game *game, const Actor *enemy, Point goal)
{
    const bool for_player = point_equal(goal, game->run.player.actor.at);
    const bool shared = for_player && is_hunting(enemy->mind);
    const Walker walker = {game, enemy, is_hunting(enemy->mind) && !for_player};
    const int strength = game->rules->chase.shove_chain ? game->rules->enemies[enemy->kind].strength : 0;
    PathQuery query = {
        .size = game->floor.map.size, .from = enemy->at, .goal = goal, .cost = enemy_step_cost, .context = &walker};
    const CostMap *costs = shared ? crowd_costs(game->crowd, &query, strength) : NULL;
    Point next = enemy->at;

    if (costs && settle_by_costs(game, enemy, costs, &next))
        return next;
    query.to_goal = costs ? costs->to_goal : NULL;
    const bool found = path_find(game->path, &query) && game->path->length > 0;

    if (shared && !costs)
        game->crowd->work = min_int(NO_WAY, game->crowd->work + game->path->work);
    return found ? point_step(enemy->at, (Direction)game->path->steps[0], 1) : enemy->at;
}

bool enemy_can_enter(const Game *game, Point point)
{
    return world_is_free(game, point) && !point_equal(point, game->run.player.actor.at) &&
           !in_start_room(&game->floor, point);
}

static bool is_harmful(const Game *game, const Actor *enemy, Point point)
{
    const int effect = hazard_at(game, point)->effect;

    return effect && is_corrected(game, CORRECTION_HAZARDS_DETER) && !effect_is_warded(game->rules, enemy, effect);
}

/* From inside a cloud, the way out may lead through more of it. */
static bool would_enter(const Game *game, const Actor *enemy, Point point)
{
    return enemy_can_enter(game, point) && (!is_harmful(game, enemy, point) || is_harmful(game, enemy, enemy->at));
}

static int step_or_wait(Game *game, Actor *enemy, Point next)
{
    if (!enemy_can_enter(game, next))
        return TURN_COST;
    world_move_enemy(game, enemy, next);
    enemy->stepped = true;
    return step_time(game, next);
}

/* Clears a tile by pushing whoever is on it aside, or ahead into the next weaker one, `chain` deep at most. */
static bool shove(Game *game, const Actor *enemy, Point at, Direction direction, int chain)
{
    const int occupant = occupant_at(game, at);

    if (occupant < 0 || chain == 0 || !can_shove(game, enemy, &game->floor.enemies[occupant]))
        return false;
    const Direction aside = direction_across(direction);
    const Point places[] = {point_step(at, aside, 1), point_step(at, aside, -1), point_step(at, direction, 1)};

    for (int i = 0; i < COUNT_OF(places); i++)
        if (enemy_can_enter(game, places[i]) ||
            (i == COUNT_OF(places) - 1 && shove(game, enemy, places[i], direction, chain - 1))) {
            world_move_enemy(game, &game->floor.enemies[occupant], places[i]);
            game_tell_of(game, &game->floor.enemies[occupant], (Event){.type = EVENT_SHOVE});
            return true;
        }
    return false;
}

/* Sideways first, with no thought for what is in the way. */
static Point greedy_step(const Game *game, const Actor *enemy, Point goal)
{
    const Point from = enemy->at;
    const Point across = point_step(from, goal.x < from.x ? WEST : EAST, goal.x != from.x);
    const Point along = point_step(from, goal.y < from.y ? NORTH : SOUTH, goal.y != from.y);

    if (would_enter(game, enemy, across))
        return across;
    return is_harmful(game, enemy, along) && !is_harmful(game, enemy, from) ? from : along;
}

/* A pack hunter makes for the side opposite one that is already at the player. */
static Point flank(const Game *game, const Actor *enemy, Point player)
{
    for (Direction direction = NORTH; game->rules->enemies[enemy->kind].pack_call && direction < NO_DIRECTION;
         direction++)
        if (occupant_at(game, point_step(player, direction, 1)) >= 0 &&
            enemy_can_enter(game, point_step(player, direction, -1)))
            return point_step(player, direction, -1);
    return player;
}

int enemy_step_to_player(Game *game, Actor *enemy)
{
    const Point player = game->run.player.actor.at;
    const Point next = game->rules->enemies[enemy->kind].greedy ? greedy_step(game, enemy, player)
                                                                : next_step(game, enemy, flank(game, enemy, player));

    shove(game, enemy, next, direction_toward(enemy->at, next), game->rules->chase.shove_chain);
    return step_or_wait(game, enemy, next);
}

int enemy_step_away(Game *game, Actor *enemy)
{
    const Point player = game->run.player.actor.at;
    const Direction straight = direction_toward(player, enemy->at);

    for (unsigned turn = 0; turn < NO_DIRECTION; turn++) {
        const Point next = point_step(enemy->at, (Direction)(straight ^ turn), 1);
        if (distance(next, player) > distance(enemy->at, player) && would_enter(game, enemy, next))
            return step_or_wait(game, enemy, next);
    }
    return 0;
}

int enemy_step_out_of_harm(Game *game, Actor *enemy)
{
    if (!game->floor.hazard_count || !is_harmful(game, enemy, enemy->at))
        return 0;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(enemy->at, direction, 1);
        if (enemy_can_enter(game, next) && !is_harmful(game, enemy, next))
            return step_or_wait(game, enemy, next);
    }
    return 0;
}

/* It walks on until something is in the way, and now and then takes a turning. */
int enemy_step_on_patrol(Game *game, Actor *enemy)
{
    enum { TURNING_CHANCE = 12 };

    if (!enemy_can_enter(game, point_step(enemy->at, enemy->heading, 1)) ||
        random_percent(&game->run.combat, TURNING_CHANCE))
        enemy->heading = (Direction)(enemy->heading ^ (unsigned)(1 + random_below(&game->run.combat, 3)));
    const Point next = point_step(enemy->at, enemy->heading, 1);

    return hazard_at(game, next)->effect ? TURN_COST : step_or_wait(game, enemy, next);
}

/* Two that meet in a corridor would wait for each other for ever, so they squeeze past, as the step of both. */
static bool lets_pass(const Game *game, const Actor *blocker, const Actor *enemy)
{
    if (blocker->stepped || blocker->displaced)
        return false;
    if (blocker->mind == MIND_RETURN && !point_equal(blocker->at, blocker->home))
        return point_equal(next_step(game, blocker, blocker->home), enemy->at);
    return !is_alert(blocker->mind);
}

int enemy_step_home(Game *game, Actor *enemy)
{
    const Point next = next_step(game, enemy, enemy->home);
    const int occupant = occupant_at(game, next);
    Actor *blocker = occupant < 0 ? NULL : &game->floor.enemies[occupant];

    if (is_harmful(game, enemy, next) && !is_harmful(game, enemy, enemy->at))
        return TURN_COST;
    if (!blocker || blocker == enemy || !lets_pass(game, blocker, enemy))
        return step_or_wait(game, enemy, next);
    world_swap_enemies(game, enemy, blocker);
    blocker->mind = MIND_RETURN;
    enemy->stepped = blocker->displaced = true;
    return step_time(game, next);
}
