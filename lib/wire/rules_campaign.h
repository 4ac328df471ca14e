#pragma once

#include "base/findings.h"
#include "model/rules.h"

/*
 * Warns of each arena or floor of a campaign that cannot be left, and of each lock that can never be opened. The
 * terrain must be compiled. What play may change, such as a gate or thorns, counts as open, so a floor that passes may
 * yet be stuck.
 */
void rules_find_dead_ends(const Rules *rules, Findings *findings);
