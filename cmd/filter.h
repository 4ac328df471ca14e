#pragma once

#include "json/document.h"

/* Looks at a state before it is passed on, and may set `state->text` to NULL after changing it. */
typedef bool StateHandler(void *context, Document *state, Error *error);

/* Copies states from stdin to stdout, flushing before each wait. True at the end of input. */
bool filter_states(StateHandler *handler, void *context, Error *error);
