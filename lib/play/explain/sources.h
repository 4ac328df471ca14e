/* Where the figures in an explanation come from. */
#pragma once

#include "model/explanation.h"
#include "play/combat/blow.h"
#include "play/combat/traits.h"

/* What one bearer gives an actor in a clash. */
typedef struct {
    FigureSource source;
    Modifiers modifiers;
} Contribution;

/* Everything that gives one party to a blow a modifier. The caller frees the list. */
typedef struct {
    Contribution *list;
    int count;
} Contributions;

/* None, if the actor is NULL. */
Contributions contributions_to(const Game *game, const Actor *actor, const Clash *clash);

static inline FigureSource source_named(const char *name)
{
    return (FigureSource){.name = name};
}

FigureSource source_of_actor(const Actor *actor);

/* The entry that it names; or else the actor, which may be NULL; or else the means. */
FigureSource source_of_origin(Origin origin, const Actor *actor);

/* Whatever has the `blow` in the rules: the weapon, the thing thrown, the ability or the monster. */
FigureSource source_of_attack(const Blow *blow);
