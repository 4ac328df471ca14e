/* Whole rules at random, with no regard for sense or balance. */
#pragma once

#include "draw.h"
#include "wire/ruleset.h"

/* They hold their own floors and the player's kit, so that one file and a seed make a game. */
json_t *compose_rules(uint64_t seed);

/* Adds small, crowded floors: a campaign, or a layout and a vault for the generator. */
void compose_floors(Drawer *drawer, json_t *rules, bool generated);

/* Takes out whatever the reader refuses, until it accepts the rest. */
void mend_rules(json_t *rules);

/* By way of their text. NULL on an error. */
Ruleset *read_rules(const json_t *rules, Error *error);

/* Of the composed tiles, in order. */
#define OWN_TILES "=_|/&"
