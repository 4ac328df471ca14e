#pragma once

#include "base/error.h"
#include "model/rules.h"

/* Finds the mistakes that lie between fields, each of which is in range. */
bool rules_check(const Rules *rules, Error *error);

/* Its path starts at .pack. */
bool pack_check(const Rules *rules, const Pack *pack, Error *error);
