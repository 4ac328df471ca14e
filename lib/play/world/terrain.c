#include "play/world/terrain.h"

#include "model/pack.h"
#include "play/abilities/hooks.h"
#include "play/combat/traits.h"
#include "play/world/hazards.h"
#include "play/world/world.h"

static void fire_tile(Game *game, Trigger trigger, const Situation *situation)
{
    const Terrain *terrain = ground_at(game, situation->point);
    const bool by_touch = trigger == ON_STEP || trigger == ON_TURN || trigger == ON_LEAVE;

    if (terrain->powers.hooks[trigger].count && (!by_touch || terrain_touches(game, situation->target, terrain)))
        hook_fire(game, trigger, &terrain->powers, (Origin){.by = BY_TERRAIN, .tile = terrain->entry}, situation);
}

static void fire_ground(Game *game, Trigger trigger, const Situation *situation)
{
    fire_tile(game, trigger, situation);
    const HazardKind *hazard = hazard_at(game, situation->point);

    if (hazard->powers.hooks[trigger].count)
        hook_fire(game, trigger, &hazard->powers,
                  (Origin){.by = BY_HAZARD, .hazard = (int)(hazard - game->rules->hazards)}, situation);
}

void terrain_fire(Game *game, Trigger trigger, const Actor *actor, Point at)
{
    fire_ground(game, trigger, &(Situation){.target = actor, .point = at});
}

void terrain_step_on(Game *game, const Actor *actor, Direction travel)
{
    if (game->floor.hazard_count || ground_at(game, actor->at)->powers.hooks[ON_STEP].count)
        fire_ground(game, ON_STEP,
                    &(Situation){.target = actor, .point = actor->at, .travels = true, .travel = travel});
}

static bool holds_anything(const Game *game, Point at)
{
    for (int i = 0; i < game->floor.item_count; i++)
        if (point_equal(game->floor.items[i].at, at))
            return true;
    return point_equal(game->run.player.actor.at, at) || occupant_at(game, at) >= 0;
}

static void clear_marks(Game *game, Point at)
{
    Floor *floor = &game->floor;
    int kept = 0;

    for (int i = 0; i < floor->threat_count; i++)
        if (!point_equal(floor->threats[i].at, at))
            floor->threats[kept++] = floor->threats[i];
    floor->threat_count = kept;
    hazard_remove(game, at);
}

static bool can_change(const Game *game, Point at, Tile tile)
{
    const Tile present = map_tile(&game->floor.map, at);

    if (present == tile || ground_at(game, at)->place || in_start_room(&game->floor, at))
        return false;
    return !terrain_is(terrain_of(game->rules, tile), TERRAIN_BLOCKS_STEP) || !holds_anything(game, at);
}

/* A change on top of a passing one keeps its timer only if it is passing too. */
static bool set_timer(Floor *floor, Point at, int turns)
{
    int place = 0;

    while (place < floor->timer_count && !point_equal(floor->timers[place].at, at))
        place++;
    if (place < floor->timer_count && turns)
        floor->timers[place].turns = turns;
    else if (place < floor->timer_count)
        memmove(&floor->timers[place], &floor->timers[place + 1],
                (size_t)(--floor->timer_count - place) * sizeof(Timer));
    else if (turns && place == MAX_TIMERS)
        return false;
    else if (turns)
        floor->timers[floor->timer_count++] = (Timer){at, turns, (char)map_tile(&floor->map, at)};
    return true;
}

void terrain_change(Game *game, Point at, Tile tile, int turns)
{
    const Terrain *terrain = terrain_of(game->rules, tile);
    const bool was_seen = in_sight(game, at);
    const int was = was_seen ? ground_at(game, at)->entry : 0;

    if (terrain_is(terrain, TERRAIN_BLOCKS_STEP))
        world_note_use_of_items(game, at);
    if (!can_change(game, at, tile) || !set_timer(&game->floor, at, turns))
        return;
    if (terrain_is(terrain, TERRAIN_BLOCKS_STEP))
        clear_marks(game, at);
    world_set_tile(game, at, tile);
    game_tell(game, (Event){.type = EVENT_TILE,
                            .tile = terrain->entry,
                            .entry = was,
                            .at = at,
                            .unseen = !was_seen && !in_sight(game, at)});
    if (actor_at(game, at))
        terrain_fire(game, ON_STEP, actor_at(game, at), at);
}

