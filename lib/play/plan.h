/* A command is planned on a const game and only then performed, so a refusal or a preview cannot change anything. */
#pragma once

#include "model/command.h"
#include "model/game.h"
#include "model/preview.h"
#include "play/combat/combat.h"

typedef struct {
    int time; /* 0 if it takes no turn */
    Direction facing;
    Point end; /* where the player lands, or a shot stops */
    bool moves, lands_unseen;
    Blow blow;
    Amount hp_cost, mp_cost;
    bool one_at_random, harmless;
    int hazard; /* that it would leave */
    bool catches_player;
    bool as_known;    /* it goes by what the player knows, and so gives nothing away */
    Preview *preview; /* if set, gathers the tiles covered */
    int target_count;
    uint16_t targets[MAX_ENEMIES]; /* places in floor.enemies */
} Plan;

typedef Refusal Planner(const Game *game, const Command *command, Plan *plan);
typedef void Performer(Game *game, const Command *command, const Plan *plan);

/* Fills `plan`, and `preview` too unless it is NULL. */
Refusal plan_command(const Game *game, const Command *command, Preview *preview, Plan *plan);

/* The same by what the player knows, without the cost of a preview. */
Refusal plan_as_known(const Game *game, const Command *command, Plan *plan);
/* True if the action would take a turn, and a stun would lose it. */
bool plan_is_lost_to_stun(const Game *game, const Plan *plan);
/* One of the single steps of a many-turn command. */
Refusal play_step(Game *game, const Command *command);

static inline void plan_cover(Plan *plan, Point point)
{
    if (plan->preview)
        plan->preview->tiles[plan->preview->tile_count++] = point;
}

static inline void plan_target(Plan *plan, int enemy)
{
    plan->targets[plan->target_count++] = (uint16_t)enemy;
}

/* Follows a missile the way of plan->facing, through `passes` walls or enemies. */
void plan_flight(const Game *game, int range, Amount passes, Plan *plan);

/* Notes what the attack would leave round plan->end, and covers those tiles. */
void plan_blast(const Game *game, const Attack *attack, Plan *plan);

/* Whether an enemy is caught by the blast of a shot, and the blow that it then takes. */
bool plan_blast_hits(const Game *game, const Plan *plan, const Actor *enemy, Blow *blow);

/* Where a missile is last seen, so that its end does not give away what stopped it. */
Point plan_last_seen(const Game *game, const Plan *plan);

/* From the start room a missile harms no one. At an enemy in plain sight, refusing it saves the player the cost. */
Refusal plan_hold_fire(const Game *game, Plan *plan);

/* Whether a verb can change the game. Any other asks only for a reply. */
bool verb_is_played(Verb verb);

#define HANDLERS(X) \
    X(VERB_MOVE, plan_move, perform_move) \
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
    X(VERB_AIM, plan_aim, perform_aim)
#define AS_DECLARATIONS(verb, plan, perform) \
    Planner plan; \
    Performer perform;
HANDLERS(AS_DECLARATIONS)
