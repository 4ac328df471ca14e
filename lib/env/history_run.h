#pragma once

#include "env/episode.h"
#include "wire/ruleset.h"

/* Plays the episode again in a session, and adds its journal to `out`. */
bool history_write_run(const History *history, const Task *task, Ruleset *ruleset, Buffer *out, Error *error);
