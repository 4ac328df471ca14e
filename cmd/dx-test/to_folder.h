/* Writing a script as a golden folder. */
#pragma once

#include "named_rules.h"
#include "script.h"

/* Refuses a path that holds anything, so that no file is lost. */
bool folder_check_unused(const char *folder, Error *error);

/* With its `expected`. A NULL filter is one that shows a fight. */
bool script_to_folder(const json_t *script, const NamedRules *rules, Shown shown, const char *filter,
                      const char *folder, Error *error);
