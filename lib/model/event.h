/* What happened, as data. */
#pragma once

#include "model/rules.h"

typedef enum {
    HAS_AT = 1,
    HAS_FROM = 2,
    FELT_UNSEEN = 4, /* told, without its places, even when it happens out of sight */
} EventTrait;

/* After the name come the JSON names of `amount` and `extra`, and the traits. */
#define EVENT_TYPES(X) \
    X(EVENT_FLOOR, "floor", "floor", NULL, 0) \
    X(EVENT_MOVE, "move", NULL, NULL, HAS_AT | HAS_FROM) \
    X(EVENT_WAIT, "wait", NULL, NULL, 0) \
    X(EVENT_SHOT, "shot", "cost", NULL, HAS_AT | HAS_FROM) \
    X(EVENT_SKILL, "skill", "cost", NULL, HAS_AT | HAS_FROM) \
    X(EVENT_HIT, "hit", "damage", "armor_break", HAS_AT | FELT_UNSEEN) \
    X(EVENT_CORRODE, "corrode", "defense", NULL, HAS_AT) \
    X(EVENT_KILL, "kill", "xp", "gold", HAS_AT | FELT_UNSEEN) \
    X(EVENT_HURT, "hurt", "damage", "absorbed", HAS_AT | HAS_FROM) \
    X(EVENT_TRAP, "trap", "damage", NULL, HAS_AT) \
    X(EVENT_HEAL, "heal", "amount", NULL, 0) \
    X(EVENT_PICKUP, "pickup", "count", "amount", HAS_AT) \
    X(EVENT_BUY, "buy", "price", NULL, 0) \
    X(EVENT_LEVEL_UP, "level_up", "level", NULL, 0) \
    X(EVENT_LEARN, "learn", "level", NULL, 0) \
    X(EVENT_EFFECT_START, "effect_start", "amount", "turns", 0) \
    X(EVENT_EFFECT_END, "effect_end", NULL, NULL, 0) \
    X(EVENT_NOTICE, "notice", NULL, NULL, HAS_AT) \
    X(EVENT_GIVE_UP, "give_up", NULL, NULL, HAS_AT) \
    X(EVENT_ENEMY_MOVE, "enemy_move", NULL, NULL, HAS_AT | HAS_FROM) \
    X(EVENT_STAIRS, "stairs", NULL, NULL, HAS_AT | FELT_UNSEEN) \
    X(EVENT_STAY, "stay", NULL, NULL, 0) \
    X(EVENT_STOP, "stop", "turns", NULL, 0) \
    X(EVENT_VICTORY, "victory", "floor", NULL, 0) \
    X(EVENT_DEATH, "death", NULL, NULL, 0)
typedef enum { EVENT_TYPES(AS_ENUM) } EventType;

/* How harm was done, or why a many-turn command stopped. */
#define MEANS(X) \
    X(BY_NOTHING, "") \
    X(BY_MELEE, "melee") \
    X(BY_SHOT, "shot") \
    X(BY_SKILL, "skill") \
    X(BY_TRAP, "trap") \
    X(BY_ENEMY, "enemy") \
    X(BY_DAMAGE, "damage") \
    X(BY_DONE, "done") \
    X(BY_LIMIT, "limit")
typedef enum { MEANS(AS_ENUM) } Means;
extern const char *const MEANS_NAMES[];

typedef struct {
    EventType type;
    Means by;
    int enemy; /* an id */
    int kind, item, ware, skill, effect;
    Point at, from;
    Amount amount, extra;
    bool unseen;
} Event;

typedef struct {
    Event *list;
    int count, capacity;
} Events;

void events_add(Events *events, const Event *event);
