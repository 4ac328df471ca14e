/* What tiles do, and how they change. */
#pragma once

#include "model/game.h"
#include <string.h>

/* Fires the hooks of the tile at a point, and of any hazard on it, with this actor as the target. */
void terrain_fire(Game *game, Trigger trigger, const Actor *actor, Point at);
void terrain_step_on(Game *game, const Actor *actor, Direction travel);
/* With `turns`, it changes back after so many. It is left as it is where the change would wall something in. */
void terrain_change(Game *game, Point at, Tile tile, int turns);
/* Damage of these types has covered a tile. Each type counts once in a chain. */
void terrain_expose(Game *game, Point at, unsigned types);
void terrain_pass_turn(Game *game);

/* True for a tile that this actor knows better than to walk onto. */
bool terrain_is_perilous_for(const Game *game, const Actor *actor, Point at);
bool terrain_can_open(const Game *game, const Actor *actor, const Terrain *terrain);
void terrain_open(Game *game, const Actor *actor, Point at);

static inline void terrain_forget_exposure(Game *game)
{
    if (game->chain.exposed_any)
        memset(game->exposed, 0, size_cells(game->floor.map.size));
    game->chain.exposed_any = false;
}
