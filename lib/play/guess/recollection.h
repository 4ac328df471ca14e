/* What a player who has paid attention remembers of earlier views. */
#pragma once

#include "model/event.h"
#include "model/view.h"

enum { MAX_TRACES = 48 };

/* A monster as it was last seen. */
typedef struct {
    Sighting sighting;
    Amount seen_on, acted_on;
    Amount ready_on[MAX_TACTICS], special_ready_on; /* the turns on which the moves that it used come back */
} Trace;

/* Zeroed, it is ready. */
typedef struct {
    int floor;
    Amount turn;
    bool identified[MAX_ENTRIES + 1];
    int trace_count;
    Trace traces[MAX_TRACES];
} Recollection;

/* Takes in a detailed view, and those of the events before it that a state would tell. Twice is the same as once. */
void recollect(Recollection *recollection, const View *view, const Events *events);

/* By a monster's id; or NULL. */
const Trace *recollection_find(const Recollection *recollection, int id);
