/* Finds a place for a run whose journal went away during play. */
#pragma once

#include "store/slot.h"

/* True if the run is back in its slot, which is locked anew. Otherwise the error says where it is kept. */
bool rescue_run(Slot *slot, const Buffer *journal, const Buffer *floors, Error *error);
