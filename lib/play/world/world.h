/* Who stands where, and what the player sees. */
#pragma once

#include "model/game.h"
#include "model/view.h"

/* Casts the player's sight, and remembers what it shows. */
void world_look(Game *game);

/* The same, if the range of sight has changed since. */
void world_fit_sight(Game *game);

/* The same, after the map or what is opaque in it has changed. */
void world_look_afresh(Game *game);

/* Makes the ground known without showing what lies on it. */
void world_chart(Game *game, Rect area);
/* Notes the items that have come into sight. */
void world_spot_items(Game *game);

/* `passed` keeps the player from picking it up again unasked. */
void world_add_item(Game *game, Stack stack, Point at, bool passed);
/* For what the player puts down. Only the items that they have seen can leave no room for it. */
bool world_can_put_down(const Game *game);
void world_put_down(Game *game, Stack stack, Point at, bool passed);
/* In a rehearsal: that loot may lie on a tile, and that something has happened there which it would change. */
void world_leave_out_loot(Game *game, Point at);
void world_note_use_of_items(Game *game, Point at);
void world_remove_item(Game *game, int index);
void world_set_tile(Game *game, Point point, Tile tile);
void world_add_enemy(Game *game, const Actor *enemy);
/* Only moves it: nothing is told, and nothing takes effect. */
void world_put_actor(Game *game, Actor *actor, Point to);

/* The dead stay in the list until the action ends, so that places in it hold meanwhile. */
void world_remove_dead(Game *game);

bool enemy_in_sight(const Game *game);
/* Where something that has come from afar to a tile in sight was first seen. */
Point world_first_seen(const Game *game, Point from, Point to);
/* The last point in sight on the way back from `to` to `from`, which must be in sight. */
Point world_last_seen(const Game *game, Point from, Point to);

static inline bool world_is_free(const Game *game, Point point)
{
    return !terrain_is(ground_at(game, point), TERRAIN_BLOCKS_STEP) && occupant_at(game, point) < 0;
}

static inline Place player_place(const Game *game)
{
    return ground_at(game, game->run.player.actor.at)->place;
}

/* What game->opaque must hold for it. */
static inline bool cell_blocks_sight(const Game *game, int cell)
{
    return terrain_is(terrain_of(game->rules, (Tile)game->floor.map.tiles[cell]), TERRAIN_BLOCKS_SIGHT) ||
           game->rules->hazards[game->hazard_kinds[cell]].opaque;
}
