#pragma once

#include "base/findings.h"
#include "model/rules.h"

/* Warns of each field that is set, but that the other fields keep from doing anything, in entries with no errors. */
void rules_find_inert(const Rules *rules, const Findings *errors, Findings *findings);
