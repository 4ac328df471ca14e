#pragma once

#include "wire/shape.h"

/*
 * Lays `patch` over `base`: objects merge, null removes, and anything else replaces, as does a lone step in place of
 * a list. Outside lists, ids and choices are put in lower case.
 */
void shape_merge(const Field *shape, json_t *base, const json_t *patch, Findings *findings);
