/* An actor's figures, summed over its kind or gear, its effects and the ground under it. */
#pragma once

#include "model/game.h"

/* Of the player's armour, only that on `part` adds defence. */
Modifiers modifiers_of(const Game *game, const Actor *actor, BodyPart part);

int sum_trait(const Game *game, const Actor *actor, Trait trait);

/* One trait alone, for what is needed on every turn. */
static inline int trait_of(const Game *game, const Actor *actor, Trait trait)
{
    return game->rules->trait_in_use[trait] ? sum_trait(game, actor, trait) : 0;
}

static inline int speed_of(const Game *game, const Actor *actor)
{
    return (int)between(LEAST_SPEED, MOST_SPEED, NORMAL_SPEED + trait_of(game, actor, TRAIT_SPEED));
}
int rank_of(const Game *game, const Actor *actor);
int accuracy_of(const Game *game, const Actor *actor);
int dodge_of(const Game *game, const Actor *actor);

/* 0 is no limit. */
int sight_radius(const Game *game);
int attribute(const Game *game, const Formula *formula);
int practice_with(const Game *game, int weapon);

/* The neutral kind, for plain ground. */
const TerrainKind *terrain_of(const Rules *rules, Tile tile);

/* What a path pays for a tile. */
static inline int turns_to_cross(const Rules *rules, Tile tile)
{
    return tile == TILE_GROUND ? 1 : (int)divide_up(terrain_of(rules, tile)->time, TURN_COST);
}

/* The time that a step onto this point takes. */
int step_time(const Game *game, Point point);

static inline bool is_player(const Actor *actor)
{
    return actor->id == 0;
}
