#include "play/world/forced_movement.h"

#include "model/formula.h"
#include "play/abilities/hooks.h"
#include "play/ai/enemy.h"
#include "play/ai/moves.h"
#include "play/combat/combat.h"
#include "play/combat/traits.h"
#include "play/explain/why.h"
#include "play/world/movement.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

static bool can_be_moved(const Game *game, const Actor *actor, const Actor *by)
{
    return actor == by || !has_flag(game, actor, FLAG_STEADFAST);
}

static bool catches(const Game *game, const Actor *actor, Point point)
{
    const Terrain *terrain = ground_at(game, point);

    return (terrain_is(terrain, TERRAIN_PERILOUS) || terrain_is(terrain, TERRAIN_TRAP)) &&
           terrain_touches(game, actor, terrain);
}

static void move_and_tell(Game *game, Actor *actor, Point to)
{
    const Point from = actor->at;
    const bool was_seen = in_sight(game, from);

    world_put_actor(game, actor, to);
    if (was_seen && !in_sight(game, to))
        game_tell(game, (Event){.type = EVENT_PUSH,
                                .enemy = actor->id,
                                .kind = actor->kind,
                                .from = from,
                                .at = world_last_seen(game, from, to)});
    else
        game_tell_of(game, actor,
                     (Event){.type = EVENT_PUSH,
                             .from = is_player(actor) ? from : world_first_seen(game, from, to),
                             .on_player = is_player(actor)});
    if (actor->move)
        moves_follow_caster(game, actor, from);
}

static void fire_push_hooks(Game *game, Actor *actor, const Actor *by, int tiles, bool collided)
{
    const unsigned outcomes = (tiles ? bit(OUTCOME_MOVED) : 0) | (collided ? bit(OUTCOME_COLLIDED) : 0);

    if (actor == by)
        return;
    if (!is_player(actor) && actor->hp > 0)
        enemy_provoke_by(game, actor, by);
    if (by && by->hp > 0)
        hooks_fire_in(game, ON_PUSH, &(Situation){.self = by, .target = actor, .amount = tiles, .outcomes = outcomes});
    if (actor->hp > 0)
        hooks_fire_in(game, ON_PUSHED,
                      &(Situation){.self = actor, .target = by, .amount = tiles, .outcomes = outcomes});
}

static void take_collision(Game *game, Actor *actor, const Actor *other, const Actor *by)
{
    const Formula *formula = &game->rules->collisions.damage;
    const Amount damage = formula_at(formula, game->floor.number, &game->run.combat);
    const Cause cause = {.attacker = by, .source.by = BY_COLLISION};
    Why *why = why_begin(game);

    if (why && formula->roll)
        why_note_rolled_amount(why, cause.source, formula_at(formula, game->floor.number, NULL), damage);
    deal_damage(game, actor, damage, DAMAGE_BLUNT, cause, why);
    if (actor->hp > 0)
        hooks_fire(game, ON_COLLIDE, actor, other, damage);
}

static void collide(Game *game, Actor *actor, Point obstacle, const Actor *by)
{
    const Actor *other = actor_at(game, obstacle);
    const bool named = other && in_sight(game, obstacle);
    const bool is_seen_tile = !other && size_contains(game->floor.map.size, obstacle) && in_sight(game, obstacle);

    game_tell_of(game, actor,
                 (Event){.type = EVENT_COLLIDE,
                         .on_player = is_player(actor),
                         .tile = is_seen_tile ? ground_at(game, obstacle)->entry : 0,
                         .other = named ? other->id : 0,
                         .other_kind = named ? other->kind : 0});
    take_collision(game, actor, other, by);
    if (other && other->hp > 0 && !(is_player(other) && player_is_safe(game)))
        take_collision(game, actor_of(game, other), actor, by);
    else if (!other && size_contains(game->floor.map.size, obstacle))
        terrain_fire(game, ON_COLLIDE, actor, obstacle);
}

/* What the tile then does to it is the pusher's doing. */
static void land(Game *game, Actor *actor, Point from, const Actor *by)
{
    const int before = actor->pushed_by;

    if (by && by != actor)
        actor->pushed_by = is_player(by) ? ABSENT : (int)(by - game->floor.enemies) + 1;
    actor_arrive(game, actor, from);
    actor->pushed_by = before;
}

/* `obstacle` is NULL if nothing stopped it. */
static Displacement finish(Game *game, Actor *actor, Point to, const Point *obstacle, const Actor *by)
{
    const Point from = actor->at;
    const Displacement displacement = {!point_equal(from, to), obstacle != NULL};

    if (displacement.moved)
        move_and_tell(game, actor, to);
    if (obstacle && actor != by)
        collide(game, actor, *obstacle, by);
    if (displacement.moved && actor->hp > 0 && point_equal(actor->at, to))
        land(game, actor, from, by);
    if (displacement.moved || displacement.collided)
        fire_push_hooks(game, actor, by, distance(from, to), displacement.collided);
    return displacement;
}

Displacement actor_push(Game *game, Actor *actor, Direction direction, int tiles, const Actor *by)
{
    Point at = actor->at;

    if (!can_be_moved(game, actor, by))
        return (Displacement){0};
    for (int i = 0; i < tiles; i++) {
        const Point next = point_step(at, direction, 1);
        if (!actor_fits(game, actor, next))
            return finish(game, actor, at, &next, by);
        at = next;
        if (catches(game, actor, at))
            break;
    }
    return finish(game, actor, at, NULL, by);
}

Displacement actor_pull(Game *game, Actor *actor, Point anchor, int tiles, const Actor *by)
{
    Point at = actor->at;

    if (!can_be_moved(game, actor, by))
        return (Displacement){0};
    for (int i = 0; i < tiles && !point_equal(at, anchor); i++) {
        const Point next = point_step(at, direction_toward(at, anchor), 1);
        if (!actor_fits(game, actor, next))
            return finish(game, actor, at,
                          point_equal(next, anchor) && (!by || point_equal(next, by->at)) ? NULL : &next, by);
        at = next;
        if (catches(game, actor, at))
            break;
    }
    return finish(game, actor, at, NULL, by);
}

Displacement actor_force_swap(Game *game, Actor *by, Actor *actor)
{
    const Point first = by->at;
    const Point second = actor->at;

    if (!can_be_moved(game, actor, by) || in_start_room(&game->floor, first) || in_start_room(&game->floor, second))
        return (Displacement){0};
    move_and_tell(game, by, second);
    move_and_tell(game, actor, first);
    land(game, actor, second, by);
    if (by->hp > 0 && point_equal(by->at, second))
        actor_arrive(game, by, first);
    fire_push_hooks(game, actor, by, distance(first, second), false);
    return (Displacement){.moved = true};
}
