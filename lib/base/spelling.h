/* Finds the name that a misspelt word was meant to be. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *word;
    const char *best; /* NULL while no name has come near */
    int distance;
} Spelling;

void spelling_try(Spelling *spelling, const char *name);
Spelling spelling_among(const char *word, const char *const *names);

/* Appends the question `; did you mean "NAME"?`, if there is a name to offer. Returns false. */
bool error_suggest(Error *error, Spelling spelling);
