#pragma once

#include "batch.h"
#include "wire/ruleset.h"

/* Answers the requests of the standard input until it ends. `shared`: the client sees the records where they lie. */
bool serve(Batch *batch, Ruleset *ruleset, bool shared, Error *error);
