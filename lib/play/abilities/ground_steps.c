/* Steps that change a tile, or what lies on it. */
#include "model/pack.h"
#include "play/abilities/cast.h"
#include "play/world/hazards.h"
#include "play/world/identify.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

/* From the start room, nothing is spilt or changed. */
static bool is_held_back(const Game *game, const Cast *cast)
{
    return cast->situation.self && is_player(cast->situation.self) && player_is_safe(game);
}

void step_tile(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const TileKind *tiles = game->rules->tiles;
    const char present = (char)map_tile(&game->floor.map, subject.at);
    const bool own_tile = cast->source.tile && tiles[cast->source.tile].glyph == present;

    if (step->from ? present != tiles[step->from].glyph
                   : terrain_is(ground_at(game, subject.at), TERRAIN_BLOCKS_STEP) && !own_tile)
        return;
    if (!is_held_back(game, cast))
        terrain_change(game, subject.at, (Tile)tiles[step->entry].glyph, max_int(0, cast_turns(cast, step)));
}

void step_hazard(Game *game, Cast *cast, const Step *step, Subject subject)
{
    if (!is_held_back(game, cast))
        hazards_spread(game, step->entry, subject.at, step->radius);
}

void step_drop(Game *game, Cast *cast, const Step *step, Subject subject)
{
    if (!terrain_is(ground_at(game, subject.at), TERRAIN_BLOCKS_STEP))
        world_add_item(game, stack_of(game->rules, step->entry, cast_count(cast, step)), subject.at, false);
}

void step_clear(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)cast;
    (void)step;
    world_note_use_of_items(game, subject.at);
    for (int i = game->floor.item_count; i-- > 0;) {
        const Item *item = &game->floor.items[i];
        if (item->gone || !point_equal(item->at, subject.at))
            continue;
        game_tell(game, (Event){.type = EVENT_VANISH,
                                .item = item_apparent_kind(game, item->kind),
                                .at = item->at,
                                .unseen = !in_sight(game, item->at)});
        world_remove_item(game, i);
    }
}
