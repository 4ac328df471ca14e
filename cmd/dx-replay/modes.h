#pragma once

#include "session/state.h"
#include "store/replay.h"

/* Each is handed an open journal, and prints to stdout. */
bool replay_serve(Replay *replay, const StateOptions *options, bool mark_last, Error *error);
bool replay_report(Replay *replay, Error *error);
