#pragma once

#include "base/buffer.h"
#include "model/rules.h"

/* Adds a line for each entry that can never turn up in a game. */
void rules_list_unused(const Rules *rules, Buffer *out);
