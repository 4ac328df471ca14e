/* The sentences of each catalog's own fields. */
#pragma once

#include "text/abilities/wording.h"

/* The key is a catalog, or empty for all. Every row whose guard holds makes a sentence, unless it comes to nothing. */
extern const Wording ENTRY_WORDS[];

/* The same, for what is told after its hooks. */
extern const Wording ENTRY_FOOTNOTES[];
