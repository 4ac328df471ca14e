/* Plays a journal again, checking each hash. */
#pragma once

#include "session/session.h"
#include "store/journal.h"

typedef struct {
    Source source;
    char *found_path; /* of a run that was named by a hash */
    Ruleset *ruleset; /* the first line's, which later snapshots leave out; NULL if that line is damaged */
    /* What that line calls them. It is not their id if this release's game of that name has other figures. */
    char rules_as_written[RULESET_ID_SIZE];
    bool ruleset_sought;
    Session *session; /* the game after the last entry */
    Session *stored;  /* that entry's snapshot, if it has one */
    Entry entry;
    bool entered_floor;  /* with that entry, from an earlier one */
    int64_t good_length; /* of the journal, up to the end of that entry */
    bool unterminated;   /* that entry lacks its newline */
} Replay;

void replay_close(Replay *replay);

/* Whether the journal's first line holds this snapshot's rules. */
bool replay_has_rules_of(const Replay *replay, const json_t *snapshot);

/* The floor of a snapshot that was taken on arrival, as it was before. */
void floor_from_snapshot(Floor *floor, const Game *stored);

/* False for a pipe. */
bool replay_can_seek(const Replay *replay);

/* The next step starts afresh from the snapshot at `place`. */
bool replay_seek(Replay *replay, JournalPlace place, Error *error);

/* Plays the next entry. A hash that differs is a STATUS_FAILED error that names the turn. */
ReadResult replay_step(Replay *replay, Error *error);

/* Plays one whole line that is not yet in the journal, and blames any error on `file` and `number`. It takes the place
 * of the source, so a zeroed Replay can start with it. */
bool replay_line(Replay *replay, const Buffer *line, const char *file, long number, Error *error);

/* Plays the rest. */
bool replay_finish(Replay *replay, Error *error);

/* Goes to the end by way of the last snapshot, with only a look at the form of the lines before it. */
bool replay_to_end(Replay *replay, Error *error);
