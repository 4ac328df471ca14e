/* records.json: every book, with its latest runs. Replacing it is what commits any change to the records. */
#pragma once

#include "json/document.h"

/* The stored records, or empty ones; NULL on an error. */
json_t *records_load(Error *error);

/* Merges these into the stored records, under their lock. */
bool records_store(const json_t *news, Error *error);
