/* show: the records as text, or as one document with the archived runs in it. */
#pragma once

#include "json/document.h"

/* With `only_best` it takes the other runs out of `records`. */
bool records_show(json_t *records, bool only_best, bool as_json, Error *error);
