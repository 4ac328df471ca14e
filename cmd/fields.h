/* The flag --fields, of the programs that print states. */
#pragma once

#include "session/state.h"

#define FIELDS_OPTION(value) \
    { \
        "fields", "A,B,...", value, "print only these fields, such as turn,player.hp" \
    }

/* From names and dotted paths, joined by commas. A program calls it once, and the result lasts until it ends. */
bool fields_pick(const char *list, StateOptions *options, Error *error);

/* The text of state.schema.json, a line at a time, and then NULL. The build writes it. */
extern const char *const STATE_SCHEMA_LINES[];
