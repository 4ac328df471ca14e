/* Rules, and what a golden folder can call them. A run holds its rules whole, but not where they came from. */
#pragma once

#include "wire/ruleset.h"

typedef struct {
    Ruleset *ruleset;
    char *name; /* as --rules takes it, or a file's whole path */
    bool is_file;
} NamedRules;

bool named_rules_open(const char *name, NamedRules *rules, Error *error);

/* Looks for a run's rules by name, and among the files near the current folder. */
bool named_rules_find(const Ruleset *of_run, NamedRules *rules, Error *error);
void named_rules_free(NamedRules *rules);
