/* view -> command. A bot sees what a player sees, and the rules. */
#pragma once

#include "grid/path.h"
#include "grid/sight.h"
#include "model/event.h"
#include "model/view.h"

#define POLICIES(X) \
    X(POLICY_CAREFUL, "careful") \
    X(POLICY_RUSH, "rush") \
    X(POLICY_RANDOM, "random") \
    X(POLICY_HABIT, "habit") \
    X(POLICY_PLANNER, "planner")
typedef enum { POLICIES(AS_ENUM) } Policy;
extern const char *const POLICY_NAMES[];

/* A system that a policy leaves alone, to measure what it is worth. */
#define HANDICAPS(X) \
    X(WITHOUT_NOTHING, "nothing") \
    X(WITHOUT_GEAR, "gear") \
    X(WITHOUT_CRAFTING, "crafting") \
    X(WITHOUT_FOOD, "food") \
    X(WITHOUT_UNKNOWN, "unknown") \
    X(WITHOUT_TERRAIN, "terrain") \
    X(WITHOUT_SKILLS, "skills")
typedef enum { HANDICAPS(AS_ENUM) } Handicap;
extern const char *const HANDICAP_NAMES[];

/* How far a policy that looks ahead looks. */
enum { DEFAULT_EFFORT = 2, MAX_EFFORT = 100 };

/* What the bot remembers of the floor that it is on. */
typedef struct {
    int floor;
    Amount arrival; /* the turn */
    bool explored, has_quarry, has_lair, retreating, library_done;
    Point quarry; /* where the enemy being hunted was last seen */
    Point lair;   /* where the boss was first seen */
    int retreats, waits;
    int ambush;          /* turns left to wait behind a corner */
    Amount shopped_with; /* gold left after the last visit, or -1 */
} FloorMemory;

/* Working memory, too large to set up for each run. Zeroed, it is ready. */
typedef struct {
    Path path;
    Sight sight;
    bool opaque[MAX_CELLS];
    void *own; /* what one policy alone remembers */
    void (*release)(void *own);
} BotScratch;

/* Frees what it holds, and leaves it ready. */
void bot_scratch_clear(BotScratch *scratch);

typedef struct {
    Policy policy;
    Handicap without;
    int effort;           /* DEFAULT_EFFORT, until it is set */
    const Events *events; /* those before each view, once it is set; it heeds only what a state would tell */
    Random random;
    Command last;
    Amount last_turn;
    int replies;       /* since the last turn */
    Amount going_rate; /* what gold bought at the last shop, in worth for its price */
    FloorMemory memory;
    BotScratch *scratch;
} Bot;

Bot bot_start(Policy policy, Handicap without, uint64_t seed, BotScratch *scratch);

/* Whether the policy reads the forecasts and the other details of a view. */
bool bot_needs_detail(const Bot *bot);
Command bot_decide(Bot *bot, const View *view);
