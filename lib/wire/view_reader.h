/* States back into views, for a bot at the end of a pipe. */
#pragma once

#include "model/event.h"
#include "model/view.h"
#include "wire/ruleset.h"

typedef struct {
    Ruleset *ruleset; /* from the first state's legend */
    Map map, visible;
    View view;
    Events events; /* only their types, their monsters, items and moves, and whether they were seen */
    Event event_list[MAX_EVENTS];
} ViewReader;

/* The error has a path, but no place. Zeroed, a reader is ready; free its ruleset when done. */
bool view_read(ViewReader *reader, const json_t *state, Error *error);
