/*
 * What a golden folder plays, as one JSON object, so that it is easy to copy and to cut:
 *   commands, floors      lists; the floors are those still to be entered
 *   save                  the start, without its rules; or else any of
 *   seed, kit, revision, player
 *   rigged                true if it may force rolls
 */
#pragma once

#include "session/session.h"
#include "json/value.h"

static inline size_t count_commands(const json_t *script)
{
    return json_array_size(json_at(script, "commands"));
}

/* A script being played, just as dx-engine would play its folder. */
typedef struct {
    Session *session;
    const json_t *script;
    size_t commands_played, floors_entered;
    bool went_onward;
} Playing;

typedef struct {
    bool reveal, explain;
} Shown;

/* Close it whatever the result. It must not be moved. */
bool playing_open(Playing *playing, Ruleset *ruleset, const json_t *script, Shown shown, Error *error);
/* READ_END after the last command, or the end of the run. */
ReadResult playing_step(Playing *playing, Error *error);
void playing_close(Playing *playing);

/* Opens it, and plays up to so many commands. */
bool playing_reach(Playing *playing, Ruleset *ruleset, const json_t *script, size_t commands, Error *error);

/* Scripts with no commands that start where the game stands: exactly, and as nearly as a floor and a player can. */
json_t *script_saved_at(Session *session);
json_t *script_drawn_at(Session *session);

/* The game's floor as a floors file holds it, with its start where the player is. */
json_t *floor_drawn_at(const Game *game, bool with_followers);
