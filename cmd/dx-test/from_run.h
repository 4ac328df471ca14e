/* The script of a run. */
#pragma once

#include "store/replay.h"

/* From the first entry at or after `turn` to the end, where it leaves the replay. NULL on an error. */
json_t *script_from_run(Replay *replay, Amount turn, Error *error);
