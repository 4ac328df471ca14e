#include "play/guess/position.h"

#include "play/combat/traits.h"
#include "play/play.h"
#include "play/world/world.h"

typedef struct {
    Position *position;
    const Game *game;
} Keeping;

static void keep_part(void *context, void *part, size_t size)
{
    const Keeping *keeping = context;

    if (part == keeping->game->floor.map.tiles)
        keeping->position->tiles = keeping->position->parts.length;
    buffer_add(&keeping->position->parts, part, size);
}

static void restore_part(void *context, void *part, size_t size)
{
    const char **rest = context;

    memcpy(part, *rest, size);
    *rest += size;
}

static void visit_parts(Game *game, PartVisitor *visit, void *context)
{
    visit(context, &game->run, sizeof game->run);
    visit(context, &game->has_sides, sizeof game->has_sides);
    floor_visit_parts(&game->floor, visit, context);
}

static bool is_smoky(const Game *game)
{
    for (int i = 0; i < game->floor.hazard_count; i++)
        if (game->rules->hazards[game->floor.hazards[i].kind].opaque)
            return true;
    return false;
}

void position_keep(Position *position, Game *game)
{
    position->parts.length = 0;
    position->size = game->floor.map.size;
    position->smoky = is_smoky(game);
    visit_parts(game, keep_part, &(Keeping){position, game});
}

/* True if that is a change. */
static bool settle_opacity(Game *game, int cell)
{
    const bool was_opaque = game->opaque[cell];

    game->opaque[cell] = cell_blocks_sight(game, cell);
    return game->opaque[cell] != was_opaque;
}

/* The known map still shows the tiles as they were before. True if any now hides more or less. */
static bool settle_tiles(Game *game)
{
    enum { STRETCH = 64 };
    const char *tiles = game->floor.map.tiles;
    const int cells = (int)size_cells(game->floor.map.size);
    bool changed = false;

    for (int first = 0; first < cells; first += STRETCH) {
        const int count = min_int(STRETCH, cells - first);

        if (memcmp(tiles + first, game->known.tiles + first, (size_t)count) == 0)
            continue;
        for (int cell = first; cell < first + count; cell++)
            if (game->known.tiles[cell] != tiles[cell]) {
                game->known.tiles[cell] = tiles[cell];
                changed |= settle_opacity(game, cell);
            }
    }
    return changed;
}

/* Enters the monsters, hazards and items in the tables by cell, or takes them out. */
static void index_floor(Game *game, bool present)
{
    const Floor *floor = &game->floor;
    const Size size = floor->map.size;

    for (int i = 0; i < floor->enemy_count; i++)
        game->occupants[cell_of(size, floor->enemies[i].at)] = (uint16_t)(present ? i + 1 : 0);
    for (int i = 0; i < floor->hazard_count; i++)
        game->hazard_kinds[cell_of(size, floor->hazards[i].at)] = (uint8_t)(present ? floor->hazards[i].kind : 0);
    for (int i = 0; present && i < floor->item_count; i++)
        game->item_seen_on[cell_of(size, floor->items[i].at)] |= floor->items[i].seen;
}

/* A refresh goes over every cell, and casting sight anew is dearer than a turn, so both are done only at need. */
void position_restore(Game *game, const Position *position)
{
    const Map *map = &game->floor.map;
    const bool is_like = map->size.width == position->size.width && map->size.height == position->size.height &&
                         !position->smoky && !is_smoky(game);
    const bool same_tiles =
        is_like && memcmp(map->tiles, position->parts.bytes + position->tiles, size_cells(map->size)) == 0;
    const Point looked_from = game->run.player.actor.at;
    const char *rest = position->parts.bytes;

    if (is_like)
        index_floor(game, false);
    if (!same_tiles)
        map_copy(&game->known, map);
    visit_parts(game, restore_part, &rest);
    game->has_dead = false;
    game->stage->strife = STRIFE_UNKNOWN;
    if (!is_like) {
        map_copy(&game->known, map);
        game_refresh(game);
        return;
    }
    index_floor(game, true);
    crowd_forget(game->crowd);
    if (!same_tiles && settle_tiles(game))
        world_look_afresh(game);
    else if (!point_equal(looked_from, game->run.player.actor.at) || game->sight_radius != sight_radius(game))
        world_look(game);
}

void position_free(Position *position)
{
    buffer_free(&position->parts);
}
