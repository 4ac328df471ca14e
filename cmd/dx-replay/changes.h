/* How two JSON documents differ. A change is an object: the `steps` to a value, and what it goes `from` and `to`. */
#pragma once

#include <jansson.h>

/* A new list, in the order of the documents. A value that one of them lacks is left out of its change. */
json_t *changes_between(json_t *from, json_t *to);

/* A new document: `from`, with some of its changes made. */
json_t *changes_apply(const json_t *from, const json_t *changes);

/* A new list of the first `most`, each with a `path` as errors write it in place of its steps. */
json_t *changes_describe(const json_t *changes, size_t most);
