/*
 * Rules as a run of bytes that loads with no parsing and no checks. The build makes them from the same tables, and no
 * file holds them, so the encoding may change freely. It depends on no struct's layout, so it can cross machines.
 */
#pragma once

#include "wire/shape.h"

void shape_pack_rules(const Field *shape, const Rules *rules, Buffer *out);

/* `rules` must be zeroed. */
void shape_unpack_rules(const Field *shape, const char *bytes, Rules *rules);
