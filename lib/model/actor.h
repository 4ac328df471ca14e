/* The player and the enemies. */
#pragma once

#include "model/rules.h"

enum { MAX_EFFECTS = 16, MAX_SKILLS = 37, MAX_SLOTS = 5 };

/* In a hand-written floor, a figure that was left out and has yet to be rolled. */
enum { UNROLLED = -1 };

/* No enemy holds MIND_ATTACK: it is how a view shows a chaser that is within reach. */
#define MINDS(X) \
    X(MIND_IDLE, "idle") \
    X(MIND_CHASE, "chase") \
    X(MIND_RETURN, "return") \
    X(MIND_PATROL, "patrol") \
    X(MIND_FLEE, "flee") \
    X(MIND_ATTACK, "attack") \
    X(MIND_SLEEP, "sleep") \
    X(MIND_SEARCH, "search")
typedef enum { MINDS(AS_ENUM) } Mind;
extern const char *const MIND_NAMES[];

static inline bool is_hunting(Mind mind)
{
    return mind == MIND_CHASE || mind == MIND_ATTACK;
}

static inline bool is_alert(Mind mind)
{
    return is_hunting(mind) || mind == MIND_FLEE;
}

/* A side that replaces that of a monster's faction. */
#define ALLEGIANCES(X) X(ALLEGIANCE_OWN, "own") X(ALLEGIANCE_ALLY, "ally") X(ALLEGIANCE_HOSTILE, "hostile")
typedef enum { ALLEGIANCES(AS_ENUM) } Allegiance;
extern const char *const ALLEGIANCE_NAMES[];

typedef struct {
    int kind, turns;
    Amount amount;
    bool fresh; /* started by the action in hand, which does not count it down */
} Effect;

/* What a turn reads of every monster comes first, down to `aim`. */
typedef struct {
    int id, kind; /* both 0 for the player */
    Point at, home;
    Amount hp, max_hp;
    Mind mind;
    Allegiance allegiance;
    int energy;
    int armor_break;
    int effect_count, cooldown_count;
    int lifetime;            /* its turns left, or 0 */
    bool struck;             /* by the action in hand */
    bool stepped, displaced; /* in the tick in hand: by its own step, or by another that squeezed past */
    bool summoned;
    int move, recharge, summons; /* the move announced, the actions until another, and how many it has summoned */
    Point aim;                   /* of that move, or of a search */
    int patience;                /* turns of chase left without sight */
    Amount announced_on;
    Amount attack, defense;
    int mending;       /* thousandths of an HP regained */
    Direction heading; /* of a patrol or a charge */
    Direction facing;  /* a monster's, kept only where the rules ask about it */
    bool followed;     /* the player, from the floor above */
    bool panicked;     /* it flees whatever its HP */
    bool gone;         /* it has died or left, and awaits removal */
    uint64_t outcomes; /* what the steps in hand have done to it, four bits for each link of the chain */
    int pushed_by; /* while it lands from a push: the place of whoever pushed it, from 1, or ABSENT for the player */
    int stolen_count;
    Amount stolen_gold;
    Stack stolen[1];
    int cooldowns[MAX_TACTICS]; /* by place in its behaviour */
    int counters[MAX_COUNTERS + 1];
    Effect effects[MAX_EFFECTS];
} Actor;

typedef struct {
    int kind, level, cooldown;
    int slot; /* 0 for a passive skill */
    bool fresh;
    bool granted; /* by an item, and lost with it */
} Skill;

/* Holds nothing that the player may not know, so a view can show it whole. */
typedef struct {
    Actor actor;
    Direction facing;
    Amount mp, max_mp, level, xp, gold, melee_bonus, ranged_bonus;
    int skill_count;
    Skill skills[MAX_SKILLS];
    int food, aim;
    Amount lent_hp; /* the part of max HP that traits give */
    Pack pack;
    int uses[MAX_ENTRIES + 1]; /* of each weapon */
} Player;

/* Places in player->skills, or -1. */
int skill_in_slot(const Player *player, int slot);
int skill_of_kind(const Player *player, int kind);

/* A place in actor->effects, or -1. */
int effect_of_kind(const Actor *actor, int kind);
