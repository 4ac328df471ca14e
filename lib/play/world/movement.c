#include "play/world/movement.h"

#include "play/abilities/hooks.h"
#include "play/ai/moves.h"
#include "play/verbs/carry.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

bool actor_can_enter(const Game *game, const Actor *actor, Point point)
{
    if (!world_is_free(game, point) || point_equal(point, game->run.player.actor.at))
        return false;
    return (actor && is_player(actor)) || !in_start_room(&game->floor, point);
}

bool actor_fits(const Game *game, const Actor *actor, Point point)
{
    if (terrain_is(ground_at(game, point), TERRAIN_BLOCKS_STEP) || actor_at(game, point))
        return false;
    return is_player(actor) || !in_start_room(&game->floor, point);
}

void actor_face(Game *game, Actor *actor, Direction direction)
{
    if (is_player(actor))
        game->run.player.facing = direction;
    else if (game->rules->content.facing_in_use)
        actor->facing = direction;
}

static void arrive(Game *game, Actor *actor, Point from, bool treads)
{
    const Point at = actor->at;
    /* To step up to a pedestal is to ask for what is on it. The step may change the tile. */
    const bool chooses = is_player(actor) && terrain_is(ground_at(game, at), TERRAIN_DELIBERATE);

    if (trigger_in_use(game, ON_LEAVE))
        terrain_fire(game, ON_LEAVE, actor, from);
    if (treads && actor->hp > 0 && point_equal(actor->at, at))
        terrain_step_on(game, actor, direction_toward(from, at));
    if (actor->hp == 0 || game->run.mode != MODE_PLAY || !point_equal(actor->at, at))
        return;
    if (is_player(actor) && game->item_seen_on[cell_of(game->floor.map.size, at)])
        carry_take_here(game, chooses);
    if (game->rules->content.open_ended)
        hooks_fire_in(game, ON_STEP,
                      &(Situation){.self = actor,
                                   .amount = distance(from, at),
                                   .outcomes = actor->pushed_by ? bit(OUTCOME_MOVED) : 0});
}

void actor_arrive(Game *game, Actor *actor, Point from)
{
    arrive(game, actor, from, true);
}

/* Steps are most of all events, so they are written straight into the list while it has room. */
static void tell_step(Game *game, const Actor *actor, Point from, Point to)
{
    Events *events = &game->events;
    const bool fits = events->count < min_int(events->capacity, MAX_EVENTS);
    Event aside;
    Event *event = fits ? &events->list[events->count++] : &aside;

    *event = BLANK_EVENT;
    event->type = is_player(actor) ? EVENT_MOVE : EVENT_ENEMY_MOVE;
    event->enemy = actor->id;
    event->kind = actor->kind;
    event->from = from;
    event->at = to;
    event->unseen = !is_player(actor) && !place_in_sight(game, to);
    if (game->has_sides)
        event_note_allies(game, event);
    if (!fits)
        events_add(events, event);
}

static void put_and_tell(Game *game, Actor *actor, Point from, Point to)
{
    if (is_player(actor))
        tell_step(game, actor, from, to);
    world_put_actor(game, actor, to);
    if (is_player(actor))
        return;
    if (game->rules->content.facing_in_use)
        actor->facing = direction_toward(from, to);
    tell_step(game, actor, world_first_seen(game, from, to), to);
    if (actor->move && (distance(from, to) > 1 || !moves_ability(game->rules, actor->move)->lowered))
        moves_follow_caster(game, actor, from);
}

void actor_walk(Game *game, Actor *actor, Point to)
{
    const Point from = actor->at;

    put_and_tell(game, actor, from, to);
    if (is_player(actor) || game->rules->content.open_ended)
        actor_arrive(game, actor, from);
}

void actor_set_down(Game *game, Actor *actor, Point to)
{
    const Point from = actor->at;

    put_and_tell(game, actor, from, to);
    arrive(game, actor, from, false);
}

void actors_pass(Game *game, Actor *a, Actor *b)
{
    const Point first = a->at;
    const Point second = b->at;

    put_and_tell(game, a, first, second);
    put_and_tell(game, b, second, first);
    actor_arrive(game, a, first);
    if (b->hp > 0 && point_equal(b->at, first))
        actor_arrive(game, b, second);
}
