/* What a name stands for, in --rules and in `extends`. `folders` ends with NULL, and may be NULL. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "wire/built_in_rules.h"

#include <jansson.h>

/* By its exact name, or NULL. */
const BuiltInRules *built_in_named(const char *name);

/*
 * Tries a built-in game, the file at `path`, and then, in any letter case, a built-in game and NAME.json in each
 * folder. It gives either *built_in, or in `file` the path of a file. With none of them, the error lists the names.
 */
bool rules_locate(const char *name, const char *path, const char *const *folders, const BuiltInRules **built_in,
                  Buffer *file, Error *error);

/* A new list of every name once: the built-in games, and then the others in order. */
json_t *rules_list_names(const char *const *folders);
