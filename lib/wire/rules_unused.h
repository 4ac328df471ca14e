#pragma once

#include "base/findings.h"
#include "model/rules.h"

/* Warns of each entry that can never turn up in a game. */
void rules_find_unused(const Rules *rules, Findings *findings);
