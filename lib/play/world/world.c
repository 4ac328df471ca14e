#include "play/world/world.h"

#include "play/ai/sides.h"
#include "play/combat/traits.h"
#include "play/world/identify.h"
#include <string.h>

void world_spot_items(Game *game)
{
    Floor *floor = &game->floor;
    const bool all_known = game->rules->floors.reveal_map;

    for (Item *item = floor->items, *end = item + floor->item_count; item < end;) {
        const bool visible = place_in_sight(game, item->at);
        if (visible && item->gone) {
            floor_remove_item(floor, (int)(item - floor->items));
            end--;
            continue;
        }
        if ((visible || all_known) && !item->seen) {
            item->seen = true;
            item_assign_look(game, item->kind);
            game->item_seen_on[cell_of(floor->map.size, item->at)] = true;
        }
        item++;
    }
}

static bool is_only_remembered(const Game *game, const Item *item)
{
    return item->seen && !in_sight(game, item->at) && !game->rules->floors.reveal_map &&
           is_corrected(game, CORRECTION_ITEMS_REMEMBERED);
}

void world_remove_item(Game *game, int index)
{
    if (is_only_remembered(game, &game->floor.items[index]))
        game->floor.items[index].gone = true;
    else
        floor_remove_item(&game->floor, index);
}

void world_add_item(Game *game, Stack stack, Point at, bool passed)
{
    Floor *floor = &game->floor;

    /* A stack that grows unseen starts afresh, and the old one stays as the memory of it. */
    for (int i = 0; i < floor->item_count && floor->item_count < MAX_ITEMS; i++) {
        Item *old = &floor->items[i];
        if (point_equal(old->at, at) && !old->gone && stacks_merge(item_stack(old), stack) &&
            is_only_remembered(game, old)) {
            stack.count = amount_add(stack.count, old->count);
            old->gone = true;
        }
    }
    Item *item = floor_add_item(floor, stack, at);

    if (item) {
        item->passed = passed;
        item->no_room = false;
    }
    world_spot_items(game);
}

/* A place in floor.items, or ABSENT. */
static int item_to_displace(const Game *game)
{
    if (!is_corrected(game, CORRECTION_ROOM_TO_DROP))
        return ABSENT;
    for (int i = game->floor.item_count; i-- > 0;)
        if (!game->floor.items[i].seen)
            return i;
    return ABSENT;
}

bool world_can_put_down(const Game *game)
{
    return game->floor.item_count < MAX_ITEMS || item_to_displace(game) != ABSENT;
}

void world_put_down(Game *game, Stack stack, Point at, bool passed)
{
    const int displaced = game->floor.item_count == MAX_ITEMS ? item_to_displace(game) : ABSENT;

    if (displaced != ABSENT)
        floor_remove_item(&game->floor, displaced);
    world_add_item(game, stack, at, passed);
}

void world_leave_out_loot(Game *game, Point at)
{
    game->loot_left_out = game->item_seen_on[cell_of(game->floor.map.size, at)] = true;
}

void world_note_use_of_items(Game *game, Point at)
{
    game->guessed |= game->loot_left_out && game->item_seen_on[cell_of(game->floor.map.size, at)];
}

void world_look(Game *game)
{
    game->sight_radius = sight_radius(game);
    sight_cast(&game->sight, game->floor.map.size, game->opaque, game->run.player.actor.at, game->sight_radius);
    /* A view from a memo has been seen before, and a tile that changes forgets the memos. */
    if (!game->sight.recalled)
        sight_copy_cells(&game->sight, game->known.tiles, game->floor.map.tiles);
    if (game->charted.size.width)
        sight_fill_cells(&game->sight, game->charted.tiles, NOT_CHARTED);
    world_spot_items(game);
}

void world_fit_sight(Game *game)
{
    if (game->sight_radius != sight_radius(game))
        world_look(game);
}

