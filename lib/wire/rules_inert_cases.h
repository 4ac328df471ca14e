/* When a field does nothing. The lists end with a row that has no fields. */
#pragma once

#include "model/rules.h"

typedef struct {
    const char *fields; /* paths within the entry, or from the top, with a space after each */
    bool (*holds)(const Rules *rules, int entry);
    const char *reason; /* it follows "this does nothing" */
} InertCase;

extern const InertCase INERT_AT_TOP[];
extern const InertCase *const INERT_IN_CATALOG[CATALOG_COUNT];
