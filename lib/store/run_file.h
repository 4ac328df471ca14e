#pragma once

#include "store/replay.h"

typedef enum { RUN_OPENED, RUN_MISSING, RUN_LACKS_RULES, RUN_UNSOUND, RUN_NOT_A_RUN } RunOpening;

/* As replay_open_under(), for a caller that must tell the failures apart. */
RunOpening run_file_open(Replay *replay, const char *run, Ruleset *ruleset, Error *error);
