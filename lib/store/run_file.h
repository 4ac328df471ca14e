#pragma once

#include "store/replay.h"

typedef enum { RUN_OPENED, RUN_MISSING, RUN_LACKS_RULES, RUN_UNSOUND, RUN_NOT_A_RUN } RunOpening;

/*
 * `run` is the path of a journal or of a pack, a pack itself, or a hash that one of the player's runs passes through.
 * A mod's pack needs its ruleset, which stays the caller's; a journal has its own. Close `replay` whatever the result.
 */
RunOpening run_file_open(Replay *replay, const char *run, Ruleset *ruleset, Error *error);

/* The same under the run's own rules, for a caller that need not tell the failures apart. */
bool replay_open(Replay *replay, const char *run, Error *error);
