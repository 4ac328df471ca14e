#pragma once

#include "store/slot.h"
#include "text/language.h"

typedef struct {
    Slot slot;
    const char *operand;
    const char *floors, *rules;
    bool json, replace, few_syncs;
    int others;     /* how many slots a listing covers besides this one */
    bool only_slot; /* --slot was given, so the history keeps to it */
    Buffer out;
} Request;

typedef bool SaveAction(Request *request, Error *error);

/* Those that change a slot. */
SaveAction save_track, save_import, save_delete, save_recover;

/* Those that only look. */
SaveAction save_export, save_show, save_list, save_verify, save_history, save_find, save_home, save_floors;

/* Reads the slot's live run, or says why there is none and what can be done. Close `replay` whatever the result. */
bool read_live_run(Slot *slot, Replay *replay, Error *error);
bool fail_no_save(const Slot *slot, Error *error);
