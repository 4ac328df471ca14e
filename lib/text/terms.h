/* The words for what is fixed in the engine, and so is not in a legend: parts of the body, types of damage, slots. */
#pragma once

#include "text/phrase.h"

Phrase term(const char *id);

/* Such as "blunt 40%, fire -50%". */
Phrase term_percentages(const json_t *by_id);
