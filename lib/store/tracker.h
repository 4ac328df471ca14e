/* Writes a sitting's states into its slot's journal. */
#pragma once

#include "store/slot.h"

typedef struct {
    Slot *slot; /* locked */
    bool replace;
    bool few_syncs; /* only for snapshots, and at the end */
    Buffer floors;  /* to keep with the run, if there are any */
    void (*warn)(const Error *warning);

    bool started;
    bool checked, unsynced; /* since the last commit */
    int fd;
    int64_t length;
    Amount seq; /* of the last line */
    Mode mode;
    Replay replay; /* plays each line before it is written, as a reader will */
    Buffer line;
    Buffer tail;      /* the journal from its last snapshot */
    json_t *rulebook; /* of the sitting's first snapshot, for later ones may leave it out */
} Tracker;

/* Writes the state's line, if it needs one. */
bool tracker_note(Tracker *tracker, const Document *state, Error *error);

/* Returns once all that was noted is on the disk, and in the slot; or in the history, after a death. */
bool tracker_commit(Tracker *tracker, Error *error);
bool tracker_close(Tracker *tracker, Error *error);
