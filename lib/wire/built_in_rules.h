/* The games in lib/rules, as cmd/tools/embed_rules.c turns them into C. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *name;
    uint64_t bases; /* bit N is set if it extends built-in game N, at whatever remove */
    uint64_t fingerprint;
    Bytes figures; /* see shape_pack.h */
    Bytes document, legend;
} BuiltInRules;

/* The first is the default, and a NULL name ends the list. */
extern const BuiltInRules *const BUILT_IN_RULES;
