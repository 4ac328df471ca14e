/* What happened, as data. */
#pragma once

#include "model/rules.h"

typedef enum {
    HAS_AT = 1,
    HAS_FROM = 2,
    FELT_UNSEEN = 4, /* told, without its places, even when it happens out of sight */
} EventTrait;

/* After the name come the JSON names of `amount` and `second`, and the traits. */
#define EVENT_TYPES(X) \
    X(EVENT_FLOOR, "floor", "floor", NULL, 0) \
    X(EVENT_MOVE, "move", NULL, NULL, HAS_AT | HAS_FROM) \
    X(EVENT_WAIT, "wait", NULL, NULL, 0) \
    X(EVENT_SHOT, "shot", "cost", NULL, HAS_AT | HAS_FROM) \
    X(EVENT_SKILL, "skill", "cost", NULL, HAS_AT | HAS_FROM) \
    X(EVENT_HIT, "hit", "damage", "armor_break", HAS_AT | FELT_UNSEEN) \
    X(EVENT_CORRODE, "corrode", "defense", NULL, HAS_AT) \
    X(EVENT_KILL, "kill", "xp", "gold", HAS_AT | FELT_UNSEEN) \
    X(EVENT_HURT, "hurt", "damage", "absorbed", HAS_AT | HAS_FROM | FELT_UNSEEN) \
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
    X(EVENT_DODGE, "dodge", NULL, NULL, HAS_AT | HAS_FROM) \
    X(EVENT_GRADE, "grade", NULL, NULL, 0) \
    X(EVENT_BLOCK, "block", NULL, NULL, 0) \
    X(EVENT_RESIST, "resist", "amount", NULL, 0) \
    X(EVENT_WEAKNESS, "weakness", "amount", NULL, 0) \
    X(EVENT_SUFFER, "suffer", "damage", NULL, HAS_AT) \
    X(EVENT_STUNNED, "stunned", NULL, NULL, 0) \
    X(EVENT_PRACTICE, "practice", "level", NULL, 0) \
    X(EVENT_AIM, "aim", "level", NULL, 0) \
    X(EVENT_FLEE, "flee", NULL, NULL, HAS_AT) \
    X(EVENT_SHOVE, "shove", NULL, NULL, HAS_AT) \
    X(EVENT_ANNOUNCE, "announce", NULL, NULL, HAS_AT) \
    X(EVENT_UNLEASH, "unleash", NULL, NULL, HAS_AT) \
    X(EVENT_FIND, "find", "count", NULL, HAS_AT) \
    X(EVENT_PACK_FULL, "pack_full", "count", NULL, HAS_AT) \
    X(EVENT_DROP, "drop", "count", NULL, HAS_AT) \
    X(EVENT_EQUIP, "equip", NULL, NULL, 0) \
    X(EVENT_UNEQUIP, "unequip", NULL, NULL, 0) \
    X(EVENT_USE, "use", NULL, NULL, 0) \
    X(EVENT_THROW, "throw", NULL, NULL, HAS_AT | HAS_FROM) \
    X(EVENT_SHATTER, "shatter", NULL, NULL, HAS_AT) \
    X(EVENT_IDENTIFY, "identify", NULL, NULL, 0) \
    X(EVENT_CRAFT, "craft", NULL, NULL, 0) \
    X(EVENT_HAZARD, "hazard", NULL, NULL, HAS_AT) \
    X(EVENT_DOUSE, "douse", NULL, NULL, HAS_AT) \
    X(EVENT_BURN, "burn", "count", NULL, HAS_AT) \
    X(EVENT_STORY, "story", NULL, NULL, 0) \
    X(EVENT_VICTORY, "victory", "floor", NULL, 0) \
    X(EVENT_DEATH, "death", NULL, NULL, 0) \
    X(EVENT_PUSH, "push", NULL, NULL, HAS_AT | HAS_FROM) \
    X(EVENT_COLLIDE, "collide", NULL, NULL, HAS_AT) \
    X(EVENT_TILE, "tile", NULL, NULL, HAS_AT) \
    X(EVENT_BUMP, "bump", NULL, NULL, HAS_AT) \
    X(EVENT_FALL, "fall", NULL, NULL, HAS_AT) \
    X(EVENT_SUMMON, "summon", NULL, NULL, HAS_AT) \
    X(EVENT_SPLIT, "split", NULL, NULL, HAS_AT | HAS_FROM) \
    X(EVENT_VANISH, "vanish", NULL, NULL, HAS_AT) \
    X(EVENT_TRANSFORM, "transform", NULL, NULL, HAS_AT) \
    X(EVENT_JOIN, "join", NULL, NULL, HAS_AT) \
    X(EVENT_TURN_HOSTILE, "turn_hostile", NULL, NULL, HAS_AT) \
    X(EVENT_SLEEP, "sleep", NULL, NULL, HAS_AT) \
    X(EVENT_INTERRUPT, "interrupt", NULL, NULL, HAS_AT) \
    X(EVENT_STEAL, "steal", "count", "gold", 0) \
    X(EVENT_RECOVER, "recover", "gold", NULL, 0) \
    X(EVENT_RECEIVE, "receive", "count", NULL, 0) \
    X(EVENT_LOSE, "lose", "count", NULL, 0) \
    X(EVENT_PAY, "pay", "cost", NULL, 0) \
    X(EVENT_IMPROVE, "improve", "enchant", "charges", 0) \
    X(EVENT_COUNT, "count", "value", "change", 0) \
    X(EVENT_RAISE, "raise", "value", "change", 0) \
    X(EVENT_REFRESH, "refresh", "cooldown", NULL, 0) \
    X(EVENT_FORGET, "forget", NULL, NULL, 0) \
    X(EVENT_CUT_SHORT, "cut_short", "limit", NULL, HAS_AT) \
    X(EVENT_THINK, "think", NULL, NULL, 0)
