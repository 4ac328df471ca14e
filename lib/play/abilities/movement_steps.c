/* Steps that move an actor. */
#include "grid/flood.h"
#include "play/abilities/cast.h"
#include "play/combat/death.h"
#include "play/combat/traits.h"
#include "play/world/forced_movement.h"
#include "play/world/movement.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

enum { TELEPORT_TRIES = 500 };

/* What the subject is pushed away from, or pulled toward. */
static Point anchor_of(const Cast *cast, Subject subject)
{
    const Actor *user = cast->situation.self;

    if (subject.actor == user)
        return cast->situation.point;
    return user && point_equal(cast->cover->centre, subject.at) ? user->at : cast->cover->centre;
}

static void note_displacement(Game *game, Cast *cast, Subject subject, Displacement displacement)
{
    if (displacement.moved)
        cast_note(game, cast, subject.actor, OUTCOME_MOVED);
    if (displacement.collided)
        cast_note(game, cast, subject.actor, OUTCOME_COLLIDED);
}

static int force_of(const Game *game, const Cast *cast, const Step *step, Subject subject)
{
    const Actor *user = cast->situation.self;

    if (!user || user == subject.actor)
        return cast_count(cast, step);
    return cast_count(cast, step) + trait_of(game, user, TRAIT_PUSH) +
           trait_added_against(game, user, &(Clash){.other = subject.actor}, TRAIT_PUSH);
}

void step_push(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Point anchor = anchor_of(cast, subject);
    const Direction away =
        point_equal(anchor, subject.at) ? cast->cover->direction : direction_toward(anchor, subject.at);
    const Direction direction = step_direction(step) == NO_DIRECTION ? away : step_direction(step);

    if (direction != NO_DIRECTION)
        note_displacement(game, cast, subject,
                          actor_push(game, actor_of(game, subject.actor), direction,
                                     force_of(game, cast, step, subject), cast->situation.self));
}

void step_pull(Game *game, Cast *cast, const Step *step, Subject subject)
{
    if (subject.actor != cast->situation.self && point_equal(subject.at, cast->cover->centre))
        return;
    note_displacement(game, cast, subject,
                      actor_pull(game, actor_of(game, subject.actor), anchor_of(cast, subject),
                                 force_of(game, cast, step, subject), cast->situation.self));
}

void step_swap(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Actor *user = cast->situation.self;

    (void)step;
    if (!user || user == subject.actor || user->hp == 0)
        return;
    /* One who has just teleported may be anywhere, even behind a lock, where the player must not be taken. */
    if ((is_player(user) || is_player(subject.actor)) && !(in_sight(game, user->at) && in_sight(game, subject.at)))
        return;
    note_displacement(game, cast, subject, actor_force_swap(game, actor_of(game, user), actor_of(game, subject.actor)));
}

/* The free, safe tile beside a point that is nearest to the actor, who may be on it already. */
static Point landing_beside(const Game *game, const Actor *actor, Point point)
{
    Point best = actor->at;
    int least = distance(actor->at, point) <= 1 ? 0 : MAX_CELLS;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point, direction, 1);
        if (distance(actor->at, next) < least && actor_fits(game, actor, next) &&
            !terrain_is_perilous_for(game, actor, next)) {
            least = distance(actor->at, next);
            best = next;
        }
    }
    return best;
}

void step_leap(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *actor = actor_of(game, subject.actor);
    const Point aim = cast->situation.point;
    const Point landing = actor_fits(game, actor, aim) ? aim : landing_beside(game, actor, aim);

    (void)step;
    if (point_equal(landing, actor->at) || has_flag(game, actor, FLAG_ROOTED))
        return;
    cast_note(game, cast, actor, OUTCOME_MOVED);
    actor_walk(game, actor, landing);
}

void step_advance(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Actor *user = cast->situation.self;

    (void)step;
    if (!user || user->hp == 0 || distance(user->at, subject.at) != 1 ||
        !(step->lowered ? actor_can_enter : actor_fits)(game, user, subject.at) || has_flag(game, user, FLAG_ROOTED))
        return;
    cast_note(game, cast, user, OUTCOME_MOVED);
    actor_walk(game, actor_of(game, user), subject.at);
}

static void flood_walkable(const Game *game, Point from, Flood *flood)
{
    char barriers[TILE_COUNT] = "";
    size_t count = 0;

    for (const char *tile = game->rules->content.tiles; *tile; tile++)
        if (strchr(game->rules->content.barriers, *tile) ||
            terrain_is(terrain_of(game->rules, (Tile)*tile), TERRAIN_PERILOUS))
            barriers[count++] = *tile;
    flood_fill(flood, game->floor.map.size, game->floor.map.tiles, barriers, from);
}

static void teleport_to_tile(Game *game, Cast *cast, Tile tile, Subject subject)
{
    const Map *map = &game->floor.map;
    Point nearest = subject.at;
    int least = MAX_CELLS;

    for (int cell = 0; cell < (int)size_cells(map->size); cell++) {
        const Point point = point_of(map->size, cell);

        if ((Tile)map->tiles[cell] == tile && distance(subject.at, point) < least &&
            actor_can_enter(game, subject.actor, point)) {
            least = distance(subject.at, point);
            nearest = point;
        }
    }
    if (point_equal(nearest, subject.at))
        return;
    cast_note(game, cast, subject.actor, OUTCOME_MOVED);
    if (!is_player(subject.actor) && !in_sight(game, nearest))
        game_tell_of(game, subject.actor, (Event){.type = EVENT_VANISH});
    actor_set_down(game, actor_of(game, subject.actor), nearest);
}

static void teleport_at_random(Game *game, Cast *cast, Subject subject)
{
    const Map *map = &game->floor.map;
    /* The player must not be shut in behind a lock or a lake of lava. */
    const bool confined = is_player(subject.actor) && !game->rehearsal && game->rules->content.ground_may_confine;
    Flood flood;

    if (confined)
        flood_walkable(game, subject.at, &flood);
    if (game->rehearsal)
        return;
    for (int attempt = 0; attempt < TELEPORT_TRIES; attempt++) {
        const Point point = point_of(map->size, random_below(&game->run.combat, (int)size_cells(map->size)));
        if (map_tile(map, point) == TILE_GROUND && actor_can_enter(game, subject.actor, point) &&
            !in_sight(game, point) && (!confined || flood.steps[cell_of(map->size, point)])) {
            cast_note(game, cast, subject.actor, OUTCOME_MOVED);
            if (!is_player(subject.actor))
                game_tell_of(game, subject.actor, (Event){.type = EVENT_VANISH});
            actor_walk(game, actor_of(game, subject.actor), point);
            return;
        }
    }
}

void step_teleport(Game *game, Cast *cast, const Step *step, Subject subject)
{
    game->guessed = true;
    if (step->entry)
        teleport_to_tile(game, cast, (Tile)game->rules->tiles[step->entry].glyph, subject);
    else
        teleport_at_random(game, cast, subject);
}

void step_descend(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *monster = monster_of(game, subject);
    const int number = game->floor.number;

    (void)step;
    if (!monster && (number == MAX_FLOOR || number == game->rules->campaign.floor_count ||
                     number == game->rules->floors.victory_floor))
        return;
    game_tell_of(game, subject.actor, (Event){.type = EVENT_FALL, .on_player = !monster});
    if (monster)
        monster_fall(game, monster, cast->source);
    else
        game->run.mode = MODE_BETWEEN_FLOORS;
}

void step_face(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)step;
    if (!point_equal(subject.at, cast->situation.point))
        actor_face(game, actor_of(game, subject.actor), direction_toward(subject.at, cast->situation.point));
}
