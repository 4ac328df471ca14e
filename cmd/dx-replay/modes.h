#pragma once

#include "session/state.h"
#include "store/replay.h"
#include "text/scene.h"

/* Each is handed an open journal, and prints to stdout. */
bool replay_serve(Replay *replay, const StateOptions *options, bool mark_last, Error *error);
bool replay_report(Replay *replay, Error *error);
bool replay_log(Replay *replay, Error *error);
bool replay_cast(Replay *replay, const StateOptions *options, Error *error);
bool replay_diff(Replay *replay, Ruleset *other, bool *differs, Error *error);

/* For those that print words: the state after the last step, and messages as rows that start with their turn. */
void replay_show(Replay *replay, Scene *scene);
void add_with_turn(const Lines *messages, Amount turn, Lines *lines);