_Static_assert(DAMAGE_TYPE_COUNT <= CHAR_BIT, "a cell of `exposed` has a bit for each type");

void terrain_expose(Game *game, Point at, unsigned types)
{
    uint8_t *exposed = &game->exposed[cell_of(game->floor.map.size, at)];
    const unsigned fresh = types & ~(unsigned)*exposed;

    if (!fresh)
        return;
    *exposed |= (uint8_t)fresh;
    game->chain.exposed_any = true;
    fire_ground(game, ON_EXPOSED, &(Situation){.target = actor_at(game, at), .point = at, .types = fresh});
    if (!(fresh & bit(DAMAGE_FIRE)) || !ground_at(game, at)->burns_to)
        return;
    if (game->rules->content.fire)
        hazards_spread(game, game->rules->content.fire, at, 0);
    else
        terrain_change(game, at, (Tile)ground_at(game, at)->burns_to, 0);
}

/* One that cannot change back yet tries again on each turn. */
static void run_timers(Game *game)
{
    Floor *floor = &game->floor;
    Timer due[MAX_TIMERS];
    int count = 0;

    for (int i = 0; i < floor->timer_count; i++)
        if (floor->timers[i].turns > 1)
            floor->timers[i].turns--;
        else
            due[count++] = floor->timers[i];
    for (int i = 0; i < count; i++)
        if ((char)map_tile(&floor->map, due[i].at) == due[i].tile)
            set_timer(floor, due[i].at, 0);
        else
            terrain_change(game, due[i].at, (Tile)due[i].tile, 0);
}

void terrain_pass_turn(Game *game)
{
    const Size size = game->floor.map.size;
    char before[MAX_CELLS];

    run_timers(game);
    if (!trigger_in_use(game, ON_TICK))
        return;
    /* What has just spread to a tile waits for the next turn. */
    memcpy(before, game->floor.map.tiles, size_cells(size));
    for (int cell = 0; cell < (int)size_cells(size) && game->run.mode == MODE_PLAY; cell++)
        if (before[cell] == game->floor.map.tiles[cell] &&
            (game->hazard_kinds[cell] || terrain_of(game->rules, (Tile)before[cell])->powers.hooks[ON_TICK].count))
            terrain_fire(game, ON_TICK, actor_at(game, point_of(size, cell)), point_of(size, cell));
}

bool terrain_is_perilous_for(const Game *game, const Actor *actor, Point at)
{
    const Terrain *terrain = ground_at(game, at);

    if (!terrain_is(terrain, TERRAIN_PERILOUS) &&
        !(terrain_is(terrain, TERRAIN_TRAP) && has_flag(game, actor, FLAG_WARY)))
        return false;
    return terrain_touches(game, actor, terrain);
}

bool terrain_can_open(const Game *game, const Actor *actor, const Terrain *terrain)
{
    if (!terrain->opens_to || has_flag(game, actor, FLAG_HANDLESS))
        return false;
    return !terrain->key || (is_player(actor) && pack_find(&game->run.player.pack, terrain->key) >= 0);
}

void terrain_open(Game *game, const Actor *actor, Point at)
{
    const Terrain *terrain = ground_at(game, at);

    if (terrain->key && is_player(actor))
        game_tell(game, (Event){.type = EVENT_LOSE,
                                .item = terrain->key,
                                .amount = pack_take_kind(&game->run.player.pack, terrain->key, 1)});
    terrain_change(game, at, (Tile)terrain->opens_to, 0);
}
