/* The figures of a rulebook that grow with depth. */
#pragma once

#include "text/phrase.h"

/* With the least or the highest of its roll. `start` is added to its base. */
Amount depth_figure(const json_t *formula, Amount start, int floor, bool highest);

/* Such as "(6 + (0 to 1) + 6F) x 1.5", where F is the `variable`. `start` names what is added to its base, or is empty.
 */
Phrase describe_formula(const json_t *formula, const char *start, const char *variable);

/* Such as "7", or "7-9". */
Phrase describe_span(Amount least, Amount most);
