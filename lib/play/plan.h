/* A command is planned on a const game and only then performed, so a refusal or a preview cannot change anything. */
#pragma once

#include "model/command.h"
#include "model/game.h"
#include "model/preview.h"
#include "play/combat.h"

typedef struct {
    int time; /* 0 if it takes no turn */
    Direction facing;
    Point end; /* where the player lands, or a shot stops */
    bool moves;
    Blow blow;
    Amount hp_cost, mp_cost;
    bool one_at_random, harmless;
    Preview *preview; /* if set, gathers the tiles covered */
    int target_count;
    uint16_t targets[MAX_ENEMIES]; /* places in floor.enemies */
} Plan;

typedef Refusal Planner(const Game *game, const Command *command, Plan *plan);
typedef void Performer(Game *game, const Command *command, const Plan *plan);

/* Fills `plan`, and `preview` too unless it is NULL. */
Refusal plan_command(const Game *game, const Command *command, Preview *preview, Plan *plan);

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

/* For a preview: covers what the blow spreads to from plan->end. */
void plan_blast(const Game *game, Plan *plan);

/* From the start room a missile harms no one. At an enemy in plain sight, refusing it saves the player the cost. */
Refusal plan_hold_fire(const Game *game, Plan *plan);

Planner plan_pickup, plan_drop, plan_use, plan_equip, plan_throw, plan_craft, plan_aim;
Performer perform_pickup, perform_drop, perform_use, perform_equip, perform_throw, perform_craft, perform_aim;
Planner plan_move, plan_wait, plan_fire, plan_skill, plan_buy, plan_descend, plan_stay, plan_leave, plan_choose;
Planner plan_explore, plan_travel, plan_rest;
Performer perform_move, perform_wait, perform_fire, perform_skill, perform_buy, perform_stairs, perform_stay;
Performer perform_choose, perform_explore, perform_travel, perform_rest;
