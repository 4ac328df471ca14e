/* What dx-engine --explain adds to the events. */
#pragma once

#include "base/buffer.h"
#include "model/explanation.h"

/* Each is written as one value. */
void why_write(const Rules *rules, const Why *why, Buffer *out);
void thought_write(const Rules *rules, const Thought *thought, Buffer *out);
