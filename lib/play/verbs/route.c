#include "play/verbs/route.h"

#include "grid/path_search.h"
#include "model/gain.h"
#include "model/pack.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"
#include "play/verbs/carry.h"

enum { DOOR_COST = 2, UNSEEN_COST = 3, WASTE_COST = 9, HAZARD_COST = 40 };

/* What a search has been turned back by. */
typedef struct {
    bool lock, trap;
} Obstacles;

typedef struct {
    const Game *game;
    const Command *command;
    bool crosses_unseen, crosses_traps, crosses_locks;
    Obstacles *met;
} Walker;

typedef enum { NO_LOOT, WANTED_LOOT, WASTED_LOOT } Loot;

/* A potion is drunk by stepping on it, so at full HP it is better left for later. */
static inline Loot loot_at(const Game *game, Point point)
{
    const Actor *player = &game->run.player.actor;
    Loot loot = NO_LOOT;

    if (!game->item_seen_on[cell_of(game->known.size, point)])
        return NO_LOOT;
    for (int i = 0; i < game->floor.item_count; i++) {
        const Item *item = &game->floor.items[i];
        if (!item->seen || !point_equal(item->at, point))
            continue;
        const Stack apparent = carry_apparent_stack(game, item);
        const ItemKind *kind = &game->rules->items[apparent.kind];
        if (item->passed && !(item->no_room && pack_has_room(game->rules, &game->run.player.pack, apparent)))
            continue;
        if (kind->carried || player->hp < player->max_hp || !gain_only_heals(&kind->gives))
            return WANTED_LOOT;
        loot = WASTED_LOOT;
    }
    return loot;
}

static bool shows_harm(const Game *game, Point point)
{
    return game->floor.hazard_count && hazard_is_harmful(hazard_at(game, point)) && in_sight(game, point);
}

static bool is_marked(const Game *game, Point point)
{
    if (!game->floor.threat_count || !in_sight(game, point) || !is_corrected(game, CORRECTION_SAFE_STEPS))
        return false;
    for (int i = 0; i < game->floor.threat_count; i++)
        if (point_equal(game->floor.threats[i].at, point))
            return true;
    return false;
}

/* From inside a cloud, the way out may lead through more of it, unless each step is a new dose. */
bool route_leads_into_harm(const Game *game, Direction step)
{
    const Point at = game->run.player.actor.at;
    const Point next = point_step(at, step, 1);

    if (is_marked(game, next) && occupant_at(game, next) < 0)
        return true;
    if (!shows_harm(game, next))
        return false;
    if (game->rules->content.open_ended && hazard_at(game, next)->powers.hooks[ON_STEP].count)
        return true;
    return !shows_harm(game, at) ||
           (hazard_at(game, at) != hazard_at(game, next) && is_corrected(game, CORRECTION_SAFE_STEPS));
}

bool route_is_trap(const Game *game, Point point)
{
    const Terrain *terrain = terrain_at(game->rules, &game->known, point);

    return terrain->flags & (bit(TERRAIN_TRAP) | bit(TERRAIN_PERILOUS)) &&
           terrain_touches(game, &game->run.player.actor, terrain);
}

/* A barrel or a bystander, which a walk would strike. */
static bool is_in_the_way(const Game *game, Point point)
{
    const int occupant = occupant_at(game, point);

    return occupant >= 0 && in_sight(game, point) && !is_threat(game, &game->floor.enemies[occupant]) &&
           !is_players_side(game, &game->floor.enemies[occupant]);
}

bool route_is_blocked(const Game *game, Direction step)
{
    const Actor *ahead = actor_at(game, point_step(game->run.player.actor.at, step, 1));

    return ahead && !is_players_side(game, ahead);
}

