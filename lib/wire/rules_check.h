#pragma once

#include "base/findings.h"
#include "model/rules.h"

/* Finds the mistakes that lie between fields, in the entries that have none in a field of their own. */
void rules_check(const Rules *rules, Findings *findings);

/* Its path starts at .pack. */
bool pack_check(const Rules *rules, const Pack *pack, Error *error);