void world_chart(Game *game, Rect area)
{
    const Map *map = &game->floor.map;

    for (Point at = {area.x, area.y}; at.y < area.y + area.h; at.y++)
        for (at.x = area.x; at.x < area.x + area.w; at.x++) {
            const int cell = cell_of(map->size, at);
            if (game->known.tiles[cell] == TILE_UNSEEN && map->tiles[cell] != TILE_WALL &&
                is_corrected(game, CORRECTION_EXPLORE_MAPPED)) {
                if (!game->charted.size.width)
                    memset(game->charted.tiles, NOT_CHARTED, size_cells(map->size));
                game->charted.size = map->size;
                game->charted.tiles[cell] = CHARTED;
            }
            game->known.tiles[cell] = map->tiles[cell];
        }
}

void world_set_tile(Game *game, Point point, Tile tile)
{
    const int cell = cell_of(game->floor.map.size, point);
    const bool was_opaque = game->opaque[cell];

    map_set(&game->floor.map, point, tile);
    game->opaque[cell] = cell_blocks_sight(game, cell);
    crowd_note_change(game->crowd, cell);
    /* Such a change leaves every view as it was, and is known at once. */
    const bool is_plain =
        in_sight(game, point) && game->opaque[cell] == was_opaque && game->sight_radius == sight_radius(game);

    if (game->rules->floors.reveal_map || is_plain)
        map_set(&game->known, point, tile);
    if (!is_plain)
        world_look_afresh(game);
}

void world_look_afresh(Game *game)
{
    sight_reset(&game->sight, game->floor.map.size);
    world_look(game);
}

/* `place` counts from 1, and is 0 for nobody. */
static void set_occupant(Game *game, Point point, int place)
{
    const int cell = cell_of(game->floor.map.size, point);

    game->occupants[cell] = (uint16_t)place;
    crowd_note_change(game->crowd, cell);
}

static void occupy(Game *game, Actor *enemy, Point to)
{
    enemy->at = to;
    set_occupant(game, to, (int)(enemy - game->floor.enemies) + 1);
}

void world_add_enemy(Game *game, const Actor *enemy)
{
    game->stage->strife = STRIFE_UNKNOWN;
    game->floor.enemies[game->floor.enemy_count++] = *enemy;
    set_occupant(game, enemy->at, game->floor.enemy_count);
}

void world_put_actor(Game *game, Actor *actor, Point to)
{
    if (is_player(actor)) {
        actor->at = to;
        world_look(game);
        return;
    }
    if (occupant_at(game, actor->at) == actor - game->floor.enemies)
        set_occupant(game, actor->at, 0);
    occupy(game, actor, to);
}

void world_remove_dead(Game *game)
{
    Floor *floor = &game->floor;
    int kept = 0;

    if (!game->has_dead)
        return;
    game->has_dead = false;
    game->stage->strife = STRIFE_UNKNOWN;

    for (int i = 0; i < floor->enemy_count; i++) {
        const Actor *enemy = &floor->enemies[i];
        if (enemy->hp == 0) {
            if (occupant_at(game, enemy->at) == i)
                set_occupant(game, enemy->at, 0);
            continue;
        }
        if (kept != i) {
            floor->enemies[kept] = *enemy;
            set_occupant(game, enemy->at, kept + 1);
        }
        kept++;
    }
    floor->enemy_count = kept;
}

bool enemy_in_sight(const Game *game)
{
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (in_sight(game, game->floor.enemies[i].at) && is_threat(game, &game->floor.enemies[i]))
            return true;
    return false;
}

Point world_last_seen(const Game *game, Point from, Point to)
{
    while (!in_sight(game, to) && !point_equal(to, from))
        to = point_step(to, direction_toward(to, from), 1);
    return to;
}

Point world_first_seen(const Game *game, Point from, Point to)
{
    return distance(from, to) > 1 && in_sight(game, to) ? world_last_seen(game, to, from) : from;
}
