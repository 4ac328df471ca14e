#pragma once

#include "json/document.h"

/* Says in our own words what the parser found wrong in `document`, whose text it had been fed. Returns false. */
bool fail_syntax(const Document *document, const json_error_t *fault, Error *error);
