#pragma once

#include "base/findings.h"
#include "model/rules.h"

/* Warns of each vault that has a spawn, but that the generator could never place, and of a campaign's dead ends. */
void rules_find_faulty_drawings(const Rules *rules, Findings *findings);
