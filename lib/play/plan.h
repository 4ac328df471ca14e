/* A command is planned on a const game and only then performed, so a refusal or a preview cannot change anything. */
#pragma once

#include "model/command.h"
#include "model/game.h"
#include "play/abilities/cover.h"
#include "play/abilities/situation.h"
#include "play/combat/combat.h"

typedef struct {
    int time; /* 0 if it takes no turn */
    Direction facing;
    Amount hp_cost, mp_cost;
    int hazard; /* that it would leave */
    int range;  /* within which it may be aimed at a tile, or 0 */
    bool moves; /* the player, to cover.end */
    bool one_at_random, harmless, shows_tiles, catches_player;
    /* Of an ability. */
    const Ability *ability;
    int row, item_place;
    Origin source;
    Point aim; /* a monster's */

    Blow blow;
    Cover cover;
} Plan;

static inline void plan_clear(Plan *plan, Point at)
{
    memset(plan, 0, offsetof(Plan, blow));
    plan->blow = BLANK_BLOW;
    plan->shows_tiles = true;
    plan->item_place = ABSENT;
    cover_clear(&plan->cover, at);
}

typedef Refusal Planner(const Game *game, const Command *command, Plan *plan);
typedef void Performer(Game *game, const Command *command, Plan *plan);

typedef enum {
    PLAN_TRUE,
    PLAN_AS_KNOWN, /* by what the player knows */
    PLAN_PREVIEW,  /* the same, with every tile covered */
} PlanMode;

Refusal plan_command(const Game *game, const Command *command, PlanMode mode, Plan *plan);
/* The command itself, with none of the turn that follows it. */
void plan_perform(Game *game, const Command *command, Plan *plan);
/* True if the action would take a turn, and a stun would lose it. */
bool plan_is_lost_to_stun(const Game *game, const Plan *plan);
/* One of the single steps of a many-turn command. */
Refusal play_step(Game *game, const Command *command);

/* Whether a verb can change the game. Any other asks only for a reply. */
bool verb_is_played(Verb verb);

static inline bool is_move_or_step(Verb verb)
{
    return verb == VERB_MOVE || verb == VERB_STEP;
}

#define HANDLERS(X) \
    X(VERB_MOVE, plan_move, perform_move) \
    X(VERB_STEP, plan_step, perform_move) \
    X(VERB_WAIT, plan_wait, perform_wait) \
    X(VERB_FIRE, plan_fire, perform_fire) \
    X(VERB_SKILL, plan_skill, perform_skill) \
    X(VERB_BUY, plan_buy, perform_buy) \
    X(VERB_DESCEND, plan_descend, perform_stairs) \
    X(VERB_STAY, plan_stay, perform_stay) \
    X(VERB_LEAVE, plan_leave, perform_stairs) \
    X(VERB_CHOOSE, plan_choose, perform_choose) \
    X(VERB_EXPLORE, plan_explore, perform_explore) \
    X(VERB_TRAVEL, plan_travel, perform_travel) \
    X(VERB_REST, plan_rest, perform_rest) \
    X(VERB_PICKUP, plan_pickup, perform_pickup) \
    X(VERB_DROP, plan_drop, perform_drop) \
    X(VERB_USE, plan_use, perform_use) \
    X(VERB_EQUIP, plan_equip, perform_equip) \
    X(VERB_THROW, plan_throw, perform_throw) \
    X(VERB_CRAFT, plan_craft, perform_craft) \
    X(VERB_AIM, plan_aim, perform_aim) \
    X(VERB_FORCE, plan_force, perform_force)
#define AS_DECLARATIONS(verb, plan, perform) \
    Planner plan; \
    Performer perform;
HANDLERS(AS_DECLARATIONS)
