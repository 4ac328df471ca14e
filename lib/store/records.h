/* The best figures and the finished runs. Those of one set of rules are a book. */
#pragma once

#include "json/document.h"

json_t *records_new(void);

typedef struct {
    bool practice; /* it earns no achievements */
    bool strict;   /* only a standard run raises a best figure, and a daily must begin on its day */
} Counting;

/* Takes a state in. True if it changed them.
 * A finished run is always added: records_merge() is what knows one that is stored already. */
bool records_raise(json_t *records, const json_t *state, Counting counting);

/* Takes other records in, less the runs that are there already. Sets *changed if anything was new. */
bool records_merge(json_t *records, const json_t *other, bool *changed, Error *error);
void records_drop_runs(json_t *records);

/* Whether the kit of a first state is one that these records have unlocked. */
bool records_allow_kit(const json_t *records, const json_t *state, Error *error);
