/* When a hook, a step, an area or a tactic does nothing where it stands. */
#pragma once

#include "wire/shape.h"

/* Where a part of the rules stands. The catalog is CATALOG_COUNT outside any entry. */
typedef struct {
    const Rules *rules;
    Catalog catalog;
    int entry;
    const char *within; /* the path from the entry, or else from the top, with no dot before it */
} Whereabouts;

/* These give the words that follow "this does nothing", or NULL if it works. */
const char *why_hook_is_inert(const Whereabouts *where, Trigger trigger);

/* `visit` is of the VARIANT field that starts the part. */
const char *why_part_is_inert(const Whereabouts *where, const Visit *visit);
