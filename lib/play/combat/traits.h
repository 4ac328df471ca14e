/* An actor's figures, summed over its kind or gear, its effects and the ground under it. */
#pragma once

#include "play/abilities/situation.h"

/* What a bonus may ask about a blow, or about other harm. */
typedef struct {
    const Actor *other; /* or NULL */
    Origin source;
    unsigned types;
    BodyPart part; /* of the player's armour, only that on this part adds defence */
} Clash;

Modifiers modifiers_against(const Game *game, const Actor *actor, const Clash *clash);

static inline Modifiers modifiers_of(const Game *game, const Actor *actor, BodyPart part)
{
    return modifiers_against(game, actor, &(Clash){.part = part});
}

static inline unsigned flags_of(const Game *game, const Actor *actor)
{
    return game->rules->content.flags_in_use ? modifiers_of(game, actor, PART_NONE).flags : 0;
}

static inline bool has_flag(const Game *game, const Actor *actor, Flag flag)
{
    return game->rules->content.flags_in_use & bit((int)flag) && flags_of(game, actor) & bit((int)flag);
}

int sum_trait(const Game *game, const Actor *actor, Trait trait);

/* One trait alone, for what is needed on every turn. */
static inline int trait_of(const Game *game, const Actor *actor, Trait trait)
{
    return game->rules->content.trait_in_use[trait] ? sum_trait(game, actor, trait) : 0;
}

/* What bonuses that depend on the clash add to a trait. */
static inline int trait_added_against(const Game *game, const Actor *actor, const Clash *clash, Trait trait)
{
    if (!game->rules->content.bonuses_in_use || !game->rules->content.trait_in_use[trait])
        return 0;
    return modifiers_against(game, actor, clash).traits[trait] - sum_trait(game, actor, trait);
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

/* Whether a terrain does anything to an actor with these flags. */
bool terrain_touches_with(const Game *game, const Actor *actor, unsigned flags, const Terrain *terrain);

static inline bool terrain_touches(const Game *game, const Actor *actor, const Terrain *terrain)
{
    return terrain_touches_with(game, actor, flags_of(game, actor), terrain);
}

/* What a path pays for a tile. */
static inline int turns_to_cross(const Terrain *terrain)
{
    return (terrain->ground.time + TURN_COST - 1) / TURN_COST;
}
/* The time that a step onto this point takes. */
int step_time(const Game *game, const Actor *actor, Point point);
