/* What can be saved of a damaged journal. */
#pragma once

#include "store/slot.h"

/* The end of a damaged journal if its last snapshot leads there, or else the last snapshot that still loads. */
typedef struct {
    Amount floor, turn;
    Buffer line;
} Fallback;

/* False if there is none, or if the run has died since. */
bool slot_find_fallback(const Slot *slot, Fallback *fallback);
