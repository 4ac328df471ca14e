/* How the engine works things out, with the figures of these rules filled in. */
#pragma once

#include "text/lines.h"

#include <jansson.h>
#include <stdbool.h>

/* The untranslated title of each article, from 0; and then NULL. */
const char *formulas_subject(int place);

/* Whether these rules use any of what it tells. */
bool formulas_apply(const json_t *legend, const char *subject);
void formulas_tell(const json_t *legend, const char *subject, Lines *lines);