typedef enum { EVENT_TYPES(AS_ENUM) } EventType;

/* How something came about. */
#define MEANS(X) \
    X(BY_MELEE, "melee") \
    X(BY_SHOT, "shot") \
    X(BY_THROW, "throw") \
    X(BY_SKILL, "skill") \
    X(BY_MOVE, "move") \
    X(BY_ITEM, "item") \
    X(BY_EFFECT, "effect") \
    X(BY_TRAP, "trap") \
    X(BY_TERRAIN, "terrain") X(BY_HAZARD, "hazard") X(BY_COLLISION, "collision") X(BY_NATURE, "nature")
/* Only a risk is BY_OWN_ACT. */
typedef enum { BY_NOTHING, MEANS(AS_ENUM) BY_OWN_ACT } Means;
extern const char *const MEANS_NAMES[], *const TRIGGER_MEANS_NAMES[];

/* As a condition's set holds it. */
static inline unsigned means_bit(Means by)
{
    return by ? 1U << (unsigned)(by - 1) : 0;
}

#define GRADES(X) \
    X(GRADE_NORMAL, "") \
    X(GRADE_MISS, "miss") X(GRADE_GRAZE, "graze") X(GRADE_GOOD, "good") X(GRADE_CRITICAL, "critical")
typedef enum { GRADES(AS_ENUM) } Grade;
extern const char *const GRADE_NAMES[];

/* Why a many-turn command stopped. */
#define STOPS(X) \
    X(STOP_NONE, "") \
    X(STOP_NEWS, "news") \
    X(STOP_ENEMY, "enemy") \
    X(STOP_DAMAGE, "damage") X(STOP_HAZARD, "hazard") X(STOP_TRAP, "trap") X(STOP_DONE, "done") X(STOP_LIMIT, "limit")
typedef enum { STOPS(AS_ENUM) } Stop;
extern const char *const STOP_NAMES[];

typedef struct {
    EventType type;
    /* An event has one of these three at most, and all are written as `by`. */
    Means by;
    Grade grade;
    Stop stop;
    int enemy, kind;       /* an id, and its kind */
    int other, other_kind; /* the monster on the far side of what befell `enemy`, or the kind that it was */
    int item, skill, effect, move, hazard, tile, affix; /* what it came from, or is about */
    int entry;                                          /* of the catalog that its row of EVENT_ENTRIES names */
    int stat;                                           /* a Stat, from 1 */
    int purse;                                          /* a CostKind, from 1 */
    BodyPart part;
    Point at, from;
    Amount amount;
    /* The figure that its row names second. */
    union {
        Amount second, absorbed, armor_break, gold, turns, change, charges;
    };
    bool unseen, on_player;
    bool ally, other_ally;
    bool unfelt;     /* the player had no part in it, and learns of it only by sight */
    bool first_time; /* the player has come upon this item */
} Event;

/* The few events that name an entry of some other catalog, and the field that they name it in. */
#define EVENT_ENTRIES(X) \
    X(EVENT_BUY, "ware", CATALOG_WARES) \
    X(EVENT_HEAL, "ware", CATALOG_WARES) \
    X(EVENT_IDENTIFY, "look", CATALOG_ITEMS) \
    X(EVENT_TILE, "was", CATALOG_TILES) \
    X(EVENT_CRAFT, "recipe", CATALOG_RECIPES) \
    X(EVENT_STORY, "story", CATALOG_STORY) X(EVENT_COUNT, "counter", CATALOG_COUNTERS)

typedef struct {
    Event *list;
    int count, capacity;
    Amount omitted;                  /* of those that the player would have seen */
    struct Explanation *explanation; /* NULL unless they are being explained; it holds the events of EVENT_THINK */
} Events;

/* Past MAX_EVENTS only the player's own are kept, and past twice that only how the command ended. */
enum { MAX_EVENTS = 10000 };

void events_add(Events *events, const Event *event);
void explanation_clear(struct Explanation *explanation);

static inline void events_clear(Events *events)
{
    events->count = 0;
    events->omitted = 0;
    if (events->explanation)
        explanation_clear(events->explanation);
}
