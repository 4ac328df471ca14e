#pragma once

#include "session/state.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* From the text of a rules file. */
Ruleset *rules_of(const char *json);
/* For a test that makes many games. */
void map_large_blocks(void);

/* A new game. `player` is the text of a --player file, or NULL. */
Session *begin(Ruleset *ruleset, uint64_t seed, const char *player);

/* Through the text of its save. */
Session *reload(Session *session);

/* An accepted command: random, but with enough purpose to fight and to go down. */
Command wander(Session *session, Random *random);
void play(Session *session, Command command);

extern const char HERO[];
/* The same, or one without skills where the rules lack those. */
const char *hero_for(const Ruleset *ruleset);
