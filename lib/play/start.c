/* The beginning of a run, and of each floor. */
#include "play/combat/effects.h"
#include "play/play.h"
#include "play/progress/milestones.h"
#include "play/world/hazards.h"
#include "play/world/world.h"

#include <string.h>

#include "model/gain.h"
#include "play/combat/upkeep.h"

void game_start(Game *game, const Seed *seed, int kit)
{
    const StartRules *start = &game->rules->start;

    events_clear(&game->events);
    game->floor.number = 0;
    game->run = (Run){
        .seed = *seed,
        .revision = LATEST_REVISION,
        .standard = true,
        .mode = MODE_BETWEEN_FLOORS,
        .combat = random_stream(seed->number, "combat", 0),
        .loot = random_stream(seed->number, "loot", 0),
        .offers = random_stream(seed->number, "offers", 0),
        .player = {.actor = {.hp = start->hp, .max_hp = start->hp, .attack = start->attack, .defense = start->defense},
                   .facing = EAST,
                   .mp = start->mp,
                   .max_mp = start->mp,
                   .level = 1,
                   .gold = start->gold,
                   .food = game->rules->hunger.food},
        .kit = kit ? kit : start->kit,
    };
    game->run.player.pack = game->rules->kits[game->run.kit].pack;
    player_gain(game->rules, &game->run.player, &game->rules->kits[game->run.kit].gives, 1);
}

void game_refresh(Game *game)
{
    const Floor *floor = &game->floor;
    const Size size = floor->map.size;
    const size_t cells = size_cells(size);

    for (size_t cell = 0; cell < cells; cell++)
        game->opaque[cell] = floor->map.tiles[cell] == TILE_WALL;
    memset(game->occupants, 0, cells * sizeof game->occupants[0]);
    for (int i = 0; i < floor->enemy_count; i++)
        game->occupants[cell_of(size, floor->enemies[i].at)] = (uint16_t)(i + 1);
    memset(game->item_seen_on, false, cells);
    for (int i = 0; i < floor->item_count; i++)
        game->item_seen_on[cell_of(size, floor->items[i].at)] |= floor->items[i].seen;
    crowd_forget(game->crowd);
    hazards_refresh(game);
    world_look_afresh(game);
}

/* A hand-written floor may list one stack in several parts. */
static void stack_items(Floor *floor)
{
    const int listed = floor->item_count;

    floor->item_count = 0;
    for (int i = 0; i < listed; i++)
        floor_add_item(floor, floor->items[i].kind, floor->items[i].at, floor->items[i].count);
}

/* A large start room reaches past the player's sight, and its shop must be found from the first turn. */
static void show_start_room_with_shop(Game *game)
{
    const Rect room = game->floor.rooms[0];
    bool hidden = false;

    if (!player_is_safe(game) || !is_corrected(game, CORRECTION_SHOP_KNOWN))
        return;
    for (Point at = {room.x, room.y}; at.y < room.y + room.h; at.y++)
        for (at.x = room.x; at.x < room.x + room.w; at.x++)
            hidden |= map_tile(&game->floor.map, at) == TILE_SHOP && map_tile(&game->known, at) == TILE_UNSEEN;
    if (hidden)
        world_chart(game, room);
}

void game_enter_floor(Game *game, Point arrival)
{
    const Rules *rules = game->rules;
    Floor *floor = &game->floor;
    Run *run = &game->run;

    for (int i = 0; i < floor->enemy_count; i++) {
        floor->enemies[i].id = i + 1;
        floor->enemies[i].home = floor->enemies[i].at;
        floor->enemies[i].max_hp = floor->enemies[i].hp;
    }
    stack_items(floor);
    game->charted.size = (Size){0, 0};
    map_copy(&game->known, &floor->map);
    if (!rules->floors.reveal_map)
        memset(game->known.tiles, TILE_UNSEEN, size_cells(floor->map.size));
    for (int ware = 1; ware <= rules_count(rules, CATALOG_WARES); ware++)
        if (rules->wares[ware].price_resets)
            run->price_rises[ware] = 0;
    if (run->turn > 0)
        effects_end(game, &run->player.actor, EFFECT_FREEZE);
    run->mode = MODE_PLAY;
    run->player.actor.at = arrival;
    game_tell(game, (Event){.type = EVENT_FLOOR, .amount = floor->number});
    /* What the player sets out with is known to them. */
    for (int i = 0; i < run->player.pack.stack_count; i++)
        run->identified[run->player.pack.stacks[i].kind] |=
            rules->items[run->player.pack.stacks[i].kind].unknown_as != FAMILY_NONE;
    game_refresh(game);
    hunger_update(game);
    world_look(game);
    show_start_room_with_shop(game);
    story_tell(game, (StoryBeat){.floor = floor->number});
}

void game_go_on(Game *game)
{
    game->run.mode = game->floor.number < MAX_FLOOR ? MODE_BETWEEN_FLOORS : MODE_PLAY;
}
