/* The best figures and the finished runs, for each set of rules. */
#pragma once

#include "json/document.h"

/* The stored records, or empty ones; NULL on an error. */
json_t *records_load(Error *error);

/* Takes a state in, with its achievements unless it is of a `practice` game. True if it changed them. */
bool records_raise(json_t *records, const json_t *state, bool practice);

/* Takes a state into the stored records, under their lock, and puts the result in *records. */
bool records_store(json_t **records, const json_t *state, bool practice, Error *error);

/* Whether the kit of a first state is one that these records have unlocked. */
bool records_allow_kit(const json_t *records, const json_t *state, Error *error);
