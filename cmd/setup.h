/* The flags that set a game up, which several programs share. */
#pragma once

#include "wire/ruleset.h"

/* Opens the rules, and warns of any content in a file that nothing uses. */
Ruleset *setup_rules(const char *name, Error *error);

/* With no id, it gives 0. */
bool setup_kit(const Ruleset *ruleset, const char *id, int *kit, Error *error);
