/* The player and the enemies. */
#pragma once

#include "model/rules.h"

enum { MAX_EFFECTS = 16, MAX_SKILLS = 16, MAX_SLOTS = 5 };

/* In a hand-written floor, a figure that was left out and has yet to be rolled. */
enum { UNROLLED = -1 };

/* No enemy holds MIND_ATTACK: it is how a view shows a chaser that is within reach. */
#define MINDS(X) \
    X(MIND_IDLE, "idle") \
    X(MIND_CHASE, "chase") \
    X(MIND_RETURN, "return") \
    X(MIND_PATROL, "patrol") \
    X(MIND_FLEE, "flee") \
    X(MIND_ATTACK, "attack")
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

typedef struct {
    int kind, turns;
    Amount amount;
    bool fresh; /* started by the action in hand, which does not count it down */
} Effect;

typedef struct {
    int id, kind; /* both 0 for the player */
    Point at, home;
    Amount hp, max_hp, attack, defense;
    Mind mind;
    int patience; /* turns of chase left without sight */
    int armor_break;
    bool struck;             /* by the action in hand */
    bool stepped, displaced; /* in the tick in hand: by its own step, or by another that squeezed past */
    bool summoned;
    int energy;
    int mending; /* thousandths of an HP regained */
    Direction heading;
    int move, recharge, summons; /* the move announced, the actions until another, and how many it has summoned */
    Amount announced_on;
    int effect_count;
    Effect effects[MAX_EFFECTS];
} Actor;

typedef struct {
    int kind, level, cooldown;
    int slot; /* 0 for a passive skill */
    bool fresh;
} Skill;

/* Holds nothing that the player may not know, so a view can show it whole. */
typedef struct {
    Actor actor;
    Direction facing;
    Amount mp, max_mp, level, xp, gold, melee_bonus, ranged_bonus;
    int skill_count;
    Skill skills[MAX_SKILLS];
    int food, aim;
    Pack pack;
    int uses[MAX_ENTRIES + 1]; /* of each weapon */
} Player;

/* Places in player->skills, or -1. */
int skill_in_slot(const Player *player, int slot);
int skill_of_kind(const Player *player, int kind);

/* A place in actor->effects, or -1. */
int effect_of_kind(const Actor *actor, int kind);
