/* The mistakes that lie between the fields of the vocabulary. Each is a row in rules_check.c. */
#pragma once

#include "base/error.h"
#include "model/rules.h"

bool check_move_script(const Rules *rules, int kind, Error *error);
bool check_skill_script(const Rules *rules, int kind, Error *error);
bool check_item_script(const Rules *rules, int kind, Error *error);
bool check_tile(const Rules *rules, int entry, Error *error);
bool check_vault_drawing(const Rules *rules, int kind, Error *error);
bool check_vault_walls(const Rules *rules, int kind, Error *error);
bool check_chambers(const Rules *rules, int entry, Error *error);
bool check_shared_legend(const Rules *rules, Error *error);
bool check_arena(const Rules *rules, int entry, Error *error);
bool check_campaign(const Rules *rules, Error *error);
bool check_counters(const Rules *rules, Error *error);
bool check_tile_steps(const Rules *rules, Error *error);
