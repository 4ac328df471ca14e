#pragma once

#include "base/error.h"
#include "model/actor.h"

#include <jansson.h>

/* Replaces those of the player's fields that `json` gives. */
bool player_overlay(const Rules *rules, const json_t *json, Player *player, Error *error);

/* What must hold between the fields. Checking a player also gives its active skills their slots. */
bool actor_check(const Actor *actor, Error *error);
bool player_check(const Rules *rules, Player *player, Error *error);
