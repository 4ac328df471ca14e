/* Making a script as small as it can be while a shell command, given its states, exits 0. */
#pragma once

#include "dx-test/script.h"

/* Replaces the script, and counts the runs of the command. It is an error if the command does not hold at first. */
bool shrink(json_t **script, Ruleset *ruleset, Shown shown, const char *command, int *trials, Error *error);
