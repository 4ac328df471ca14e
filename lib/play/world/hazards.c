#include "play/world/hazards.h"

#include "play/abilities/hooks.h"
#include "play/combat/traits.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

#include <string.h>

/* Returns true if the tile's opacity changed. */
static bool mark(Game *game, Point at, int kind)
{
    const int cell = cell_of(game->floor.map.size, at);
    const bool was_opaque = game->opaque[cell];

    game->hazard_kinds[cell] = (uint8_t)kind;
    crowd_note_change(game->crowd, cell);
    game->opaque[cell] = cell_blocks_sight(game, cell);
    return game->opaque[cell] != was_opaque;
}

void hazards_refresh(Game *game)
{
    memset(game->hazard_kinds, 0, size_cells(game->floor.map.size));
    for (int i = 0; i < game->floor.hazard_count; i++)
        mark(game, game->floor.hazards[i].at, game->floor.hazards[i].kind);
}

static void tell_at(Game *game, Event event, Point at)
{
    event.at = at;
    event.unseen = !in_sight(game, at);
    game_tell(game, event);
}

static void scorch(Game *game, Point at)
{
    if (ground_at(game, at)->burns_to)
        terrain_change(game, at, (Tile)ground_at(game, at)->burns_to, 0);
    else
        terrain_expose(game, at, bit(DAMAGE_FIRE));
}

void hazard_remove(Game *game, Point at)
{
    Floor *floor = &game->floor;
    int kept = 0;

    for (int i = 0; i < floor->hazard_count; i++)
        if (!point_equal(floor->hazards[i].at, at))
            floor->hazards[kept++] = floor->hazards[i];
    floor->hazard_count = kept;
    mark(game, at, 0);
}

static bool place(Game *game, int kind, Point at)
{
    Floor *floor = &game->floor;
    int place = 0;

    if (game->rules->hazards[kind].burns && game->rules->content.terrain_reacts && size_contains(floor->map.size, at))
        scorch(game, at);
    if (terrain_is(ground_at(game, at), TERRAIN_BLOCKS_STEP) || in_start_room(floor, at) ||
        (hazard_at(game, at)->burns && !game->rules->hazards[kind].burns))
        return false;
    if (game->rules->hazards[kind].burns && ground_at(game, at)->ground.douses) {
        tell_at(game, (Event){.type = EVENT_DOUSE, .hazard = kind}, at);
        kind = game->rules->hazards[kind].becomes;
    }
    while (place < floor->hazard_count && !point_equal(floor->hazards[place].at, at))
        place++;
    if (!kind || place == MAX_HAZARDS)
        return false;
    floor->hazards[place] = (Hazard){kind, at, game->rules->hazards[kind].turns};
    floor->hazard_count = max_int(floor->hazard_count, place + 1);
    return mark(game, at, kind);
}

static bool is_open_between(const Rules *rules, const Map *map, Point from, Point to, bool across_first)
{
    while (!point_equal(from, to)) {
        const bool across = from.x != to.x && (across_first || from.y == to.y);
        from = point_step(from, across ? (to.x < from.x ? WEST : EAST) : (to.y < from.y ? NORTH : SOUTH), 1);
        /* It reaches the face of a door, but of no plain wall. */
        if (terrain_is(terrain_at(rules, map, from), TERRAIN_BLOCKS_SHOT) &&
            (!point_equal(from, to) || map_tile(map, from) == TILE_WALL))
            return false;
    }
    return true;
}

bool blast_reaches(const Rules *rules, const Map *map, Point centre, Point point)
{
    return is_open_between(rules, map, centre, point, true) || is_open_between(rules, map, centre, point, false);
}

void hazards_spread(Game *game, int kind, Point centre, int radius)
{
    bool changed = false;

    if (!kind)
        return;
    tell_at(game, (Event){.type = EVENT_HAZARD, .hazard = kind}, centre);
    FOR_EACH_WITHIN (point, centre, radius)
        if (blast_reaches(game->rules, &game->floor.map, centre, point))
            changed |= place(game, kind, point);
    if (changed)
        world_look_afresh(game);
}

/* Fire eats the fuel on its tile and flares, and it runs a tile a turn through whatever is flammable. */
static bool burn(Game *game, Hazard fire)
{
    Floor *floor = &game->floor;
    bool flares = false;
    bool changed = false;

    for (int i = floor->item_count - 1; i >= 0; i--) {
        const Item item = floor->items[i];
        if (point_equal(item.at, fire.at) && !item.gone && game->rules->items[item.kind].fuel) {
            tell_at(game, (Event){.type = EVENT_BURN, .item = item.kind, .amount = item.count}, fire.at);
            world_remove_item(game, i);
            flares = true;
        }
    }
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(fire.at, direction, 1);
        if (flares || hazard_at(game, next)->flammable || ground_at(game, next)->burns_to)
            changed |= place(game, fire.kind, next);
    }
    return changed;
}

bool hazard_is_about_to_act(const Rules *rules, const Hazard *hazard)
{
    return hazard->turns == 1 && rules->hazards[hazard->kind].powers.hooks[ON_END].count;
}

static void fire_end(Game *game, Hazard hazard)
{
    hook_fire(game, ON_END, &game->rules->hazards[hazard.kind].powers, (Origin){.by = BY_HAZARD, .hazard = hazard.kind},
              &(Situation){.target = actor_at(game, hazard.at), .point = hazard.at});
}

void hazards_pass_turn(Game *game)
{
    Floor *floor = &game->floor;
    Hazard fires[MAX_HAZARDS];
    Hazard ended[MAX_HAZARDS];
    int fire_count = 0;
    int ended_count = 0;
    int kept = 0;
    bool changed = false;

    for (int i = 0; i < floor->hazard_count; i++) {
        Hazard hazard = floor->hazards[i];
        if (game->rules->hazards[hazard.kind].burns)
            fires[fire_count++] = hazard;
        if (hazard_is_about_to_act(game->rules, &hazard))
            ended[ended_count++] = hazard;
        if (--hazard.turns == 0) {
            hazard.kind = game->rules->hazards[hazard.kind].becomes;
            hazard.turns = game->rules->hazards[hazard.kind].turns;
            changed |= mark(game, hazard.at, hazard.kind);
        }
        if (hazard.kind)
            floor->hazards[kept++] = hazard;
    }
    floor->hazard_count = kept;
    for (int i = 0; i < fire_count && game->run.mode == MODE_PLAY; i++)
        changed |= burn(game, fires[i]);
    if (changed)
        world_look_afresh(game);
    for (int i = 0; i < ended_count && game->run.mode == MODE_PLAY; i++)
        fire_end(game, ended[i]);
}
