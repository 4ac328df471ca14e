#include "play/ai/enemy_path.h"

#include "play/ai/enemy_search.h"
#include "play/ai/sides.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/world/movement.h"
#include "play/world/terrain.h"

static bool is_harmful(const Game *game, const Actor *enemy, Point point)
{
    const HazardKind *hazard = hazard_at(game, point);

    if (ground_at(game, point)->flags && terrain_is_perilous_for(game, enemy, point))
        return true;
    return game->floor.hazard_count && hazard_is_harmful(hazard) && is_corrected(game, CORRECTION_HAZARDS_DETER) &&
           !(hazard->effect && effect_is_warded(game->rules, enemy, hazard->effect));
}

/* From inside a cloud, the way out may lead through more of it. */
static bool would_enter(const Game *game, const Actor *enemy, Point point)
{
    return actor_can_enter(game, enemy, point) &&
           (!is_harmful(game, enemy, point) || is_harmful(game, enemy, enemy->at));
}

static int step_or_wait(Game *game, Actor *enemy, Point next)
{
    if (has_flag(game, enemy, FLAG_ROOTED))
        return TURN_COST;
    if (terrain_can_open(game, enemy, ground_at(game, next))) {
        terrain_open(game, enemy, next);
        return TURN_COST;
    }
    if (!actor_can_enter(game, enemy, next))
        return TURN_COST;
    const int time = step_time(game, enemy, next);

    enemy->stepped = true;
    actor_walk(game, enemy, next);
    return time;
}

/* Clears a tile by pushing whoever is on it aside, or ahead into the next weaker one, `chain` deep at most. */
static bool shove(Game *game, const Actor *enemy, Point at, Direction direction, int chain)
{
    const int occupant = occupant_at(game, at);

    if (occupant < 0 || chain == 0 || !enemy_can_shove(game, enemy, &game->floor.enemies[occupant]) ||
        has_flag(game, &game->floor.enemies[occupant], FLAG_STEADFAST))
        return false;
    const Direction aside = direction_across(direction);
    const Point places[] = {point_step(at, aside, 1), point_step(at, aside, -1), point_step(at, direction, 1)};

    for (int i = 0; i < COUNT_OF(places); i++)
        if (actor_can_enter(game, enemy, places[i]) ||
            (i == COUNT_OF(places) - 1 && shove(game, enemy, places[i], direction, chain - 1))) {
            if (!actor_can_enter(game, enemy, places[i]) || !point_equal(game->floor.enemies[occupant].at, at))
                return false;
            actor_walk(game, &game->floor.enemies[occupant], places[i]);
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
    if (!game->rules->enemies[enemy->kind].pack_call)
        return player;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (occupant_at(game, point_step(player, direction, 1)) >= 0 &&
            actor_can_enter(game, enemy, point_step(player, direction, -1)))
            return point_step(player, direction, -1);
    return player;
}

int enemy_step_toward(Game *game, Actor *enemy, const Actor *other)
{
    const Point goal = is_player(other) && is_hunting(enemy->mind) ? flank(game, enemy, other->at) : other->at;
    const Point next = game->rules->enemies[enemy->kind].greedy
                           ? greedy_step(game, enemy, other->at)
                           : enemy_next_step(game, enemy, goal, !point_equal(goal, other->at));

    if (is_ally(game, enemy) && is_harmful(game, enemy, next) && !is_harmful(game, enemy, enemy->at))
        return TURN_COST;
    if (!point_equal(next, other->at))
        shove(game, enemy, next, direction_toward(enemy->at, next), game->rules->chase.shove_chain);
    return enemy->hp > 0 && distance(enemy->at, next) == 1 ? step_or_wait(game, enemy, next) : TURN_COST;
}

int enemy_step_to(Game *game, Actor *enemy, Point goal)
{
    const Point next = enemy_next_step(game, enemy, goal, false);

    return is_harmful(game, enemy, next) && !is_harmful(game, enemy, enemy->at) ? TURN_COST
                                                                                : step_or_wait(game, enemy, next);
}

bool enemy_way_away(const Game *game, const Actor *enemy, Point from, Point *next)
{
    const Direction straight = direction_toward(from, enemy->at);

    if (has_flag(game, enemy, FLAG_ROOTED))
        return false;
    for (unsigned turn = 0; turn < NO_DIRECTION; turn++) {
        *next = point_step(enemy->at, (Direction)(straight ^ turn), 1);
        if (distance(*next, from) > distance(enemy->at, from) && would_enter(game, enemy, *next))
            return true;
    }
    return false;
}

int enemy_step_away(Game *game, Actor *enemy, Point from)
{
    Point next;

    return enemy_way_away(game, enemy, from, &next) ? step_or_wait(game, enemy, next) : 0;
}

bool enemy_way_into_line(const Game *game, const Actor *enemy, Point with, Point *next)
{
    const Point gap = {with.x - enemy->at.x, with.y - enemy->at.y};
    const Direction across = gap.x < 0 ? WEST : EAST;
    const Direction along = gap.y < 0 ? NORTH : SOUTH;

    *next = point_step(enemy->at, abs(gap.x) < abs(gap.y) ? across : along, 1);
    return gap.x && gap.y && would_enter(game, enemy, *next) && !has_flag(game, enemy, FLAG_ROOTED);
}

int enemy_step_into_line(Game *game, Actor *enemy, Point with)
{
    Point next;

    return enemy_way_into_line(game, enemy, with, &next) ? step_or_wait(game, enemy, next) : 0;
}

int enemy_step_out_of_harm(Game *game, Actor *enemy)
{
    if (!is_harmful(game, enemy, enemy->at))
        return 0;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(enemy->at, direction, 1);
        if (actor_can_enter(game, enemy, next) && !is_harmful(game, enemy, next))
            return step_or_wait(game, enemy, next);
    }
    return 0;
}

