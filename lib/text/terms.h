/* The words for what is fixed in the engine, and so is not in a legend: parts of the body, types of damage, slots. */
#pragma once

#include "text/phrase.h"

Phrase term(const char *id);

/* Such as "head 4, torso 9", with `unit` after each figure. Of a `sign` of -1, it lists those below 0 instead. */
Phrase term_figures(const json_t *by_id, int sign, const char *unit);

/* Such as "resists blunt 40%, weak to fire 50%". */
Phrase term_resistances(const json_t *by_type);
