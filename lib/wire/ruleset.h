/* Rules, with the document that they came from. */
#pragma once

#include "base/findings.h"
#include "model/rules.h"
#include "wire/built_in_rules.h"
#include "json/document.h"

/* A file's id, of up to four bytes a character, with a dash and eight digits of its fingerprint. */
enum { RULESET_ID_SIZE = 4 * (ID_SIZE - 1) + 10 };

typedef struct {
    Rules rules;
    const BuiltInRules *built_in; /* if it is one. It then has no `document` and no `text`. */
    json_t *document;             /* whole, with what it extends merged in */
    Buffer text;                  /* the same, as compact JSON */
    Buffer legend;                /* of rules from a file, for it has been measured already */
    uint64_t fingerprint;         /* of the figures alone */
    uint64_t bases;               /* as in BuiltInRules */
    char id[RULESET_ID_SIZE];
} Ruleset;

/*
 * Opens a built-in game, a file, or NAME.json in one of `folders`; a NULL name is the default game.
 * It gathers every error and warning, each with its place. All of these return NULL on an error.
 */
Ruleset *ruleset_load(const char *name, const char *const *folders, Findings *findings);

/* These know of no folders, and give only the first error. The source is left closed. */
Ruleset *ruleset_open(const char *name, Error *error);
Ruleset *ruleset_read(Source *source, Error *error);

/*
 * From a whole document, as a save holds one or, if `lenient`, a legend. The error has a path, but no place.
 * A save's rules keep their `id` only if they have the figures that it stands for.
 */
Ruleset *ruleset_of_json(json_t *document, const char *id, bool lenient, Error *error);
void ruleset_free(Ruleset *ruleset);

/* The whole rules as compact JSON, as a save holds them. */
void ruleset_write_document(const Ruleset *ruleset, Buffer *out);

/* The legend of a state, and a comma. False if it had to leave out descriptions and translations to fit in one. */
bool ruleset_write_legend(const Ruleset *ruleset, Buffer *out);
