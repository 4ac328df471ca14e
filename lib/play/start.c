/* The beginning of a run, and of each floor. */
#include "play/combat/effects.h"
#include "play/play.h"
#include "play/progress/milestones.h"
#include "play/world/hazards.h"
#include "play/world/world.h"

#include <string.h>

#include "model/gain.h"
#include "model/pack.h"
#include "play/abilities/cast.h"
#include "play/abilities/hooks.h"
#include "play/ai/sides.h"
#include "play/combat/counters.h"
#include "play/combat/upkeep.h"
#include "play/progress/learn.h"
#include "play/turn.h"
#include "play/world/followers.h"

void game_start(Game *game, const Seed *seed, int chosen_kit)
{
    const StartRules *start = &game->rules->start;

    events_clear(&game->events);
    game->floor.number = game->follower_count = 0;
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
        .kit = chosen_kit ? chosen_kit : start->kit,
    };
    const Kit *kit = &game->rules->kits[game->run.kit];

    game->run.player.pack = kit->pack;
    player_gain(game->rules, &game->run.player, &kit->gives, 1);
    for (int i = 0; i < kit->skills.count; i++)
        if (can_learn(game->rules, &game->run.player, kit->skills.list[i]))
            learn(game->rules, &game->run.player, kit->skills.list[i]);
    counters_reset(game, true);
}

void game_refresh(Game *game)
{
    const Floor *floor = &game->floor;
    const Size size = floor->map.size;
    const size_t cells = size_cells(size);

    for (size_t cell = 0; cell < cells; cell++)
        game->opaque[cell] = terrain_is(terrain_of(game->rules, (Tile)floor->map.tiles[cell]), TERRAIN_BLOCKS_SIGHT);
    memset(game->occupants, 0, cells * sizeof game->occupants[0]);
    for (int i = 0; i < floor->enemy_count; i++)
        game->occupants[cell_of(size, floor->enemies[i].at)] = (uint16_t)(i + 1);
    memset(game->item_seen_on, false, cells);
    for (int i = 0; i < floor->item_count; i++)
        game->item_seen_on[cell_of(size, floor->items[i].at)] |= floor->items[i].seen;
    game->threats_left_out = 0;
    game->stage->strife = STRIFE_UNKNOWN;
    game->has_sides = game->rules->content.sides_in_use;
    for (int i = 0; i < floor->enemy_count; i++)
        game->has_sides |= floor->enemies[i].allegiance == ALLEGIANCE_ALLY;
    crowd_forget(game->crowd);
    hazards_refresh(game);
    world_look_afresh(game);
}

void game_refresh_partial(Game *copy, int threats)
{
    game_refresh(copy);
    copy->threats_left_out = max_int(0, threats - count_threats(copy));
    world_fit_sight(copy);
}

/* A hand-written floor may list one stack in several parts. */
static void stack_items(const Rules *rules, Floor *floor)
{
    const int listed = floor->item_count;

    floor->item_count = 0;
    for (int i = 0; i < listed; i++) {
        marks_settle(&rules->items[floor->items[i].kind], &floor->items[i].marks);
        floor_add_item(floor, item_stack(&floor->items[i]), floor->items[i].at);
    }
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

static void number_enemies(const Rules *rules, Floor *floor)
{
    for (int i = 0; i < floor->enemy_count; i++) {
        Actor *enemy = &floor->enemies[i];

        enemy->id = i + 1;
        enemy->home = enemy->at;
        enemy->max_hp = enemy->followed ? enemy->max_hp : enemy->hp;
        enemy->mind = enemy->mind == MIND_ATTACK ? MIND_CHASE : enemy->mind;
        enemy->patience = is_alert(enemy->mind) ? rules->enemies[enemy->kind].patience : 0;
    }
}

/* What the player sets out with is known to them. */
static void settle_pack(Game *game)
{
    Pack *pack = &game->run.player.pack;

    for (Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++) {
        game->run.identified[stack->kind] |= game->rules->items[stack->kind].unknown_as != FAMILY_NONE;
        marks_settle(&game->rules->items[stack->kind], &stack->marks);
    }
}

/* A journal holds each floor as it was once entered, and enters it again from that, so these may not change it. */
static void fire_arrival_hooks(Game *game)
{
    game->chain.arriving = true;
    chain_begin(game, ABSENT);
    turn_tidy(game);
    world_fit_sight(game);
    hooks_fire(game, ON_FLOOR, &game->run.player.actor, NULL, game->floor.number);
    turn_tidy(game);
    world_fit_sight(game);
    game->chain.arriving = false;
}

void game_enter_floor(Game *game, Point arrival)
{
    const Rules *rules = game->rules;
    Floor *floor = &game->floor;
    Run *run = &game->run;

    followers_arrive(game, arrival);
    number_enemies(rules, floor);
    stack_items(rules, floor);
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
    memset(run->sold_out, false, sizeof run->sold_out);
    settle_pack(game);
    counters_reset(game, false);
    game_refresh(game);
    hunger_update(game);
    world_look(game);
    show_start_room_with_shop(game);
    story_tell(game, (StoryBeat){.floor = floor->number});
    fire_arrival_hooks(game);
}

void game_go_on(Game *game)
{
    game->run.mode = game->floor.number < MAX_FLOOR ? MODE_BETWEEN_FLOORS : MODE_PLAY;
}