static int cost_of_terrain(const Walker *walker, const Terrain *terrain, Point point)
{
    const Game *game = walker->game;

    /* A key is the player's to spend. */
    if (terrain_is(terrain, TERRAIN_BLOCKS_STEP)) {
        walker->met->lock |= terrain->key != 0;
        return terrain->opens_to && (!terrain->key || walker->crosses_locks) &&
                       !has_flag(game, &game->run.player.actor, FLAG_HANDLESS)
                   ? DOOR_COST
                   : STEP_CLOSED;
    }
    if (terrain_is(terrain, TERRAIN_DELIBERATE) &&
        !(walker->command->verb == VERB_TRAVEL && point_equal(point, walker->command->at)))
        return STEP_CLOSED;
    if (is_in_the_way(game, point))
        return MAX_STEP_COST;
    /* An enemy on a trap can still be walked up to, for the last step is never taken. */
    if (terrain->flags && route_is_trap(game, point)) {
        walker->met->trap = true;
        return walker->crosses_traps || (in_sight(game, point) && occupant_at(game, point) >= 0) ? MAX_STEP_COST
                                                                                                 : STEP_CLOSED;
    }
    if (shows_harm(game, point) || is_marked(game, point))
        return HAZARD_COST;
    if (loot_at(game, point) == WASTED_LOOT)
        return WASTE_COST;
    return turns_to_cross(terrain);
}

static inline int step_cost(const void *context, Point point)
{
    const Walker *walker = context;
    const Game *game = walker->game;
    const char tile = game->known.tiles[cell_of(game->known.size, point)];

    if (tile == TILE_UNSEEN && walker->crosses_unseen)
        return UNSEEN_COST;
    if (tile == TILE_WALL || tile == TILE_UNSEEN)
        return STEP_CLOSED;
    return cost_of_terrain(walker, terrain_of(game->rules, (Tile)tile), point);
}

bool route_is_worth_a_visit(const Game *game, Point point)
{
#pragma GCC unroll 4
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point, direction, 1);
        if (map_tile(&game->known, next) == TILE_UNSEEN ||
            (game->charted.size.width && map_tile(&game->charted, next) == (Tile)CHARTED))
            return true;
    }
    return loot_at(game, point) == WANTED_LOOT && !point_equal(point, game->run.player.actor.at);
}

static bool is_goal(const void *walker, Point point)
{
    return route_is_worth_a_visit(((const Walker *)walker)->game, point);
}

static bool search(Walker walker, const Command *command)
{
    const Game *game = walker.game;
    const PathQuery query = {.size = game->known.size,
                             .from = game->run.player.actor.at,
                             .goal = command->at,
                             .is_goal = command->verb == VERB_EXPLORE ? is_goal : NULL,
                             .cost = step_cost,
                             .context = &walker};
    Obstacles unasked = {0};

    walker.command = command;
    walker.met = walker.met ? walker.met : &unasked;
    if (!query.is_goal && (!size_contains(query.size, query.goal) || !step_cost(&walker, query.goal)))
        return false;
    return path_search(game->path, &query) && game->path->length > 0;
}

bool route_find(const Game *game, const Command *command)
{
    if (search((Walker){.game = game}, command))
        return true;
    /* An enemy seen through a gap is worth a guess at the ground between. */
    return command->verb == VERB_TRAVEL && in_sight(game, command->at) && occupant_at(game, command->at) >= 0 &&
           is_corrected(game, CORRECTION_TRAVEL_TO_ENEMY) &&
           search((Walker){.game = game, .crosses_unseen = true}, command);
}

Refusal route_find_unexplored(const Game *game)
{
    const Command explore = command_of(VERB_EXPLORE);
    Obstacles met = {0};

    if (search((Walker){.game = game, .met = &met}, &explore))
        return ACCEPTED;
    if (met.lock && game->rules->content.open_ended && search((Walker){.game = game, .crosses_locks = true}, &explore))
        return REFUSED_LOCK_IN_WAY;
    if (met.trap && is_corrected(game, CORRECTION_TRAP_IN_WAY) &&
        search((Walker){.game = game, .crosses_traps = true}, &explore))
        return REFUSED_TRAP_IN_WAY;
    return REFUSED_EXPLORED;
}