/* It walks on until something is in the way, and now and then takes a turning. */
int enemy_step_on_patrol(Game *game, Actor *enemy)
{
    enum { TURNING_CHANCE = 12 };

    if (!actor_can_enter(game, enemy, point_step(enemy->at, enemy->heading, 1)) ||
        random_percent(&game->run.combat, TURNING_CHANCE))
        enemy->heading = (Direction)(enemy->heading ^ (unsigned)(1 + random_below(&game->run.combat, 3)));
    const Point next = point_step(enemy->at, enemy->heading, 1);

    return hazard_at(game, next)->effect || is_harmful(game, enemy, next) ? TURN_COST : step_or_wait(game, enemy, next);
}

/* Two that meet in a corridor would wait for each other for ever, so they squeeze past, as the step of both. */
static bool lets_pass(const Game *game, const Actor *blocker, const Actor *enemy)
{
    if (blocker->stepped || blocker->displaced || blocker->mind == MIND_SLEEP ||
        flags_among(game, blocker, bit(FLAG_INERT) | bit(FLAG_STEADFAST) | bit(FLAG_ROOTED)) ||
        is_players_side(game, blocker))
        return false;
    if (blocker->mind == MIND_RETURN && !point_equal(blocker->at, blocker->home))
        return point_equal(enemy_next_step(game, blocker, blocker->home, false), enemy->at);
    return !is_alert(blocker->mind);
}

int enemy_step_home(Game *game, Actor *enemy)
{
    const Point next = enemy_next_step(game, enemy, enemy->home, false);
    const int occupant = occupant_at(game, next);
    Actor *blocker = occupant < 0 ? NULL : &game->floor.enemies[occupant];

    if (is_harmful(game, enemy, next) && !is_harmful(game, enemy, enemy->at))
        return TURN_COST;
    if (!blocker || blocker == enemy || !lets_pass(game, blocker, enemy))
        return step_or_wait(game, enemy, next);
    blocker->mind = MIND_RETURN;
    enemy->stepped = blocker->displaced = true;
    actors_pass(game, enemy, blocker);
    return step_time(game, enemy, next);
}
