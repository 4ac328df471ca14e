/*
 * Sentences with {named} gaps, which a translation may put in any order.
 * Whatever fills a gap is made printable first, so text from a file or a user cannot drive the terminal.
 */
#pragma once

#include "base/buffer.h"
#include "text/language.h"
#include "json/value.h"

#include <stdio.h>

/* Room for a name and a description at their longest: 64 and 1,000 characters, of up to four bytes each. */
enum { PHRASE_SIZE = 4608 };

typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

/* Gaps are paths into `values`. One that holds an id, such as {kind} or {item}, gets its name from the legend. */
Phrase phrase(const json_t *legend, const char *pattern, const json_t *values);

/* Gaps are named by the pairs of text that follow, which end with NULL. */
Phrase phrase_with(const char *pattern, ...) __attribute__((sentinel));

Phrase printable(const char *text);
Phrase numeral(Amount number);
Phrase signed_numeral(Amount number);

/* Adds text that is printable already. */
void phrase_add(Phrase *phrase, const char *text);

/* Adds to a list, with a comma before all but the first. */
void phrase_list(Phrase *list, const char *item);
