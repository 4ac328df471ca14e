/* A slot holds the journal of one live run. */
#pragma once

#include "store/files.h"
#include "store/replay.h"

enum { MAX_SLOT_BYTES = 64 };

typedef struct {
    char name[MAX_SLOT_BYTES + 1];
    char file[3 * MAX_SLOT_BYTES + 8]; /* the name, made safe */
    FilePath path;
    FilePath floors; /* a copy of the floors file that the run is played on, if any */
    int lock;
} Slot;

bool slot_named(const char *name, Slot *slot, Error *error);
bool slot_of_file(const char *file, Slot *slot, Error *error);
bool slots_list(Listing *files, Error *error);

bool slot_lock(Slot *slot, Error *error);
void slot_unlock(Slot *slot);

typedef enum { SLOT_EMPTY, SLOT_LIVE, SLOT_DAMAGED } SlotStatus;

/* Replays the slot's run to its end; close `replay` whatever the result. A dead run counts as none, and is retired. */
SlotStatus slot_read(Slot *slot, Replay *replay, Error *error);

/* Whether a new journal may go in a slot with this status, whose damage, if any, is still in `error`. */
bool slot_may_start(const Slot *slot, SlotStatus status, bool replace, Error *error);

/* These need the lock. Starting a journal retires any old run, and retiring moves it to the history. */
bool slot_start(const Slot *slot, const Buffer *journal, const Buffer *floors, Error *error);
bool slot_retire(const Slot *slot, Error *error);

/* Empty `floors` are none. */
bool slot_keep_floors(const Slot *slot, const Buffer *floors, Error *error);
bool slot_read_floors(const Slot *slot, Buffer *floors, Error *error);
