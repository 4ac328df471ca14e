/* Who and what a condition, a quantity or a step is about. */
#pragma once

#include "play/tell.h"

/* What something came from, for its events and for the cause of a death. */
typedef struct {
    Means by;
    int skill, item, move, effect, tile, hazard, affix;
} Origin;

typedef enum { OUTCOME_HIT, OUTCOME_MOVED, OUTCOME_COLLIDED, OUTCOME_KILLED, OUTCOME_BITS } Outcome;

typedef struct {
    const Actor *self;   /* the user, or the bearer of a hook; NULL for the ground */
    const Actor *target; /* or NULL */
    Point point;         /* the aim */
    int row;             /* of the figures by level: the level, less 1 */
    int link;            /* its place in the chain */
    bool in_chain;
    unsigned any_outcomes; /* a bit for what the steps so far have done to any but self */
    /* Of what fired a hook. */
    unsigned outcomes;
    Origin source;
    Amount amount;
    unsigned types;
    bool critical, surprised;
    bool travels; /* the target came onto the tile, going this way */
    Direction travel;
} Situation;

/* An actor, a tile, or an actor on a tile. */
typedef struct {
    const Actor *actor;
    Point at;
} Subject;

static inline Subject subject_of(const Actor *actor, Point otherwise)
{
    return (Subject){actor, actor ? actor->at : otherwise};
}

static inline uint64_t outcome_bit(int link, Outcome outcome)
{
    return UINT64_C(1) << (unsigned)(link * OUTCOME_BITS + (int)outcome);
}

static inline Event event_from(EventType type, Origin source)
{
    return (Event){.type = type,
                   .by = source.by,
                   .skill = source.skill,
                   .item = source.item,
                   .move = source.move,
                   .effect = source.effect,
                   .tile = source.tile,
                   .hazard = source.hazard,
                   .affix = source.affix};
}

/* Who a `who` names, where WHO_AUTO is the subject. */
Subject situation_subject(const Game *game, const Situation *situation, Who who, Subject subject);
bool conditions_hold(const Game *game, Slice conditions, const Situation *situation, Subject subject);
/* With no `random`, the roll is 0. */
Amount quantity_of(const Game *game, const Quantity *quantity, const Situation *situation, Subject subject,
                   Random *random);
