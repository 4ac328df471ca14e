/* Copies states from stdin to stdout, passing each on once it is safely stored. */
#pragma once

#include "json/document.h"

typedef struct {
    /* Takes a state in, and may set `state->text` to NULL after changing it. */
    bool (*note)(void *context, Document *state, Error *error);
    /* Makes all that was noted safe. It runs before each wait, so states that come in a batch share one call. */
    bool (*commit)(void *context, Error *error);
    void *context;
    /* May be NULL. True of a line that need not wait, so that the next program can read it while this one does. */
    bool (*may_pass_first)(const char *line);
} Filter;

/* True at the end of input. A failed commit ends the program. */
bool filter_states(const Filter *filter, Error *error);
