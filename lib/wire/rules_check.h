#pragma once

#include "base/error.h"
#include "model/rules.h"

/* Finds the mistakes that lie between fields, each of which is in range. */
bool rules_check(const Rules *rules, Error *error);
