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

/* The terms of that sum. The entry is 0 for what the rules give every player, or every monster. */
typedef void ModifiersVisitor(void *context, Catalog catalog, int entry, const Modifiers *modifiers);
void modifiers_by_bearer(const Game *game, const Actor *actor, const Clash *clash, ModifiersVisitor *visit,
                         void *context);

static inline Modifiers modifiers_of(const Game *game, const Actor *actor, BodyPart part)
{
    return modifiers_against(game, actor, &(Clash){.part = part});
}

/* These look only among `givers`, and judge only the bonuses that bear on the answer. */
unsigned sum_flags(const Game *game, const Actor *actor, unsigned wanted, unsigned givers);
int sum_trait(const Game *game, const Actor *actor, Trait trait, unsigned givers);
int sum_trait_against(const Game *game, const Actor *actor, const Clash *clash, Trait trait);

/* Most questions are about a monster that has only what its kind has. */
static inline unsigned flags_from(const Game *game, const Actor *actor, unsigned wanted, unsigned givers)
{
    const Innate *innate = &game->rules->content.innate[actor->kind];

    if (!is_player(actor) && !actor->effect_count && !(innate->unsure_flags & wanted))
        return innate->flags & wanted;
    return sum_flags(game, actor, wanted, givers);
}

/* Which of the `wanted` flags it has. */
static inline unsigned flags_among(const Game *game, const Actor *actor, unsigned wanted)
{
    const Content *content = &game->rules->content;

    return content->flags_in_use & wanted ? flags_from(game, actor, wanted, content->modifier_givers) : 0;
}

static inline unsigned flags_of(const Game *game, const Actor *actor)
{
    return flags_among(game, actor, ~0U);
}

/* Many flags and traits come only from effects, and most actors have none. */
static inline bool has_any_giver(const Actor *actor, unsigned givers)
{
    return givers & ~(unsigned)GIVER_EFFECT || (givers && actor->effect_count);
}

static inline bool has_flag(const Game *game, const Actor *actor, Flag flag)
{
    const unsigned givers = game->rules->content.flag_givers[flag];

    return has_any_giver(actor, givers) && flags_from(game, actor, bit((int)flag), givers);
}

static inline int trait_of(const Game *game, const Actor *actor, Trait trait)
{
    const Rules *rules = game->rules;
    const unsigned givers = rules->content.trait_givers[trait];
    const Innate *innate = &rules->content.innate[actor->kind];

    if (!has_any_giver(actor, givers))
        return 0;
    /* Every monster's speed is asked on every tick, and most have only their kind's. */
    if (!is_player(actor) && !actor->effect_count &&
        !((innate->unsure_traits | (actor->move ? innate->announcing_traits : 0)) & bit((int)trait)))
        return rules->monsters.modifiers.traits[trait] + rules->enemies[actor->kind].modifiers.traits[trait];
    return sum_trait(game, actor, trait, givers);
}

/* What bonuses that depend on the clash add to a trait. */
static inline int trait_added_against(const Game *game, const Actor *actor, const Clash *clash, Trait trait)
{
    if (!(game->rules->content.trait_givers[trait] & GIVER_BONUS))
        return 0;
    return sum_trait_against(game, actor, clash, trait) - trait_of(game, actor, trait);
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
    return terrain_touches_with(game, actor, flags_among(game, actor, bit(FLAG_FLOATS)), terrain);
}

/* What a path pays for a tile. */
static inline int turns_to_cross(const Terrain *terrain)
{
    return (terrain->ground.time + TURN_COST - 1) / TURN_COST;
}
/* The time that a step onto this point takes. */
int step_time(const Game *game, const Actor *actor, Point point);
