/* Writes a sitting's states into its slot's journal. */
#pragma once

#include "store/slot.h"

typedef struct {
    Slot *slot; /* locked */
    bool replace;
    bool started;
    int fd;
    int64_t length;
    Amount seq;
    Buffer line;
} Tracker;

/* Returns once the state is stored, if it needs to be. */
bool tracker_note(Tracker *tracker, const Document *state, Error *error);

/* Returns once all that was noted is on the disk. */
bool tracker_commit(Tracker *tracker, Error *error);

/* Syncs what is not yet on the disk. */
bool tracker_close(Tracker *tracker, Error *error);
