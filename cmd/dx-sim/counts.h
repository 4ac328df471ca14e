/* Counts by name, as a JSON object. */
#pragma once

#include "base/amount.h"

#include <jansson.h>

Amount counts_of(const json_t *counts, const char *key);
void counts_add(json_t *counts, const char *key, Amount more);

/* A list of {"id","runs","share"}, the commonest first. `counts` may be NULL. */
json_t *counts_as_shares(json_t *counts, Amount total);
