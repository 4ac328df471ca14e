/* Who stands where, and what the player sees. */
#pragma once

#include "model/game.h"
#include "model/view.h"

/* Casts the player's sight, and remembers what it shows. */
void world_look(Game *game);

/* The same, after the map or what is opaque in it has changed. */
void world_look_afresh(Game *game);

/* Makes the ground known without showing what lies on it. */
void world_chart(Game *game, Rect area);
/* Notes the items that have come into sight. */
void world_spot_items(Game *game);

/* `passed` keeps the player from picking it up again unasked. */
void world_add_item(Game *game, int kind, Point at, Amount count, bool passed);
void world_remove_item(Game *game, int index);
void world_set_tile(Game *game, Point point, Tile tile);
void world_add_enemy(Game *game, const Actor *enemy);
void world_move_enemy(Game *game, Actor *enemy, Point to);
void world_swap_enemies(Game *game, Actor *a, Actor *b);

/* The dead stay in the list until the action ends, so that places in it hold meanwhile. */
void world_remove_dead(Game *game);

bool world_is_free(const Game *game, Point point);
bool enemy_in_sight(const Game *game);
Place player_place(const Game *game);
