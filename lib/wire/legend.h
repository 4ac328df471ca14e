#pragma once

#include "wire/ruleset.h"

/* Writes the value of a state's `legend`: how to show each id, and the figures that a bot may know. */
void legend_write(const Ruleset *ruleset, Buffer *out);
