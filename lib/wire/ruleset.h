/* Rules, with the document that they came from. */
#pragma once

#include "model/rules.h"
#include "json/document.h"

enum { RULESET_ID_SIZE = ID_SIZE + 9 };

typedef struct {
    Rules rules;
    json_t *document;     /* whole, with what it extends merged in */
    uint64_t fingerprint; /* of the figures alone */
    char id[RULESET_ID_SIZE];
} Ruleset;

typedef struct {
    const char *name;
    const unsigned char *json;
    size_t length;
} BuiltInRules;

/* Made from lib/rules by the build. The first is the default, and a NULL name ends the list. */
extern const BuiltInRules BUILT_IN_RULES[];

/* A built-in name or a file; NULL is the default. These return NULL on an error. */
Ruleset *ruleset_open(const char *name, Error *error);
Ruleset *ruleset_read(Source *source, Error *error);

/* From a whole document, as a save or a legend holds one. The error has a path, but no place. */
Ruleset *ruleset_of_json(json_t *document, const char *id, bool lenient, Error *error);
void ruleset_free(Ruleset *ruleset);

/* The whole rules as compact JSON, as a save holds them, and the legend of a state, with a comma after it. */
void ruleset_write_document(const Ruleset *ruleset, Buffer *out);
void ruleset_write_legend(const Ruleset *ruleset, Buffer *out);
