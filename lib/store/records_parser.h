/* Parses records.json a run at a time, for it may list more runs than a document can hold. */
#pragma once

#include "json/document.h"

/* Sees a book that is still being read, after each run has joined its "runs". It may take runs out. */
typedef bool RunListener(void *context, json_t *book, const char *rules, Error *error);

/* Sets document->root from its text. `listener` may be NULL. Bad JSON is blamed on its line. */
bool records_parse(Document *document, RunListener *listener, void *context, Error *error);
